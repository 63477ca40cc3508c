T1:
  title: A low KE(HE) cell stays as printed
  kind: suspect
  printed: KE(HE) at speed 8 does 4,300.
  used: The KE(HE) damage at speed 8 is shown as printed. It may be a misprint for {{ corrected("T1") }}, which the calculators offer as another reading.
  why: The rest of the column follows a smooth curve that gives 4,496 here. But the column still rises, and a fitted curve is not proof.
  cells:
    - {table: kinetic-damage, row: 8, column: KE(HE), corrected: 4500}
T2:
  title: A high KE(HE) cell stays as printed
  kind: suspect
  printed: KE(HE) at speed 20 does 7,980.
  used: The KE(HE) damage at speed 20 is slightly higher than the rest of its column suggests. It is shown as printed.
  why: The curve gives 7,816, only 2% less, and no single correction is obvious.
  cells:
    - {table: kinetic-damage, row: 20, column: KE(HE)}
T3:
  title: Between rows round the speed down; beyond the table follow its curve
  kind: gap
  printed: The kinetic table skips many speeds, and has none under 1 or over 30.
  used: Between rows, round down to a listed speed. Beyond either end, multiply the end row by (speed ÷ row speed) to the power {{ assumed("T3", "exponent") }} and round to the nearest point. Speed 0 is no impact.
  why: Rounding down gives the same answer as reading the printed table. All four columns follow the curve used beyond its ends, which matters because most short-range speeds are below the first row. The calculators also offer a straight line between rows, and the end row unchanged.
  figures: {exponent: 0.6}
  limits: {exponent: {above: 0, most: 2, step: 0.05}}
T4:
  title: Short range follows the prose, not the table's note
  kind: conflict
  printed: The article's text ends short range at half the missile's G, but the note under its difficulty table ends it at the whole G.
  used: Short range ends at {{ fig("short-range-share") }} of the missile's G, in bands. A note in the article says the whole G.
  why: We follow the text, because the limit on acceleration at short range stops mattering at exactly that distance. The article's example fits either reading.
T5:
  title: Kilometres use the velocity table; bands use the cap
  kind: conflict
  printed: The velocity table gives speeds within one band that the short-range limit on acceleration would forbid.
  used: For a range in kilometres, up to the last column, read the velocity table. For whole bands, use the cap.
  why: Each rule works at its own scale, and the article's example uses the limit for a range in bands.
T6:
  title: A missile's G equals its G-turns
  kind: gap
  printed: The article's tables list each missile's fuel but not its acceleration. It gives speed in two units, and no formula for closing speed.
  used: A missile's top G equals its G-turns, and one G-turn of speed is one band per turn. Take closing speed from your plot. Left blank, it is the missile's own speed plus the speed at which the ships are closing.
  why: Its own example treats a missile's G-turns as its G. The true closing speed depends on both ships' vectors, so it is best taken from your plot.
T7:
  title: Between velocity cells round G and distance down
  kind: gap
  printed: The velocity table has no row for an odd G above 1, which some missiles have, and no rule for distances between its columns.
  used: Round both the G and the distance down to listed ones. The attack calculator shows the table's own formula beside it.
  why: Rounding down gives the same answer as reading the printed table.
T8:
  title: The velocity table follows one formula
  kind: note
  printed: The length of a turn and of a band are not given.
  used: The table stands. Every cell is the square root of G × km ÷ {{ assumed("T8", "divisor") }}, and the calculator's formula is the same.
  why: That fits a half-hour turn. A 30,000 km band, which we have not verified, would make each speed about 6% higher.
  figures: {divisor: 15876}
  limits: {divisor: {least: 1, most: 1000000}}
T9:
  title: Fuel held back for the intercept adds no speed
  kind: gap
  printed: The article says that the fuel left must exceed the target's G, but not how much of it is spent.
  used: Equal fuel is not enough. Hold back {{ assumed("T9", "margin") }} G-turn more than the target's G; it adds nothing to the closing speed.
  why: That fuel goes on course corrections, so it cannot also add speed.
  figures: {margin: 1}
  limits: {margin: {whole: yes, least: 1, most: 100}}
T10:
  title: The crater figure is a diameter
  kind: conflict
  printed: The article's rule makes the damage the crater's diameter, but its designers' notes make it the radius.
  used: The crater figure is a diameter, as the rule says. The designers' notes treat it as a radius, which would double the width.
  why: We follow the rule, because it is the text meant for play. The direct kill table fits the radius, and is used as printed.
T11:
  title: A direct kill needs a ship strictly under the listed tonnage
  kind: conflict
  printed: The article's text needs the ship to be smaller than the listed tonnage, but the table's heading calls that a maximum. It does not cover values between rows, or several hits.
  used: The ship must be strictly under the tonnage. Penetration is the damage of one hit; round it down to a listed one, with no effect if it is less than the first. Hits never add together.
  why: We follow the text, which is more explicit than the heading.
T12:
  title: Round closing speed down to find the phases
  kind: gap
  printed: The Time to Impact table has no row for a fractional speed or for speed 0.
  used: Round the speed down, but never below the first row. At speed 0 there is no intercept. The high-speed rule uses the speed before rounding.
  why: The table's own figures are all rounded down, so we round the same way.
T13:
  title: The nuclear table stays as printed
  kind: suspect
  printed: The 20kt warhead does 12,000 physical damage, and the two smallest warheads have high doses.
  used: The 20kt warhead's physical damage, and the doses of the two smallest warheads, are higher than the rest of the table suggests. They are shown as printed.
  why: The trend gives 11,000, and about half those doses, but nothing in the article disproves them.
  cells:
    - {table: nuclear-damage, row: 20kt, column: physical}
T14:
  title: X-ray tonnage and damage round down, and each area is hit in full
  kind: gap
  printed: The article does not say how to round, what to do between or beyond the listed tonnages, or whether the areas share the damage.
  used: Round the ship's tonnage down to a listed one, or use the first row for anything smaller. Round the damage down. Each area takes the full result. A result of 0, or one under your rulebook's major hit, is one minor hit.
  why: Full damage to each area is the plainer reading. The size of a major hit is in the core book, so the calculator asks you for it.
T15:
  title: The masses of a missile's parts do not affect play
  kind: note
  printed: With the stock engine, most of the missiles do not add up to the standard mass, and their G-turns do not follow their payloads.
  used: G-turns are used as printed, and a loadout counts every missile at the standard mass.
  why: No rule depends on the mass of a part.
T16:
  title: The KE(HE) surface concussion stays as printed
  kind: suspect
  printed: KE(HE) has the same concussion as the far smaller SFF charge.
  used: The KE(HE) concussion rating is shown as printed, though it may have been copied by mistake from the SFF table.
  why: An LGB bomb of the same mass has nearly twice the rating, but the article does not disprove the figure.
T17:
  title: Hulls divide the dose
  kind: gap
  printed: The article says that a hull cuts the dose “by” a tiny fraction, and does not cover doses under its first threshold.
  used: Divide the dose by the hull's figure, and apply the highest threshold reached. Below the first, no effect is stated.
  why: It must mean “to” that fraction, because it also says that a hull makes the dose negligible.
T18:
  title: Close is near, and contact is impact
  kind: note
  printed: The prose speaks of close proximity and contact; the table speaks of near proximity and impact.
  used: Each pair is one class, and the calculators take either word.
  why: Their difficulties agree.
T19:
  title: The cannister's two spreads both stand
  kind: note
  printed: The cloud is 750 m across in space, but covers 800 m on the ground.
  used: Both stand.
  why: The ground figure uses up almost exactly the number of spheres carried, so it looks deliberate.
T20:
  title: Concussion rounds down, and one damage system applies
  kind: gap
  printed: The article does not say how to round concussion, which kind of damage SFF and KE(HE) do on an airless world, or whether a nuclear hit also does kinetic damage.
  used: Round concussion down. On an airless world the attacker picks kinetic or surface damage, not both. A nuclear hit adds no kinetic damage.
  why: We chose the readings that add no damage to what is printed.
T21:
  title: Between tech levels round down
  kind: gap
  printed: The article skips some tech levels, gives none for warheads, names no currency, and gives the LGB no G-turns.
  used: Round the TL down to a listed one; nothing is sold before the first. Prices are in credits. Any warhead fits any TL. The LGB is unpowered.
  why: An older design can still be built at a higher TL.
T22:
  title: Core-book figures are yours to enter
  kind: gap
  printed: The article leaves the base difficulty, fire directors, size modifiers, major hits and EMP to the core book. It deliberately omits nuclear effects on the ground.
  used: The calculators give the change in difficulty, and the damage before armour. Enter your base difficulty to see the final level, on a ladder that we have assumed. A shot harder than {{ cell("ladder", "impossible", "level") }} always misses, and a shot easier than {{ cell("ladder", "easy", "level") }} counts as {{ cell("ladder", "easy", "level") }}.
  why: Salvo was written without the rulebook and makes up no numbers, so the calculators ask you for these.
T23:
  title: A target missile's G is the G-turns that it has left
  kind: gap
  printed: An intercept needs more G-turns left than the target's current G. Nothing says what that is when the target is a missile, and a missile has no tonnage for the direct kill table.
  used: A missile's current G is the G-turns that it has left. Enter those as the target's G. The direct kill rule does not apply to it, so any damage but a nuclear burst goes by the core rules.
  why: If a missile evaded at its full G, no cannister could catch another of the same TL, yet the article gives the cannister the job of stopping missiles.
T24:
  title: The chances to hit and to be shot down are yours to enter
  kind: gap
  printed: The rolls to hit, for missiles and for defensive fire, are in the core book.
  used: Enter the chance to hit at each difficulty, and the chance that one phase of defensive fire kills one missile. With none entered, no chance is shown. Each missile faces that chance in each of its phases, however many others there are. Salvo rolls a chance on D100, succeeding on that number or less.
  why: The chances depend on the gunners and their weapons, so Salvo shows none until you enter yours.
T25:
  title: The stock missile flies like the others
  kind: gap
  printed: The article leaves the stock missile's price, G-turns and damage to the core book, and does not say whether it needs spare fuel to intercept.
  used: Enter its price, G-turns and damage. The calculators put it through the same range, intercept and defence rules as any other missile.
  why: The short-range rule speaks of any missile, and using one procedure for all makes the comparison fair. Where your core book differs, follow it.
