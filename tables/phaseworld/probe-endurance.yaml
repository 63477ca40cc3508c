title: Probe endurance after burnout
source: the article's sensor probe entry
columns:
  mode: {label: Sensors}
  minutes: {label: Lasts, unit: minutes, whole: yes, most: 100000}
rows:
  active: [Active, 15]
  passive: [Passive only, 60]
