title: GURPS figures
source: GURPS Traveller, page 157, by way of the survey
figures:
  gurps-calibre: [Calibre of a missile, 250, mm]
  gurps-weight: [Weight of a missile, 300, lb]
  gurps-range: [Range of the laser communicator, 50000, miles]
limits:
  gurps-calibre: {above: 0, most: 10000}
  gurps-weight: {above: 0, most: 1000000}
  gurps-range: {above: 0, most: 1000000000}
