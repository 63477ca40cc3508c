"""Car Wars outcomes as answers, for the calculators and the fight alike."""
