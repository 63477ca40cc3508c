"""What the browser runs: Python, the page script and the service worker."""
