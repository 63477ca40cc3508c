title: Cruise missiles
source: the cruise missile article's opening entries
columns:
  missile: {label: Missile}
  max-range: {label: Longest range, unit: miles, whole: yes, least: 1, most: 100000, not-below: min-range}
  min-range: {label: Shortest range, unit: miles, whole: yes, most: 100000}
  speed: {label: Speed, unit: mph, least: 1, most: 100000}
  spaces: {label: Spaces, most: 1000}
  weight: {label: Weight, unit: lb, most: 1000000}
  dp: {label: DP, whole: yes, least: 1, most: 1000}
  armour: {label: FPRP armour, unit: DP, whole: yes, most: 1000}
  cost: {label: Cost, unit: $, most: 1000000000}
  prices: {label: Warhead prices, column-of: warheads, hidden: yes}
  gas-prices: {label: Chemical prices, column-of: chemicals, hidden: yes}
rows:
  standard: [Standard, 750, 5, 550, 12, 2000, 10, 10, 1150000, standard, standard]
  heavy: [Heavy, 1500, 7, 600, 18, 3000, 14, 14, 1600000, heavy, heavy]
notes:
  - Both have stealthkote, and the cost includes a high-explosive warhead.
