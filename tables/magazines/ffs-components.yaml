title: FF&S components
source: Fire, Fusion & Steel, page 151, by way of the survey
fixed-rows: [launchers, reloaders, cradles]
columns:
  part: {label: Part}
  volume: {label: Volume, unit: × missile, above: 0, most: 100}
  mass: {label: Mass, unit: t per m³, most: 100, blank: not stated}
  price: {label: Price, unit: MCr per m³, most: 100}
rows:
  launchers: [Launcher, 2, 0.5, 0.0007]
  reloaders: [Reloader, 2, 0.5, 0.0007]
  cradles: [Cradle, 1.5, not stated, 0.0001]
