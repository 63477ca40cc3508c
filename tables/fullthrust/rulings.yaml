F1:
  title: The launch is a primary move, and costs endurance
  kind: gap
  printed: The playtest never says that launching is a move, or that it costs endurance. It gives no unit for the secondary move in vector movement.
  used: Launching is the first primary move, and costs {{ fig("move-cost") }} endurance. A missile makes one secondary move a turn at most.
  why: It does say that every primary move costs endurance. If you play the launch as free, each missile reaches one primary move further.
F2:
  title: Every move costs in full, and distances are inclusive
  kind: gap
  printed: The playtest does not cover waiting, turning, launch arcs or targets that are equally near.
  used: A move may be shorter, but always costs in full. A missile that attacks is spent. Its owner breaks ties between targets. A target exactly at the attack radius is in reach.
  why: We chose the simplest reading of each.
F3:
  title: An EMP missile never scores under 0
  kind: gap
  printed: As printed, a low roll against a strong screen gives a negative number of hits.
  used: Each missile scores at least 0. Add them up, then apply the cap.
  why: A missile that fails should not cancel another's hits. The table of effects was on another page, whose link is lost.
F4:
  title: Defences are assigned before rolling, spread evenly
  kind: gap
  printed: The playtest does not say whether fighters roll singly or by group, whether “class-1” also applies to K-guns, or how to assign fire.
  used: Each fighter rolls a die, and only class-1 K-guns count. Assign every die to one missile before rolling. Use automatic kills first, then give the other dice to the remaining missiles in turn, best first.
  why: Each die can kill only one missile, so spreading the dice evenly wastes fewest. The calculator can instead give a fighter group one die.
F5:
  title: Each missile's damage splits separately, and excess passes inward
  kind: gap
  printed: The playtest does not cover a ship with too little armour, rounding for a whole salvo, or screens against ordinary warheads.
  used: Split each missile's damage separately, using the layers that stood when the salvo arrived. What a layer cannot absorb passes inward. Screens affect only EMP.
  why: It has the missiles attack together, and mentions screens only for EMP.
F6:
  title: A tube fires one missile a turn, and comes empty
  kind: gap
  printed: The playtest gives no rate of fire for a tube, and no mass or cost for a salvo launcher.
  used: A tube fires {{ assumed("F6", "rate") }} missile a turn, and comes with none loaded. All four types cost the same.
  why: It prices a tube's missiles only as part of the magazine, so the tube includes none.
  figures: {rate: 1}
  limits: {rate: {whole: yes, least: 1, most: 100}}
F7:
  title: In a mixed salvo, the defender ranks the missiles
  kind: gap
  printed: The playtest does not say how a defender chooses among different types of missile.
  used: List the missiles in the order that the defender most wants them stopped. Assign automatic kills from the top of the list, then give the other dice to the remaining missiles in that order, best first. All their damage reaches the armour together.
  why: This extends rulings F4 and F5, and leaves the choice to the player.
