title: Dose behind a hull
source: the article's paragraph on other nuclear effects
columns:
  hull: {label: Hull}
  divisor: {label: Divide dose by, least: 1, most: 1000000000000}
rows:
  starship: [Any starship, 3000]
  average-stellar: ["Warship, Average Stellar", 100000]
  high-stellar: ["Warship, High Stellar", 10000000]
notes:
  - A starship's hull normally gives the first divisor or more. The last is the most that a warship gives.
