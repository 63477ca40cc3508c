title: Ballistic basing
source: the ballistic missile article's launch methods
fixed-rows: [vehicle, tube, console, silo, bunker]
columns:
  item: {label: Item}
  cost: {label: Cost, unit: $, most: 10000000000, blank: yes}
  share: {label: Cost, unit: × missile, most: 100, blank: yes}
  weight: {label: Weight, unit: lb, most: 10000000, blank: yes}
  spaces: {label: Spaces, most: 10000, blank: yes}
rows:
  vehicle: [Vehicle gear, 1000000, n/a, 1500, 10]
  tube: [Submarine tube, not stated, n/a, 500, 10]
  console: [Submarine console, 2000000, n/a, not stated, not stated]
  silo: [Silo, n/a, 1, n/a, n/a]
  bunker: [Bunker, n/a, 1, n/a, n/a]
