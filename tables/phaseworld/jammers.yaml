title: Jammers
source: the article's jamming warhead entry
rows-match: performance
columns:
  missile: {label: Jammer}
  air-feet: {label: Width in air, unit: ft, metric: yes, above: 0, most: 1000000, blank: n/a}
  air: {label: Width in air, unit: miles, metric: yes, above: 0, most: 1000000, blank: n/a}
  space: {label: Width in space, unit: miles, metric: yes, above: 0, most: 1000000000}
  linger: {label: Lasts after burnout, unit: turns, whole: yes, most: 1000}
rows:
  mini: [Mini, 300, n/a, 5.7, 2]
  short: [Short range, 500, n/a, 9.5, 4]
  medium: [Medium range, n/a, 1, 100, 8]
  long: [Long range, n/a, 5, 500, 16]
  cruise: [Cruise, n/a, 10, 1000, 32]
