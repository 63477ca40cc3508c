"""Heavy missiles for Full Thrust, from an unofficial playtest."""
