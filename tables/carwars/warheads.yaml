title: Warhead prices
source: the cruise missile article's warhead entries
needs-rows: [impact]
columns:
  warhead: {label: Warhead}
  standard: {label: Standard, unit: $, most: 1000000000, blank: yes}
  heavy: {label: Heavy, unit: $, most: 1000000000, blank: yes}
  effect: {label: Effect, one-of: [rings, area, nuclear, gas, jamming], hidden: yes}
  priced-as: {label: "With no price, costs the same as", row-of: warheads, blank: n/a, hidden: yes}
rows:
  impact: [HE impact, 25000, 50000, rings, n/a]
  airburst: [HE airburst, not stated, not stated, rings, impact]
  submunitions: [Submunitions, 30000, 60000, area, n/a]
  fuel-air: [Fuel-air, 45000, 90000, area, n/a]
  napalm: [Napalm, 40000, 80000, area, n/a]
  nuclear: [Nuclear, not stated, not stated, nuclear, n/a]
  chemical: [Chemical, n/a, n/a, gas, n/a]
  ew: [Electronic warfare, 150000, 300000, jamming, n/a]
notes:
  - Chemical warheads are priced by their filling.
