title: Rifts Phase World
short: Phase World
order: 4
summary: Three Galaxies missiles, from mini-missiles to faster-than-light cruise missiles.
credit: “Phase World / Three Galaxies Missiles” by Kitsune, with ideas from Chris Curtis and Mischa Campen
marks: Rifts is a registered trademark of Palladium Books Inc. and Kevin Siembieda, who also own the marks Phase World, Mega-Damage, M.D.C., K-Hex, Naruni and the names of the setting's powers.
policy: Palladium Books' internet policy, which restricts software and forbids conversions between games. Salvo converts nothing, but its calculators are software, so read this one with most care.
pages: [index, example, flight, guidance, warheads, special-warheads, ftl, countermeasures, sheet]
# For search: a term as the pages have it, then what else players call it.
words:
  Phase World: [PW, phaseworld]
  nuclear: [nuke]
  faster-than-light: [FTL]
  FTL: [warp, jump, hyperspace]
  singularity: [black hole]
  gravity well: [interdictor]
  jamming: [ECM]
  seeing through: [spot, detect]
  strike: [hit]
  volley: [salvo]
  probe: [drone, recon]
  unpowered: [coasting, drifting, out of fuel]
  missiles that fail: [dud, misfire]
  armour: [armor]
  defence: [defense]
  cost: [price]
  range: [far, distance]
  speed: [fast]
  ground: [planet, surface]
  multi-warhead: [MIRV]
  sequence of play: [turn order]
# The front page lists the calculators under these. Any that is left out joins the first.
purposes:
  Work out an attack: [phase-world-volley, phase-world-strike, phase-world-range, ftl-missile, gravity-well, decoy-spotting]
  Design a loadout: [phase-world-planner, phase-world-cost, decoy-missile, jamming-missile, sensor-probe]
glossary:
  brilliant: Guided by a limited artificial intelligence. It is [a step up from smart](guidance.md#smart-and-brilliant-missiles).
  FTL: Faster than light. Such speeds are in light years per hour.
  IFF: Identification, friend or foe. A missile that has it spares its own side.
  M.D.C.: Mega-Damage Capacity, the Mega-Damage that it takes to destroy a thing.
  Mach: Speed as a multiple of the speed of sound.
  Mega-Damage: The scale of damage for heavy weapons, armour and ships. Every warhead here deals it.
  melee round: The game's turn, of {{ fig("turn") }} seconds.
  seeker: The sensor by which a missile follows its target.
  smart: Able to steer and dodge by itself, and with [a bonus to strike](guidance.md#smart-and-brilliant-missiles).
  unpowered: Past its range, and coasting in a straight line. It is then [far less likely to hit](flight.md#unpowered-strikes) anything small or moving.
  volley: Several missiles fired together at one target.
