C1:
  title: The standard airburst's pedestrian ring stays as printed
  kind: suspect
  printed: Its pedestrian ring ends at 15 inches, the same as its outer ring.
  used: As printed, the standard airburst's pedestrian ring is no wider than its outer ring. It may be a misprint for {{ corrected("C1") }} inches, which the calculator offers as another reading.
  why: The other three entries reach 5 to 7 inches past their outer rings, but nothing disproves this one.
  cells:
    - {table: he-rings, row: standard-airburst, column: pedestrian, corrected: 20}
C2:
  title: The heavy impact's outer rings stay as printed
  kind: suspect
  printed: They match the standard missile's, though every other ring grows on the heavy one.
  used: The heavy impact warhead's outer rings are shown as printed, though they may have been copied by mistake from the standard one.
  why: No better figure can be derived.
  cells:
    - {table: he-rings, row: heavy-impact, column: outer}
C3:
  title: Airburst costs the same as impact
  kind: gap
  printed: The airburst warhead has no price.
  used: An airburst warhead costs the same as an impact one.
  why: It is the same charge with its fuze reset. If it were free, choosing it would earn a refund.
  cells:
    - {table: warheads, row: airburst, column: standard}
    - {table: warheads, row: airburst, column: heavy}
C4:
  title: The heavy gas cloud's width stays as printed
  kind: suspect
  printed: The heavy cloud is 2 1/8 miles wide, covering four times the area for twice the price.
  used: The heavy gas cloud's width is shown as printed, though it may be a mile too wide.
  why: 1 1/8 miles would fit the price, but that is only a pattern.
  cells:
    - {table: special-warheads, row: heavy, column: width}
C5:
  title: Only the innermost ring applies, edge included
  kind: gap
  printed: The article does not cover a target on a ring's edge, rings that overlap, or how many sides a vehicle exposes.
  used: A ring includes its edge, and only the innermost one applies. Pedestrians suffer the inner rings too, and take one lot of damage. A vehicle has {{ assumed("C5", "sides") }} exposed sides; spare dice go to the facing side.
  why: Both fuel-air warheads' dice divide evenly by {{ assumed("C5", "sides") }}, which suggests that number of sides.
  figures: {sides: 5}
  limits: {sides: {whole: yes, least: 1, most: 20}}
C6:
  title: Capsules and cradles add to the missile; a tube carries it outside
  kind: gap
  printed: The article calls only the cradle's spaces extra. It gives no price for roof and aircraft mounts, and no limit for a console.
  used: A capsule or cradle adds its spaces to the missile's. A missile in a tube or on the roof takes none inside. All weight counts. Roof mounts round down, and one console serves every missile.
  why: A capsule is smaller than the missile that it holds, so its spaces must be extra.
C7:
  title: To-hit rolls meet or beat the score, and halving rounds toward zero
  kind: gap
  printed: The article never names the dice. It does not say how to round a halved modifier, which class a rig is in, or whether upgrades stack.
  used: Roll {{ assumed("C7", "dice") }} and meet or beat the score (assumed from the core game). Halve toward zero. A rig counts as very large. One upgrade only, and none on a shot at coordinates.
  why: We assume the core game's dice, and the article says that a shot at coordinates is unmodified. We have not verified the core game's automatic miss on the lowest roll, so the calculator offers it as another reading.
  figures: {dice: 2D6}
  limits: {dice: {type: dice, least: 1, most: 100}}
C8:
  title: A jammed missile rolls to break up every turn that it climbs
  kind: conflict
  printed: The article says that the missile loses its position for one turn, but also that it climbs until it recovers. It does not say how often to check for jamming.
  used: Check for jamming each turn in range. In every turn of a climb, roll to break up, then to recover.
  why: The climb is what breaks the missile up, so the risk lasts as long as the climb does. The calculator can instead roll to break up only once.
C9:
  title: Breaking a lock takes radar, infrared and sight together
  kind: conflict
  printed: The article calls radar jamming the only counter, and then says that infrared and sight must be blocked as well.
  used: All three must be blocked to break a lock. Jamming radar alone, on the attack run, gives the to-hit penalty.
  why: All three are needed, because it also says that the other sensors keep the missile on course.
C10:
  title: Between the to-hit score and a direct hit is a near hit
  kind: conflict
  printed: The article gives a to-hit score of 5, but says that a direct hit needs 7.
  used: From {{ fig("ballistic-to-hit") }} up to the direct score is a near hit; anything lower is a miss. Both scatter.
  why: A near hit between the two gives both numbers a meaning. The calculator can instead count every hit as direct.
C11:
  title: A modified decoy roll of 1 or less strikes the warhead
  kind: gap
  printed: Subtracting the destroyed decoys can give 0 or less, for which the article has no result.
  used: Make the decoy roll after a shot hits. A modified {{ fig("warhead-struck") }} or less strikes the warhead.
  why: If such a roll missed the warhead, destroying decoys would never help. With this ruling, the warhead is certain to be struck once they are all gone.
C12:
  title: The KT figure limits each warhead's size
  kind: gap
  printed: The article's limit for the SRBM could be a number of warheads or their rating. It gives no unit for weight, and no minimum range.
  used: Each missile carries up to {{ cell("payload", "SRBM", "warheads") }} warheads, each no bulkier than an ordinary one of its KT figure, so a thermonuclear one of that bulk fits. Its weight, in pounds, is the same however many it has.
  why: We read it as a rating, because the limits of the other two missiles plainly are.
C13:
  title: Gear is per missile, and silos cost the bare missile
  kind: gap
  printed: The article does not make clear which of the vehicle gear's figures apply to a submarine tube, or whether a silo's price includes warheads.
  used: Vehicle gear is per missile. A tube adds only its spaces and hatch weight. Consoles and bunkers round up. A silo or bunker costs the same as a missile without warheads.
  why: We use only the figures that each entry states.
C14:
  title: Flight time is range over speed, and half damage rounds down
  kind: gap
  printed: The article gives only a ballistic missile's top speed, and does not say how to round halved damage.
  used: Flight time is range ÷ speed, so for a ballistic missile it is the least possible. Halved damage rounds down.
  why: The true flight must be slower, but there is no figure from which to work it out.
C15:
  title: Figures from other books are yours to enter
  kind: gap
  printed: The articles do not give nuclear prices and damage, scatter, or any cost marked “special”. Nor do they say whether weight multipliers stack.
  used: Enter figures from other books yourself; without them a total is not stated. Weight multipliers multiply together.
  why: Salvo was written without the rulebooks, and makes up no numbers.
C16:
  title: The EW warhead is its own type
  kind: note
  printed: It appears under the heading for chemical prices, and the three articles have lost their titles.
  used: It is listed with the other warheads.
  why: It has nothing to do with gas.
C17:
  title: A missile is down when its armour and DP are gone
  kind: gap
  printed: The articles give missiles DP, and cruise missiles armour, but never say when one is shot down. They give a warhead no DP.
  used: Damage from all hits adds up, and takes the armour first. The missile is down once its DP are gone too. For a ballistic warhead, the calculators say only whether it is struck.
  why: A missile's armour is one figure with no sides, so all hits count against it. What fireproofing and laserproofing do to a weapon's damage is left to the Car Wars rules.
C18:
  title: Turns take nothing off a flight time
  kind: gap
  printed: Flights last minutes, jamming is rolled by the turn, and neither the length of a turn nor the time to burnout is given.
  used: In a fight, you let minutes pass for all missiles together, and play turns only when something happens. A ballistic missile is past burnout once any time has passed, or when you say so.
  why: Counting flight time in turns would need a figure that the articles lack.
C19:
  title: High-explosive damage falls on the facing side
  kind: gap
  printed: The article does not say which side high explosive damages, or what happens to damage beyond that side's armour.
  used: In a fight, damage that is not shared among sides falls on the side that faces the burst. What that side's armour cannot absorb goes through. It comes off any DP that you gave the vehicle, and is otherwise for you to apply.
  why: What is inside a vehicle is left to the Car Wars rules.
C20:
  title: A struck warhead is destroyed, unless you say otherwise
  kind: gap
  printed: A shot can strike a ballistic warhead, but the warhead has no DP.
  used: In a fight, a struck warhead is removed. The form can leave it falling instead.
  why: Any hit destroys a decoy, and the warhead has no figure to subtract damage from.
