title: Launch from the ground
source: the article's section on dual missiles fired from an atmosphere
rows-within: performance
columns:
  missile: {label: Missile}
  space: {label: Range left in space, unit: miles, metric: yes, above: 0, most: 1000000000}
  seconds: {label: Time to clear the air, unit: seconds, whole: yes, most: 3600}
rows:
  cruise: [Cruise, 3950000, 19]
  long: [Long range, 1750000, 24]
  medium: [Medium range, 50000, 19]
