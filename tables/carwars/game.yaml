title: Car Wars
short: Car Wars
order: 3
summary: Cruise and ballistic missiles, from the price list to the blast rings.
credit: three unsigned articles on missiles in the Nova Works fanzine
marks: Car Wars is a trademark of Steve Jackson Games.
policy: Steve Jackson Games' online policy, which asks for a notice.
pages: [index, example, cruise, attack, warheads, ballistic, ballistic-attack, add-ons, sheet]
# For search: a term as the pages have it, then what else players call it.
words:
  Car Wars: [CW, carwars]
  nuclear: [nuke, atomic]
  thermonuclear: [H-bomb, hydrogen]
  jamming: [ECM]
  electronic warfare: [ECM, EW]
  interception: [shoot down]
  fuel-air: [FAE, thermobaric]
  submunitions: [cluster, bomblets]
  chemical: [gas]
  fuze: [fuse]
  manoeuvre: [maneuver]
  armour: [armor]
  defence: [defense]
  price: [cost]
  range: [far, distance]
  vehicle: [car, truck]
  man-portable: [bazooka, shoulder-fired]
  casing: [dirty bomb]
  attack radius: [MIRV]
  sequence of play: [turn order]
# The front page lists the calculators under these. Any that is left out joins the first.
purposes:
  Work out an attack: [cruise-strike, cruise-blast, cruise-salvo, missile-interception, cruise-jamming, ballistic-strike, ballistic-decoys]
  Design a loadout: [cruise-builder, ballistic-builder, nuclear-add-ons]
glossary:
  AAM: Air-to-air missile.
  AFV: Armoured fighting vehicle, such as a tank.
  BD: Burn duration, the number of turns for which a fire modifier lasts.
  bollix: A vehicle's jamming device.
  burnout: The moment when a ballistic missile's motor stops. It is then at full speed.
  DP: Damage points. A missile, a part or a layer of armour is destroyed when it has lost them all.
  EW: Electronic warfare, the skill of jamming and of beating it.
  FM: Fire modifier. The higher it is, the likelier a hit is to start a fire.
  FPRP: Fireproof, radarproof armour.
  HICAP: High-capacity explosive, the ballistic warhead that is not nuclear.
  IFF: Identification, friend or foe. A missile that has it spares its own side.
  KT: Kilotons, the rating of a nuclear warhead.
  LAW: Light anti-tank weapon, a rocket that one person carries and fires.
  NBC: Nuclear, biological and chemical.
  RGM: Radar-guided missile.
  spaces: The game's measure of room in a vehicle.
