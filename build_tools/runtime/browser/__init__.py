"""Modules that exist only in the browser's Python. `python_bundle` maps each to its import path."""
