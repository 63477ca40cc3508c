"""Parsing, formatting, exact rounding and the error types."""
