"""Renders an answer as HTML, terminal text or JSON data."""
