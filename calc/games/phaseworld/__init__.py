"""Three Galaxies missiles for Rifts Phase World."""
