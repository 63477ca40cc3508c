title: Basing figures
source: the ballistic missile article
figures:
  hicap-cost: [Cost of a HICAP warhead, 150000, $]
  hicap-equal: [A HICAP warhead counts as, 500, lb of plastic explosive]
  console-missiles: [Missiles to a submarine console, 24]
  flight-silos: [Silos in a flight, 10]
  squadron-flights: [Flights in a squadron, 5]
  bunker-days: [A bunker can stay sealed for, 60, days]
  bunker-crew: [Usual crew of a bunker, 2]
limits:
  hicap-cost: {most: 1000000000}
  hicap-equal: {most: 1000000}
  console-missiles: {whole: yes, least: 1, most: 1000}
  flight-silos: {whole: yes, least: 1, most: 1000}
  squadron-flights: {whole: yes, least: 1, most: 1000}
  bunker-days: {most: 10000}
  bunker-crew: {whole: yes, most: 1000}
