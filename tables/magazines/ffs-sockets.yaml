title: FF&S sockets
source: Fire, Fusion & Steel, page 151, by way of the survey
columns:
  socket: {label: Socket}
  tons: {label: Size, unit: tons, above: 0, most: 1000000}
  volume: {label: Volume, unit: m³, above: 0, most: 1000000}
rows:
  turret: [Turret, 3, 42]
  barbette: [Barbette, 6, 84]
