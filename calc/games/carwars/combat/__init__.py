"""A Car Wars fight. The players decide distances, and what damage does inside a vehicle."""
