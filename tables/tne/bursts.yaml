title: Nuclear burst distances
source: the article's proximity nuclear entry and designers' notes
columns:
  burst: {label: Burst}
  distance: {label: Distance, unit: m, most: 1000000}
  shift: {label: Difficulty, unit: levels, lookup: difficulty.shift, whole: yes, least: -10, most: 10}
  dose: {label: Dose column, column-of: nuclear-damage, hidden: yes}
  divisor: {label: Divisor column, column-of: xray-concussion, blank: n/a, hidden: yes}
  areas: {label: Areas column, column-of: xray-concussion, blank: n/a, hidden: yes}
rows:
  contact: [Contact, 0, impact, contact, n/a, n/a]
  close: [Close, 300, near, close, close-divisor, close-areas]
  far: [Far, 3000, far, far, far-divisor, far-areas]
