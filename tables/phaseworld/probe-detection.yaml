title: Detecting a coasting probe
source: the article's sensor probe entry
columns:
  sensor: {label: Sensor}
  share: {label: Range, unit: "% of normal", most: 100}
rows:
  radar: [Radar, 10]
  tadar: [TADAR, 20]
