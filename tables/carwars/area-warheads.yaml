title: Area warheads
source: the cruise missile article's submunition, fuel-air and napalm entries
unique: [missile, load]
columns:
  warhead: {label: Warhead}
  dice: {label: Damage, unit: dice, whole: yes, most: 500}
  divided: {label: Shared among sides, type: flag, blank: no}
  radius: {label: Radius, unit: inches, above: 0, most: 900}
  stun: {label: Stun radius, unit: inches, above: 0, most: 900, blank: n/a}
  fm: {label: FM, whole: yes, most: 100, blank: n/a}
  bd: {label: BD, whole: yes, most: 100, blank: n/a}
  missile: {label: Missile, part-of: cruise, hidden: yes}
  load: {label: Warhead type, part-of: warheads, hidden: yes}
rows:
  standard-submunitions: [Standard submunitions, 15, no, 15, n/a, n/a, n/a, standard, submunitions]
  heavy-submunitions: [Heavy submunitions, 20, no, 20, n/a, n/a, n/a, heavy, submunitions]
  standard-fuel-air: [Standard fuel-air, 150, yes, 25, 40, n/a, n/a, standard, fuel-air]
  heavy-fuel-air: [Heavy fuel-air, 200, yes, 30, 50, n/a, n/a, heavy, fuel-air]
  standard-napalm: [Standard napalm, 10, no, 20, n/a, 8, 5, standard, napalm]
  heavy-napalm: [Heavy napalm, 13, no, 30, n/a, 8, 5, heavy, napalm]
