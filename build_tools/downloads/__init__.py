"""Builds the downloads: handbooks, sheets, table data and the single file."""
