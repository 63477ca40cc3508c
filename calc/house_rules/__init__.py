"""House rules: a file of changes, applied to a copy of a game's data."""
