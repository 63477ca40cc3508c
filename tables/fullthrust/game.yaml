title: Full Thrust (playtest)
short: Full Thrust
order: 5
summary: Heavy missiles from an unofficial playtest, against point defence, armour and screens.
credit: an unsigned playtest draft of Heavy Missiles for the Islamic Federation fleet
marks: Full Thrust belongs to J. M. Tuffley and Ground Zero Games.
policy: Whatever terms Ground Zero Games sets for fan material.
pages: [index, example, movement, attack, fitting, sheet]
# For search: a term as the pages have it, then what else players call it.
words:
  Full Thrust: [FT, fullthrust]
  point defence: [PD, PDS, shoot down]
  defence: [defense]
  armour: [armor]
  screen: [shield]
  endurance: [fuel]
  reach: [range, far, distance]
  points: [cost, price]
  magazine: [ammo]
  sequence of play: [turn order]
# The front page lists the calculators under these. Any that is left out joins the first.
purposes:
  Work out an attack: [heavy-missile-salvo, heavy-missile-reach, heavy-missile-planner]
  Design a loadout: [heavy-missile-fit-out]
glossary:
  attack radius: How near an enemy must be, once the missile has moved, for the missile to attack it.
  cinematic: One of the game's two movement systems. The other is vector, in which a missile's secondary move and attack radius [differ](movement.md#moving).
  EMP: Electromagnetic pulse. An [EMP missile](attack.md#emp) knocks out systems instead of doing damage.
  endurance: A missile's fuel. Every move, long or short, costs {{ fig("move-cost") }}.
  K-gun: A Kra'Vak gun. Those of class 1 can shoot at missiles.
  mass: The game's measure of a ship's size, and of the room that a system takes in it.
  mu: Movement unit, the game's measure of distance on the table.
  PDS: Point defence system, a ship's own gun for shooting at missiles and fighters.
  primary move: The move that a missile makes at launch, and on each later turn of its flight.
  salvo missile: The game's ordinary small missile, fired in groups.
  screen: A ship's energy shield, rated in levels. It weakens EMP missiles, and no others.
  secondary move: A short extra move that a missile may make just before it picks its target.
