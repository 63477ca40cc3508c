"""A TNE fight. Ranges, and the results of the core book's rolls, are for the players to give."""
