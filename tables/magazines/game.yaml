title: Traveller magazines
short: Magazines
order: 2
summary: How many missiles a ship holds, and how it reloads, in ten editions of Traveller.
credit: Joseph Kimball's survey of Traveller missile magazines (1997–2004)
marks: Traveller is a trademark of Mongoose Publishing. GURPS is a trademark of Steve Jackson Games.
policy: Mongoose Publishing's fair-use policy for Traveller, and Steve Jackson Games' online policy for GURPS. Each asks for a notice.
pages: [index, example, classic, high-guard, megatraveller, new-era, later, sheet]
# For search: a term as the pages have it, then what else players call it.
words:
  magazine: [ammo, ammunition]
  reload: [rearm]
  rate of fire: [ROF]
  Classic Traveller: [CT, LBB]
  MegaTraveller: [MT]
  High Guard: [HG]
  Special Supplement 3: [SS3]
  Fire, Fusion & Steel: [FFS]
  Traveller: [traveler]
  high-intensity fire: [alpha strike]
  defence: [defense]
  price: [cost]
  holds: [fit, capacity, carry]
  reloader: [autoloader]
# The front page lists the calculators under these. Any that is left out joins the first.
purposes:
  Count missiles and shots: [magazine-capacity, t4-rate-of-fire]
  Design a loadout: [high-guard-magazine, ffs-launch-facility]
glossary:
  barbette: A weapon mount that is bigger than a turret.
  battery-round: In MegaTraveller, the missiles that one battery uses in one round of fire. A battery is a group of mounts that fire together.
  bay: A large weapon mount inside the hull, sized in tons. Some editions let an empty one hold spare missiles.
  CPR: Chemically propelled round, Striker's name for an ordinary gun's shell.
  cradle: In Fire, Fusion & Steel, the place for one spare missile.
  DM: Die modifier, a number added to a roll.
  interphase: In Classic Traveller, the step between one turn's fighting and the next.
  launcher or rack: The part of a mount that fires a missile. The editions differ in what they call it.
  ready: In a launcher, and able to be fired with no more handling. Any other missile aboard is stored.
  ROF: Rate of fire.
  TL: Tech level.
  UCP: Universal Craft Profile, MegaTraveller's summary of a craft. It rates each kind of weapon by a factor.
  USP: Universal Ship Profile, High Guard's summary of a ship. It rates each kind of weapon by a code.
