title: "Traveller: The New Era"
short: TNE
order: 1
summary: Kinetic and nuclear missiles for space combat, and bombs dropped from a missile launcher.
credit: "Bertil Jonell and Guy Garnett's 1993 article “More Missiles for Traveller: The New Era”, to which Leonard Erickson and the Traveller Mailing List contributed"
marks: Traveller is a trademark of Mongoose Publishing.
policy: Mongoose Publishing's fair-use policy for Traveller, which asks for a notice and to be told of the site.
pages: [index, example, missiles, launch, intercept, hit, kinetic, nuclear, surface, sheet]
# For the fight page, when that game is in the edition.
borrows:
  magazines: [lances-mounts]
# For search: a term as the pages have it, then what else players call it.
words:
  nuclear: [nuke, atomic]
  cannister: [canister, buckshot, shotgun]
  direct kill: [instant kill, insta kill, one shot]
  radiation: [rads]
  G-turns: [fuel, delta-v]
  defensive fire: [point defence, point defense, shoot down]
  defence: [defense]
  armour: [armor]
  surface strike: [orbital bombardment, ortillery, ground attack]
  airless: [vacuum]
  Master Fire Director: [MFD]
  price: [cost]
  minimum range: [too close, closest, nearest]
  closing speed: [closing velocity]
  tons: [dtons, displacement]
  best value: [cheapest]
  missiles against missiles: [anti-missile, counter-missile]
  attack a missile: [anti-missile]
  sequence of play: [turn order]
# The front page lists the calculators under these. Any that is left out joins the first.
purposes:
  Work out an attack: [tne-attack, kinetic-damage, xray-concussion, tne-surface-strike]
  Design a loadout: [tne-best-value, tne-loadout]
glossary:
  range band or band: The game's unit of distance in space. Speeds are in bands per turn.
  closing speed: How fast missile and target come together, in bands per turn. A faster missile hits harder, and gives the defender fewer shots.
  detonation laser: The core book's stock missile, which stops short of its target and fires lasers at it. Every other missile's difficulty is counted from this one's.
  difficulty: How hard a roll is, in levels on the core book's ladder. Plus is harder, and minus easier.
  EMP: Electromagnetic pulse, a side effect of a nuclear burst. The core book gives its damage.
  G-turn: The unit of a missile's fuel, which is one G of thrust for one turn. Burning one adds one band per turn to its speed.
  intercept: To reach the target's band with [enough fuel left](intercept.md#intercept) to follow its evasion. Without that, there is no roll to hit.
  Master Fire Director: A ship's fire control system. It can cancel levels of difficulty.
  penetration: The core book's measure of how a hit gets through armour. A table gives the penetration rating, a dash, and then the damage.
  phase: Here, one of the defender's chances to fire during the missile's terminal approach.
  rem: The unit of a radiation dose.
  terminal approach: The last part of the flight, inside the target's own band, when beams may fire at the missile.
  TL: Tech level. Each type of missile has a model for several of them.
