title: Soft x-ray concussion
source: the article's Soft X-Ray Concussion table
columns:
  tons: {label: Tons, above: 0, most: 1000000000}
  close-divisor: {label: Close divisor, whole: yes, least: 1, most: 1000000}
  close-areas: {label: Close areas, whole: yes, least: 1, most: 100}
  far-divisor: {label: Far divisor, whole: yes, least: 1, most: 1000000}
  far-areas: {label: Far areas, whole: yes, least: 1, most: 100}
rows:
  - [10, 420, 10, 4200, 10]
  - [20, 330, 10, 3300, 10]
  - [50, 240, 10, 2400, 10]
  - [100, 200, 10, 2000, 10]
  - [200, 150, 9, 1500, 10]
  - [500, 110, 9, 1100, 10]
  - [1000, 90, 9, 900, 10]
  - [2000, 70, 9, 700, 10]
  - [5000, 50, 9, 500, 10]
  - [10000, 40, 8, 400, 10]
  - [20000, 30, 8, 300, 10]
  - [50000, 25, 7, 250, 10]
  - [100000, 20, 7, 200, 10]
  - [200000, 15, 6, 150, 10]
  - [500000, 11, 6, 110, 10]
  - [1000000, 9, 5, 90, 10]
