"""Validates the tables, and builds the site, its runtime and its downloads."""
