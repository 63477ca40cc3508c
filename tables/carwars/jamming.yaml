title: Jamming rolls
source: the cruise missile article's targeting section
fixed-rows: [affected, breaks-up, recovers]
columns:
  check: {label: Check}
  roll: {label: Roll, type: dice, most: 100}
  limit: {label: Happens on, unit: or less, whole: yes, most: 100}
rows:
  affected: [Jammer takes effect, 2D6, 2]
  breaks-up: [Missile breaks up, 1D6, 1]
  recovers: [Missile recovers, 2D6, 3]
