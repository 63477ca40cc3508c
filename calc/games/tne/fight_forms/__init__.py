"""The forms of a TNE fight."""
