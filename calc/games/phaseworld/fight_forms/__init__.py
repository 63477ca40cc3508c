"""The forms of a Phase World fight."""
