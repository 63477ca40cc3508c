title: Nuclear warhead damage
source: the article's Nuclear Warhead Damage table
rows-match: warhead-prices
columns:
  warhead: {label: Warhead}
  physical: {label: Physical, prefix: 1-, whole: yes, most: 10000000}
  xray: {label: X-ray, prefix: 1/4-, whole: yes, most: 10000000}
  contact: {label: Contact dose, unit: rem, most: 1000000000000}
  close: {label: Close dose, unit: rem, most: 1000000000000}
  far: {label: Far dose, unit: rem, most: 1000000000000}
rows:
  50t: [50t, 570, 1100, 50000, 3000, 0]
  100t: [100t, 810, 1600, 100000, 5000, 0]
  500t: [500t, 1800, 3600, 300000, 10000, 0]
  1kt: [1kt, 2500, 5100, 500000, 30000, 0]
  2kt: [2kt, 3600, 7200, 1000000, 50000, 0]
  5kt: [5kt, 5700, 11000, 3000000, 100000, 0]
  10kt: [10kt, 8100, 16000, 5000000, 300000, 0]
  20kt: [20kt, 12000, 23000, 10000000, 500000, 0]
  50kt: [50kt, 18000, 36000, 30000000, 1000000, 1]
  100kt: [100kt, 25000, 51000, 50000000, 3000000, 3]
notes:
  - Physical and x-ray cells are for a contact burst, and give the penetration rating, then the damage.
