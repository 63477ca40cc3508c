title: Movement
source: the playtest's movement and attack paragraphs
fixed-rows: [primary, secondary, attack]
columns:
  distance: {label: Distance}
  cinematic: {label: Cinematic, unit: mu, whole: yes, most: 900}
  vector: {label: Vector, unit: mu, whole: yes, most: 900}
rows:
  primary: [Primary move, 18, 18]
  secondary: [Secondary move, 6, 3]
  attack: [Attack radius, 6, 3]
