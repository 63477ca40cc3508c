title: Brilliant Lances mounts
source: Brilliant Lances, page 10, by way of the survey
fixed-rows: [turrets, barbettes]
columns:
  mount: {label: Mount}
  missiles: {label: Missiles, whole: yes, least: 1, most: 10000}
  reload: {label: Reloading, unit: turns, whole: yes, most: 1000}
rows:
  turrets: [Turret, 2, 2]
  barbettes: [Barbette, 5, 2]
