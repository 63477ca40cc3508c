"""Renders pages from Markdown, validated tables and calculator declarations."""
