title: Add-on multipliers
source: the third article's items
columns:
  item: {label: Item}
  rating: {label: Rating, unit: ×, above: 0, most: 900}
  radiation: {label: Radiation as rating, unit: ×, above: 0, most: 900, blank: not stated}
  crater: {label: Crater, unit: ×, above: 0, most: 900}
  radii: {label: Radii, unit: ×, above: 0, most: 900}
  damage: {label: Damage, unit: ×, above: 0, most: 900}
  weight: {label: Weight, unit: ×, above: 0, most: 900}
  kind: {label: Kind, one-of: [warhead, casing], hidden: yes}
rows:
  thermonuclear: [Thermonuclear, 10, not stated, 2, 3, 2, 1.1, warhead]
  neutron: [Neutron, 1, 10, 1, 1, 1, 1, warhead]
  casing: [Cobalt or strontium casing, 1, 1, 1, 1, 1, 2, casing]
