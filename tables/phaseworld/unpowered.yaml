title: Unpowered strikes
source: the article's sections on range and on beam warheads
columns:
  target: {label: Target}
  ordinary: {label: Ordinary warhead, whole: yes, least: -40, most: 40}
  beam: {label: Beam warhead, whole: yes, least: -40, most: 40}
  moves: {label: Can dodge, type: flag, blank: no, hidden: yes}
rows:
  city: [City or base, 0, 0, no]
  building: [One building or spot, -8, -4, no]
  ship: [Large moving ship, -16, -8, yes]
notes:
  - The second row is for one building in a city, or one place on a station.
