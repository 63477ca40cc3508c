title: Rules in the core book
source: the article's page references
columns:
  topic: {label: Topic}
  pages: {label: "Page of Traveller: The New Era", type: text}
rows:
  stock-missile: [The stock detonation laser missile, 349]
  artillery: [Laser-designated artillery, 278 and 282]
  orbital-fire: [Orbital indirect fire, 280-281]
  hit-locations: [The diagram of a ship's areas, 319]
  emp: [Radiation and EMP from a particle accelerator, 322]
  difficulty: ["Base difficulty, size modifiers and fire directors", not stated]
  major-hits: ["Major and minor hits, and nuclear dampers", not stated]
  notation: ["Penetration ratings, C, B and Pen, and atmosphere codes", not stated]
