"""The commands that create and maintain an edition."""
