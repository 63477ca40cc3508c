title: Nuclear warhead prices
source: the article's proximity nuclear missile entry
columns:
  warhead: {label: Warhead}
  price: {label: Price, unit: Cr, whole: yes, least: 1, most: 1000000000}
rows:
  50t: [50t, 10000]
  100t: [100t, 15000]
  500t: [500t, 20000]
  1kt: [1kt, 30000]
  2kt: [2kt, 50000]
  5kt: [5kt, 70000]
  10kt: [10kt, 100000]
  20kt: [20kt, 200000]
  50kt: [50kt, 500000]
  100kt: [100kt, 1000000]
