title: Multiple decoys and jammers
source: the article's decoy and jamming entries
columns:
  carrier: {label: Carrier}
  count: {label: Carries, whole: yes, least: 1, most: 1000}
  load: {label: Each acts as, row-of: performance}
  missile: {label: Carried by, row-of: performance, hidden: yes}
rows:
  medium: [Medium range, 4, mini, medium]
  long: [Long range, 4, short, long]
  cruise: [Cruise, 4, medium, cruise]
  cruise-swarm: [Cruise, 16, mini, cruise]
