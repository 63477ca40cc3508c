title: Special warhead figures
source: the article's warhead entries
figures:
  air-radius: [Anti-matter blast in air, 2, × radius]
  hold-tons: [Held by each gravity missile on setting 1, 10000, tons]
  tear-free: [Damage to a ship that tears free, 2, × normal]
  wide-tons: [Largest ship for setting 2, 500000, tons]
  reset-time: [Resetting a drive pulled out of FTL, 10, minutes]
  beam-air: [Range of a beam in air, 4, miles]
  beam-space: [Range of a beam in space, 40, miles]
  tachyon-cost: [Cost of a tachyon missile, 10, × X-ray]
limits:
  air-radius: {above: 0, most: 100}
  hold-tons: {least: 1, most: 1000000000000}
  tear-free: {whole: yes, least: 1, most: 100}
  wide-tons: {most: 1000000000000}
  reset-time: {whole: yes, most: 10000}
  beam-air: {above: 0, most: 1000000}
  beam-space: {above: 0, most: 1000000}
  tachyon-cost: {whole: yes, least: 1, most: 1000}
