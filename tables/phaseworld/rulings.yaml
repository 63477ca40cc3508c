R1:
  title: At top speed the fuel rule beats the example
  kind: error
  printed: The article's example has the fuel last ten turns at top speed, which contradicts its rule.
  used: At top speed the fuel lasts {{ (num("ftl-fuel") / num("ftl-top-speed") / num("ftl-burn")) | int }} turns; the article's example is wrong.
  why: We follow the rule. Ten turns would need twice the fuel, and that would make the article's other example wrong.
R2:
  title: FTL speeds and turns are whole numbers
  kind: gap
  printed: The article does not cover fractional speeds, or fuel that does not divide evenly into turns.
  used: Use whole speeds. A missile flies only the turns that it can pay for in full.
  why: Fuel is burnt in whole points, turn by turn.
R3:
  title: The super heavy's radius follows its feet
  kind: error
  printed: 500 feet is converted to 124.4 m.
  used: The super heavy's radius in feet is as printed. The article's metric figure for it is wrong, and is corrected here.
  why: The article converts the same distance correctly for a jammer.
  cells:
    - {table: anti-matter, row: anti-matter-super-heavy, column: radius}
R4:
  title: Metric figures are computed
  kind: error
  printed: The article converts eight radii, and several distances in miles, to metric figures that are a little too low.
  used: Feet and miles are the rule. Every metric figure here is computed from them.
  why: It even converts 100 feet in two different ways, so we take the imperial figures as the rule.
R5:
  title: Long range and cruise missiles delay their space drives
  kind: error
  printed: The article lists medium range missiles both as starting their drives at the edge of space, and as waiting.
  used: Medium range missiles light their drives at the edge of space; long range and cruise missiles wait.
  why: Multiplying speed by the printed times puts only long range and cruise missiles well past the edge, so they are the ones that wait.
R6:
  title: The ranges stand
  kind: note
  printed: Space range is about 500 times air range for the larger missiles, and 50 times for the two smallest.
  used: All stand. Short range and mini-missiles cannot climb to space.
  why: The ground-launch figures support them.
R7:
  title: A micro-missile's space range multiplies its air range
  kind: error
  printed: The article makes the range in space eight times the missile's “speed” in air, and gives no figures for any micro-missile.
  used: Multiply its range in air, not its speed. Enter the speed and range from its own entry.
  why: It must mean range, because a multiple of a speed is not a distance.
R8:
  title: Range is the limit, and flight times are estimates
  kind: gap
  printed: Several rules depend on how long a drive burns, which the article never gives.
  used: Powered range is the limit. A time in space is an estimate, from rest at full thrust and without relativity. Past its range a missile coasts at the speed that it has reached, and throttling back leaves its range the same.
  why: So we work times out from range and thrust, taking light to cover {{ assumed("R8", "light-speed") }} miles a second. For a micro-missile, one G is {{ assumed("R8", "feet-per-second-per-g") }} feet a second each second, and Mach 1 is {{ assumed("R8", "mph-per-mach") }} mph, as in the article's own speeds. The rules for relativity are elsewhere.
  figures: {light-speed: 186282, feet-per-second-per-g: 32.2, mph-per-mach: 761}
  limits:
    light-speed: {whole: yes, least: 1, most: 1000000}
    feet-per-second-per-g: {least: 1, most: 100}
    mph-per-mach: {whole: yes, least: 1, most: 10000}
R9:
  title: Smaller ships always dodge an unpowered missile
  kind: conflict
  printed: The article says both that large ships can dodge a missile completely and that they cannot. It is unclear about guidance bonuses and beam warheads.
  used: A ship under {{ fig("dodge-tons") }} tons dodges automatically, beam warheads too. Any other rolls to dodge. An unpowered missile gets no guidance bonus.
  why: Both statements hold if the missiles that a large ship cannot fully dodge are the powered ones. A missile that cannot steer cannot benefit from guidance.
R10:
  title: The K-Hex dice stay as printed
  kind: suspect
  printed: Medium fragmentation does as much as long, and more than medium HE. Mini AP alone has 2 M.D.C.
  used: The K-Hex dice are shown as printed. Medium fragmentation may be a misprint for {{ corrected("R10") }}, which the calculators offer as another reading.
  why: They are off the pattern, but nothing disproves them.
  cells:
    - {table: k-hex, row: k-hex-fragmentation-medium, column: damage, corrected: 4D6x10}
R11:
  title: Gravity missiles round up, and the singularity only does damage
  kind: gap
  printed: The article gives no M.D.C. in some rows, and gives the singularity neither a hold nor a second setting.
  used: A missile has {{ cell("gravity", "gravity-heavy", "mdc") }} M.D.C. on either setting, and beams have none of their own. Round the missiles needed up. The tonnage limit is inclusive. The singularity only does damage. Radii are the same in space.
  why: The missile is the same on either setting, and we add nothing that is not stated.
R12:
  title: In air only the anti-matter radius doubles, and the referee sets minimal damage
  kind: gap
  printed: The article does not say whether the doubling applies to this table or the nuclear one, or whether it includes damage. It gives no number for “minimal” damage, and says how only anti-matter and gravity warheads affect a target that is impervious to energy.
  used: In air, multiply the listed radius by {{ fig("air-radius") }}, and nothing else. The referee sets minimal damage. Fusion blasts and beams count as energy too, unless you choose otherwise; K-Hex does not.
  why: We double the radius in this table, because the nuclear table is not in the article.
R13:
  title: A beam warhead's blast counts only within its radius
  kind: gap
  printed: The article gives no number to strike, and does not say whether a beam warhead's blast adds to its beams.
  used: Roll {{ assumed("R13", "strike-die") }} (a die assumed from the core game) and meet or beat your rulebook's number to strike. A beam warhead's fusion blast adds only if the target is within its radius.
  why: The die is assumed from the core game, and our sources disagree on the number, so you enter it. A beam warhead is meant to fire from a distance, where its blast cannot reach.
  figures: {strike-die: 1D20}
  limits: {strike-die: {type: dice, least: 1, most: 100}}
R14:
  title: FTL missiles take heavy warheads or smaller, and shares round down
  kind: gap
  printed: The article does not say how to round a share of damage. Its text allows heavy warheads, its table allows medium ones too, and it gives no base prices.
  used: Round each hit down. An FTL missile takes a heavy warhead or smaller, or a single decoy, jammer or probe. A warhead from another table may do no more than the largest of its kind that fits, or than the largest of all if none is listed. Cost multiples multiply together, and brilliant guidance is added afterwards.
  why: We allow both sizes because the table marks both. It rules out multi-warhead types, so an FTL missile carries only one decoy or jammer.
R15:
  title: Sensor penalties add, and each decoy's entry says what it imitates
  kind: conflict
  printed: The article says that small decoys imitate smaller missiles, but their entries start at medium range. It gives two ways to roll, and no rule for decoys inside jamming.
  used: Each decoy's own entry wins. Use either way of rolling, on {{ assumed("R15", "skill-die") }} (assumed from the core game). Penalties add together, and a chance stops at 0%. The self-destruct figures are damage.
  why: We follow each decoy's own entry, because it is more specific than the general remark.
  figures: {skill-die: 1D100}
  limits: {skill-die: {type: dice, least: 1, most: 100}}
R16:
  title: Home-on-jam is built in, but takes a roll to set
  kind: conflict
  printed: The article says both that homing on a jammer needs a skill roll and that it is automatic. It does not call one of the jamming distances a diameter.
  used: Every smart or brilliant missile has the option, and setting it takes the roll. All jamming distances are diameters. Guidance inside jamming has no stated penalty.
  why: Both statements are true if the option is built in but takes a roll to set. All the other distances are diameters.
R17:
  title: Slips in the wording are read as meant
  kind: note
  printed: Several sentences have a wrong or missing word, such as energy that travels at light speed “or faster”.
  used: The rules here give the plain intent.
  why: None changes a number.
R18:
  title: Rules on other pages are named, not guessed
  kind: gap
  printed: The article relies on several other write-ups.
  used: For a warhead from another table, enter its dice yourself.
  why: Those pages were not available to us, and Salvo makes up no numbers.
R19:
  title: Each missile in a volley rolls to strike by itself
  kind: gap
  printed: The article rolls separately for beams, but does not say how to roll for a volley of ordinary missiles.
  used: Each missile rolls to strike by itself. The calculators also offer one roll for the whole volley, which each missile compares with its own number.
  why: The average damage is the same either way. If your core rules roll once for the whole volley, the calculators offer that too.
R20:
  title: Shields are named pools, and each passes its excess to the hull
  kind: gap
  printed: The article gives no figures for any target, and does not say how damage passes through a force field.
  used: The referee enters the hull and any named pools of M.D.C., such as shields, and says which one a volley strikes. What that pool cannot absorb goes to the hull. Shares of damage by facing apply only at FTL speed.
  why: Ships and their force fields belong to the starship rules.
R21:
  title: Each strike that hits may be dodged, on the referee's number
  kind: gap
  printed: The article gives no number to dodge. It says that multi-warhead missiles cannot be dodged, but that unpowered missiles can.
  used: The referee gives the number that the target needs on the strike die. It rolls once for each strike roll that hit. A multi-warhead missile can be dodged only when unpowered.
  why: Dodging belongs to the core rules, and a missile that cannot steer cannot follow a ship.
R22:
  title: Missiles are shot down at random among their decoys
  kind: gap
  printed: The article has a fooled defender pick at random from decoys and real targets, but leaves shooting missiles down to other rules.
  used: The referee says how many are shot down. Each is picked at random from the missiles and the believed decoys that are left.
  why: We apply its rule for decoys to each shot in turn.
R23:
  title: A fight counts flight in whole turns, from the turn of launch
  kind: gap
  printed: The article does not say in which turn a missile arrives or burns out, or what becomes of one that misses.
  used: The turn of launch is the first turn of flight, and of FTL fuel. A missile arrives in the turn in which its estimated time ends. A decoy's, jammer's or probe's extra turns start with the turn after burnout. A miss is lost, except that a smart or brilliant missile in air may come round again until its range is spent.
  why: Play goes by melee rounds, and only smart and brilliant missiles in air have more than one attack.
R24:
  title: A gravity missile must strike, and holds until the turn ends
  kind: gap
  printed: The article says that setting 1 lasts one melee round, but not when that starts. It gives setting 2 no duration and no roll to strike.
  used: On either setting the missile rolls to strike, and its hold ends with that turn. A ship that tears free takes the rest of the multiplied damage then.
  why: The missile is the same on either setting, and a turn is one melee round.
