title: Missile figures
source: the article's assumptions and missile entries
figures:
  missile-mass: [Mass of any missile, 7000, kg]
  missile-volume: [Volume of any missile, 7, m³]
  reaction-mass: [Reaction mass in a stock missile, 6000, kg]
  spheres: [Spheres in a cannister, 15000]
  sphere-mass: [Mass of a sphere, 10, g]
  sphere-size: [Width of a sphere, 10, mm]
  cloud-width: [Width of the cloud in space, 750, m]
  release-time: [Usual release before impact, 3, seconds]
  release-range: [Usual release distance, 50, km]
  fragment-mass: [Mass of an SFF fragment, 100, g]
  bombs: [Bombs in an LGB container, 6]
  bomb-mass: [Mass of a bomb, 1000, kg]
  heat-shield-factor: [Price of heat-shielded bombs, 2, × normal]
limits:
  missile-mass: {above: 0, most: 1000000}
  missile-volume: {above: 0, most: 1000000}
  reaction-mass: {above: 0, most: 1000000}
  spheres: {whole: yes, least: 1, most: 1000000}
  sphere-mass: {above: 0, most: 1000000}
  sphere-size: {above: 0, most: 1000000}
  cloud-width: {above: 0, most: 1000000}
  release-time: {above: 0, most: 1000000}
  release-range: {above: 0, most: 1000000}
  fragment-mass: {above: 0, most: 1000000}
  bombs: {whole: yes, least: 1, most: 100}
  bomb-mass: {above: 0, most: 1000000}
  heat-shield-factor: {whole: yes, least: 1, most: 100}
