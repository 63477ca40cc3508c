"""The forms of a Car Wars fight."""
