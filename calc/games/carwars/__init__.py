"""Cruise and ballistic missiles for Car Wars."""
