title: Rules in other books
source: the articles' references
needs-rows: [cruise-nuclear]
columns:
  topic: {label: Topic}
  book: {label: Where to look, type: text}
rows:
  cruise-nuclear: [Price and damage of a cruise missile's nuclear warhead, "Car Wars Tanks, page 43"]
  ballistic-nuclear: [Price of a ballistic nuclear warhead, "Catalog From Hell, page 199"]
  options: ["Long range, delay fuze and penetrator options", "Catalog From Hell, page 12"]
  core: ["Grenade scatter, size and speed modifiers, and fire (FM and BD)", The Car Wars rules]
  other: ["HICAP damage, gas, stun, EW contests, IFF and field carriages", not stated]
