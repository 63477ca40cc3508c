"""Forces: their units as forms, their cost, the matchup, and the fight that they start."""
