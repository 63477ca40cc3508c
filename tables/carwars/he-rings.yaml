title: High-explosive rings
source: the cruise missile article's high explosive entries
unique: [missile, load]
columns:
  warhead: {label: Warhead}
  centre-dice: {label: Centre, unit: dice, whole: yes, most: 500}
  centre: {label: Centre radius, unit: inches, most: 900}
  inner-dice: {label: Inner, unit: dice, whole: yes, most: 500}
  inner: {label: Inner radius, unit: inches, most: 900, not-below: centre}
  outer-dice: {label: Outer, unit: dice, whole: yes, most: 500}
  outer: {label: Outer radius, unit: inches, most: 900, not-below: inner}
  pedestrian-dice: {label: On foot, unit: dice, whole: yes, most: 500}
  pedestrian: {label: On foot radius, unit: inches, most: 900}
  missile: {label: Missile, part-of: cruise, hidden: yes}
  load: {label: Warhead type, part-of: warheads, hidden: yes}
rows:
  standard-impact: [Standard HE impact, 30, 0, 10, 10, 2, 15, 2, 20, standard, impact]
  heavy-impact: [Heavy HE impact, 40, 0, 16, 12, 2, 15, 2, 20, heavy, impact]
  standard-airburst: [Standard HE airburst, 20, 5, 10, 10, 2, 15, 2, 15, standard, airburst]
  heavy-airburst: [Heavy HE airburst, 26, 6, 12, 12, 4, 18, 2, 25, heavy, airburst]
notes:
  - A centre radius of 0 inches covers only the target that was hit. The “On foot” ring harms only pedestrians.
