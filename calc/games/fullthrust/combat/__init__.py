"""A Full Thrust fight. Where the ships are, and what is in reach, is for the players to say."""
