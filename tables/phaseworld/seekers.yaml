title: Seekers
source: the article's guidance systems
columns:
  seeker: {label: Seeker}
  follows: {label: Follows, type: text}
  jamming: {label: Against jamming, type: text}
rows:
  gravity: [Gravity sensor, "The target's mass and drive, even if it is invisible", Can be jammed]
  neutrino: [Neutrino homing, "The strongest source nearby, or a chosen one", Immune to most]
  tachyon: [Tachyon beam rider, A tachyon beam held on the target, Immune to most]
