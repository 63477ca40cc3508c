title: Missile performance
source: the article's ranges, top speeds and accelerations
columns:
  missile: {label: Missile}
  air: {label: Range in air, unit: miles, metric: yes, above: 0, most: 1000000000}
  space: {label: Range in space, unit: miles, metric: yes, above: 0, most: 1000000000}
  mach: {label: Mach, whole: yes, least: 1, most: 1000}
  speed: {label: Speed in air, unit: mph, metric: yes, above: 0, most: 1000000}
  thrust: {label: Gain per turn in space, unit: "% of light", whole: yes, least: 1, most: 100}
  size: {label: Size, whole: yes, least: 1, most: 100, hidden: yes}
  ftl: {label: Comes as FTL, type: flag, blank: no, hidden: yes}
rows:
  cruise: [Cruise, 8000, 4000000, 25, 19030, 10, 5, yes]
  long: [Long range, 3400, 1800000, 20, 15225, 8, 4, no]
  medium: [Medium range, 160, 80000, 15, 11420, 6, 3, no]
  short: [Short range, 10, 500, 10, 7610, 4, 2, no]
  mini: [Mini, 2, 100, 10, 7610, 2, 1, no]
