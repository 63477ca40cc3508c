"""Message handlers for house rules. The browser fetches them on first use."""
