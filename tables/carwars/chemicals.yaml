title: Chemical warhead prices
source: the cruise missile article's chemical warhead costs
columns:
  filling: {label: Filling}
  standard: {label: Standard, unit: $, most: 1000000000}
  heavy: {label: Heavy, unit: $, most: 1000000000}
rows:
  poison: [Poison, 50000, 100000]
  nerve-gas: [Nerve gas, 100000, 200000]
  hallucinogenic: [Hallucinogenic, 30000, 60000]
  tear-gas: [Tear gas, 15000, 30000]
  smoke: [Smoke, 10000, 20000]
