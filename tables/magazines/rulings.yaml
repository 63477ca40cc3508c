M1:
  title: Lost tables are named, not guessed
  kind: gap
  printed: Several of the survey's tables survive only as headings.
  used: What a lost table held is shown as not stated, or is yours to enter. No weapon factor is worked out.
  why: Even the survey's own example of a missile factor cannot be checked without them.
M2:
  title: High Guard 2 has no magazine rules
  kind: gap
  printed: The survey promises its own magazine rules for the second edition, but only the title of a link to them survives.
  used: No capacity is given for High Guard 2, and the first edition's numbers are not borrowed.
  why: The first edition's numbers cannot stand in, because the two editions rate weapons in different ways.
M3:
  title: The rack's limit is for the bare missile
  kind: gap
  printed: The survey's extract does not say whether the container counts toward the mass limit, or how many missiles one restock adds.
  used: The limit applies to the missile without its container. One person refills the turret's {{ fig("ss3-stored") }} stored missiles in a turn.
  why: It does say that a container holds a missile of the full limit, so the limit must be for the missile alone.
M4:
  title: Editions are never mixed
  kind: conflict
  printed: Editions disagree on what a turret holds, and on whether a gunner can fire while reloading.
  used: Pick one edition and use only its rules. A mount that it does not describe is left out of the count, and the answer says so.
  why: The same triple turret holds 3, 9 or 21 missiles, depending on the book.
M5:
  title: A magazine needs a bay, but turret points count too
  kind: conflict
  printed: The book allows a magazine only on a ship with missile bays, yet takes its size from bay or turret points.
  used: The ship needs a missile bay. Bay and turret points then both count, and the magazine is exactly that size. It must be smaller than the ship.
  why: Both kinds count, because the bombing factor is said to be the total of the points. The calculator can instead count bay points alone.
M6:
  title: Averaged points keep their fraction
  kind: gap
  printed: The survey's extract does not say how to round averaged points, and allows high-intensity fire “once” without saying in what period.
  used: Keep the fraction. High-intensity fire empties the racks, so it cannot be repeated until they are restocked.
  why: The rating chart that might settle the rounding is lost. High-intensity fire uses every missile, so it can be done once for each load.
M7:
  title: A bay's battery-round stays as printed
  kind: suspect
  printed: A whole bay's battery-round is 2 missiles, fewer than a triple turret's.
  used: A bay's battery-round is shown as printed, though it looks too small. You can enter your own figure in the calculator.
  why: Striker's launcher counts would make each bay hold exactly two rounds, which may be what was meant. The table that would settle it is lost.
  cells:
    - {table: megatraveller-storage, row: bays-50, column: round}
    - {table: megatraveller-storage, row: bays-100, column: round}
M8:
  title: A small magazine bay holds in proportion
  kind: gap
  printed: The survey gives a capacity only for the 100-ton magazine bay.
  used: A 50-ton magazine bay holds {{ assumed("M8", "small-bay-share") }} as many as a 100-ton one, a derived figure. Only whole battery-rounds count.
  why: We scale it by volume. The editions differ on the volume of a ton, so no figure is borrowed from another.
  figures: {small-bay-share: 1/2}
  limits: {small-bay-share: {most: 1}}
M9:
  title: The reloading hour is per mount or per launcher, by book
  kind: gap
  printed: Brilliant Lances takes an hour to reload a whole mount, but Fire, Fusion & Steel takes an hour for each launcher.
  used: Brilliant Lances reloads a whole mount in that time, and FF&S one launcher.
  why: Each book is clear by itself, so each keeps its own rule.
M10:
  title: FF&S totals cover only the parts that have figures
  kind: gap
  printed: The survey gives no figures for the workstation, the communicator or a cradle's mass, and no capacity for a reloader.
  used: Enter the missile's volume, and the workstation and communicator if you have them. Mass leaves out cradles and missiles. A reloader stores nothing, and each launcher has one at most. Launchers and cradles that fill a socket do not fit it, since the workstation needs room too.
  why: The workstation and communicator are in other chapters of the book, and Salvo makes up no numbers.
M11:
  title: T4 gives only a power multiple
  kind: gap
  printed: The survey gives the highest rate of fire, but not a turret's base rate, its base power or the effect on its rating.
  used: Enter the turret's base rate of fire. The answer is the multiple of its power.
  why: The turret table, which might give them, is lost.
M12:
  title: The GURPS bay holds slightly less than its racks would
  kind: note
  printed: The book gives a bay 50 tubes and 3,800 missiles, although 50 racks would hold 3,850. The survey does not mention a missile in the tube.
  used: Both capacities stand, and no round is added for the tube. The tons are short tons. The calculator counts each turret launcher as one rack.
  why: Neither figure disproves the other, so both are used as printed.
M13:
  title: A figure that appears only once may be mistyped
  kind: note
  printed: The survey's quotations have many typing slips, and the standard missile differs widely between editions.
  used: All figures stand. Where one matters, check the book.
  why: No rulebook was consulted.
M14:
  title: A Book 2 launcher fires as an SS3 rack does
  kind: gap
  printed: The survey's extract from Book 2 gives a launcher's capacity and reloading time, but no rate of fire.
  used: Each launcher fires {{ assumed("M14", "shots-a-launcher") }} missile a turn.
  why: Special Supplement 3 describes the same launcher, with one missile to fire and the rest for later turns, so we use its rate.
  figures: {shots-a-launcher: 1}
  limits: {shots-a-launcher: {whole: yes, least: 1, most: 100}}
M15:
  title: FF&S reloads by hand one launcher at a time
  kind: gap
  printed: FF&S gives reloading in minutes, and does not say whether launchers can be reloaded by hand together.
  used: A turn is {{ assumed("M15", "minutes-a-turn") }} minutes. A facility reloads by hand one launcher at a time, from its cradles, and fires again when all are loaded. In a fight, one with no missile in a cradle loads by hand from cargo, which the capacity leaves out.
  why: We take the length of a turn from Brilliant Lances, which is for the same game and makes an hour two turns. A facility has only one workstation, so it reloads one launcher at a time.
  figures: {minutes-a-turn: 30}
  limits: {minutes-a-turn: {whole: yes, least: 1, most: 1000}}
M16:
  title: Turns of fire are those that every mount can fire
  kind: gap
  printed: No edition says how a ship shares its spare missiles among its mounts.
  used: Each mount fires as fast as it can, and reloads when empty. Spares go where they are needed. The count ends when any mount runs short, and the turns lost are those of the mount that loses most.
  why: This count shows how long the ship can fight at full strength. The calculator lists any missiles left over beside it.
M17:
  title: The fullest launchers fire first, and refilling starts with a turn
  kind: gap
  printed: No edition says which launcher fires first, or whether a gunner may stop reloading part of the way through a mount.
  used: In a fight, the fullest launchers fire first. Only an empty one is reloaded, starting in a turn when its mount has not fired, and the gunner may choose to reload fewer than all. A restock counts as made in the interphase just past. Scarce spares are shared evenly.
  why: This order keeps the most launchers firing, and costs the gunner only the turns that each edition states.
