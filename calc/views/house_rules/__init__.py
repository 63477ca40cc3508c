"""The house rules editor as HTML."""
