"""Forces and matchups as HTML, terminal text and JSON."""
