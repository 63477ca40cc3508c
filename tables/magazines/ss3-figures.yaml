title: Special Supplement 3 figures
source: Special Supplement 3, pages 2 and 7, by way of the survey
figures:
  ss3-ready: [Ready in each rack, 3, missiles]
  ss3-stored: [Stored in each turret, 12, missiles]
  ss3-restock: [Restocking one turret, 1, turn]
  ss3-lost: [Fire lost by a gunner who restocks, 1, turn]
  ss3-rate: [Shots from each rack, 1, per turn]
  ss3-limit: [Heaviest missile for a rack, 50, kg]
  ss3-container: [Mass of a container, 5, kg]
  ss3-length: [Inside length of a container, 1, m]
  ss3-width: [Inside width of a container, 15, cm]
limits:
  ss3-ready: {whole: yes, least: 1, most: 1000}
  ss3-stored: {whole: yes, least: 1, most: 1000}
  ss3-restock: {whole: yes, most: 1000}
  ss3-lost: {whole: yes, most: 1000}
  ss3-rate: {whole: yes, least: 1, most: 1000}
  ss3-limit: {above: 0, most: 1000000}
  ss3-container: {most: 1000000}
  ss3-length: {above: 0, most: 900}
  ss3-width: {above: 0, most: 900}
