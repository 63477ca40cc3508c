"""Compiles the browser's Python. These modules run inside the pinned Pyodide, under Node."""
