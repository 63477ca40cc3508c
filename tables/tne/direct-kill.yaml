title: Direct kill
source: the article's Direct Kill Table
columns:
  penetration: {label: Penetration, whole: yes, least: 1, most: 1000000}
  destroyed: {label: Destroyed under, unit: tons, above: 0, most: 1000000000, blank: n/a}
  annihilated: {label: Annihilated under, unit: tons, above: 0, most: 1000000000, blank: n/a}
rows:
  - [250, 5, n/a]
  - [500, 40, 1]
  - [1000, 300, 5]
  - [1500, 1000, 15]
  - [2000, 2300, 40]
  - [2500, 4700, 80]
  - [3000, 8000, 130]
  - [4000, 19000, 300]
  - [5000, 37000, 580]
  - [6000, 64000, 1000]
  - [7000, 100000, 1600]
  - [8000, 150000, 2400]
  - [9000, 220000, 3400]
  - [10000, 300000, 4600]
  - [12000, 500000, 8000]
  - [18000, 1700000, 27000]
  - [25000, 4500000, 75000]
