title: Short-range velocity
source: the article's Short Range Velocity Table
columns:
  g: {label: G, whole: yes, least: 1, most: 100}
  250: {label: 250 km, above: 0, most: 100}
  500: {label: 500 km, above: 0, most: 100}
  1000: {label: "1,000 km", above: 0, most: 100}
  2500: {label: "2,500 km", above: 0, most: 100}
  5000: {label: "5,000 km", above: 0, most: 100}
  10000: {label: "10,000 km", above: 0, most: 100}
  20000: {label: "20,000 km", above: 0, most: 100}
rows:
  - [1, 0.13, 0.18, 0.25, 0.40, 0.56, 0.79, 1.12]
  - [2, 0.18, 0.25, 0.35, 0.56, 0.79, 1.12, 1.59]
  - [4, 0.25, 0.35, 0.50, 0.79, 1.12, 1.59, 2.24]
  - [6, 0.31, 0.43, 0.61, 0.97, 1.37, 1.94, 2.75]
  - [8, 0.35, 0.50, 0.71, 1.12, 1.59, 2.24, 3.17]
  - [10, 0.40, 0.56, 0.79, 1.25, 1.77, 2.51, 3.55]
  - [12, 0.43, 0.61, 0.87, 1.37, 1.94, 2.75, 3.89]
  - [14, 0.47, 0.66, 0.94, 1.48, 2.10, 2.97, 4.20]
notes:
  - Each cell is a speed in range bands per turn, reached over that distance.
