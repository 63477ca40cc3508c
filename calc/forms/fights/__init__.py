"""The forms of a fight: each parses its inputs into a command, and presents the outcome."""
