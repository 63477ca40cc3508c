"""What the browser's worker calls: JSON text in, JSON text out."""
