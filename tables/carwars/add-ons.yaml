title: Nuclear add-ons
source: the third article's five items
columns:
  item: {label: Item}
  cost: {label: Cost, unit: $, most: 1000000000, blank: yes}
  weight: {label: Weight, type: text}
  effect: {label: Effect, type: text}
rows:
  thermonuclear:
    - Thermonuclear warhead
    - not stated
    - '× {{ cell("multipliers", "thermonuclear", "weight") }}'
    - Larger rating, crater, radii and damage, at the same size
  neutron: [Neutron bomb, not stated, normal, More radiation from the same blast]
  rocket:
    - Man-portable nuclear rocket
    - not stated
    - '{{ fig("rocket-load") }} GE'
    - A hand weapon with a small nuclear warhead
  casing:
    - Cobalt or strontium casing
    - not stated
    - '× {{ cell("multipliers", "casing", "weight") }}'
    - The blast area is unfit to live in for centuries
  saddle: [Saddle, 500, 30 lb, A character can ride a thermonuclear warhead down]
