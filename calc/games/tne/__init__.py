"""More missiles for Traveller: The New Era."""
