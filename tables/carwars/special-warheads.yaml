title: Nuclear and chemical warheads
source: the cruise missile article's nuclear and chemical entries
rows-match: cruise
columns:
  missile: {label: Missile}
  rating: {label: Nuclear, unit: KT, whole: yes, most: 900}
  width: {label: Gas width, unit: miles, above: 0, most: 900}
  length: {label: Gas length, unit: miles, above: 0, most: 900}
rows:
  standard: [Standard, 10, 0.75, 5]
  heavy: [Heavy, 20, 2.125, 7]
