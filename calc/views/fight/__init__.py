"""A fight as HTML and as text."""
