"""The forms of a Full Thrust fight."""
