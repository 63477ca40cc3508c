"""Missile cards: what a game's `presenters.cards` module fills in, and a view displays."""
