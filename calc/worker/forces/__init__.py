"""Handles the forces page's requests."""
