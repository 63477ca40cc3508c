title: MegaTraveller storage
source: MegaTraveller Referee's Manual, page 74, by way of the survey
fixed-rows: [turrets, bays-50, bays-100, magazine-bays-100]
columns:
  mount: {label: Mount}
  held: {label: Holds, unit: missiles, whole: yes, most: 1000000}
  round: {label: Battery-round, unit: missiles, whole: yes, least: 1, most: 1000, blank: n/a}
rows:
  turrets: [Each turret launcher, 1, 1]
  bays-50: [50-ton bay, 50, 2]
  bays-100: [100-ton bay, 100, 2]
  magazine-bays-100: [100-ton magazine bay, 13500, n/a]
