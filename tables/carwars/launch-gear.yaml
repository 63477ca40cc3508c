title: Cruise launch gear
source: the cruise missile article's launch systems and notes
unique: [use, missile]
columns:
  item: {label: Item}
  cost: {label: Cost, unit: $, least: -1000000, most: 1000000000, blank: yes, negative-if: {use: aircraft}}
  weight: {label: Weight, unit: lb, least: -10000, most: 1000000, blank: yes, negative-if: {use: aircraft}}
  spaces: {label: Spaces, least: -100, most: 1000, blank: yes, negative-if: {use: aircraft}}
  mount: {label: Holds its missile, one-of: [inside, outside, roof], blank: n/a, hidden: yes}
  use: {label: Use, one-of: [aircraft, submarine, console, link], blank: n/a, hidden: yes}
  missile: {label: Missile, part-of: cruise, blank: n/a, hidden: yes}
rows:
  console: [Launch console, 1500000, 200, 2, n/a, console, n/a]
  standard-air: ["Air launch, standard", -2000, -200, -2, n/a, aircraft, standard]
  heavy-air: ["Air launch, heavy", -3000, -300, -3, n/a, aircraft, heavy]
  standard-capsule: ["Capsule, standard", 10000, 350, 4, n/a, submarine, standard]
  heavy-capsule: ["Capsule, heavy", 15000, 500, 5, n/a, submarine, heavy]
  tube: [External tube, 5000, 500, 1, outside, n/a, n/a]
  cradle: [Internal cradle, 10000, 200, 5, inside, n/a, n/a]
  roof: [Open roof mount, not stated, not stated, n/a, roof, n/a, n/a]
  carriage: [Field carriage, not stated, not stated, n/a, outside, n/a, n/a]
  link: [Remote link, 5000, not stated, not stated, n/a, link, n/a]
