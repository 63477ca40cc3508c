title: Dice and odds
short: Dice
order: 9
summary: Exact odds for any roll, in any game.
pages: [index]
# For search: a term as the pages have it, then what else players call it.
words:
  odds: [probability, chance, average]
  dice: [die, roller]
