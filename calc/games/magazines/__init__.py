"""Missile storage across ten editions of Traveller."""
