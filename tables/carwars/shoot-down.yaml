title: Penalties to shoot a missile down
source: the cruise and ballistic missile articles
columns:
  target: {label: Target}
  penalty: {label: To hit, whole: yes, least: -30, most: 30}
  kind: {label: What is shot at, one-of: [cruise, ballistic, warhead], hidden: yes}
rows:
  cruise-target: ["Cruise, by its target", -10, cruise]
  cruise-other: ["Cruise, by anyone else", -12, cruise]
  launch: ["Ballistic, just launched", -4, ballistic]
  burnout: ["Ballistic, after burnout", -8, ballistic]
  warhead: [Ballistic warhead, -10, warhead]
