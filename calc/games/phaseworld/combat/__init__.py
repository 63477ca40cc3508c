"""A Phase World fight. Pools, launchers, distances and dodges are for the players to enter."""
