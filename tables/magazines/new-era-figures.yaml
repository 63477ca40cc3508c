title: New Era figures
source: Brilliant Lances, page 10, and Fire, Fusion & Steel, page 151, by way of the survey
figures:
  communicator-range: [Range of the laser communicator, 300000, km]
  ffs-reload: [Reloading by hand, 60, minutes]
  ffs-reloader-fastest: [Mechanical reloading at best, 5, minutes]
  ffs-reloader-slowest: [Mechanical reloading at worst, 10, minutes]
  ffs-small-bay: [Usual small bay, 50, tons]
  ffs-large-bay: [Usual large bay, 100, tons]
limits:  # a reloader works within one turn
  communicator-range: {above: 0, most: 1000000000}
  ffs-reload: {whole: yes, most: 10000}
  ffs-reloader-fastest: {whole: yes, most: 30}
  ffs-reloader-slowest: {whole: yes, most: 30}
  ffs-small-bay: {above: 0, most: 1000000}
  ffs-large-bay: {above: 0, most: 1000000}
