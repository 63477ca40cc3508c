title: Striker mounts
source: Striker Book 2, rule 75, pages 41-42, by way of the survey
fixed-rows: [turrets, bays-50, bays-100]
columns:
  mount: {label: Mount}
  launchers: {label: Launchers, whole: yes, most: 10000, blank: not stated}
  warhead: {label: Equals a CPR round of, unit: cm, whole: yes, least: 1, most: 1000}
rows:
  turrets: [Turret, not stated, 15]
  bays-50: [50-ton bay, 25, 25]
  bays-100: [100-ton bay, 50, 25]
