"""One independent package for each game."""
