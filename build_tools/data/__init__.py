"""Loads and validates the YAML in tables/."""
