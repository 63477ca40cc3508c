"""The forms of a Traveller magazines fight."""
