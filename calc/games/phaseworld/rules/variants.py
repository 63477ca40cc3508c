"""Where a ruling has another reading, and the rule that the article leaves to the referee."""

from calc.rules.variants import Correction, OptionalRule, RuleVariant

FAILURES = OptionalRule("failures", "Optional rule: failures in space")
STRIKE_ROLLS = RuleVariant(
    "strike-rolls", "Roll to strike", "R19", {"each": "For each missile", "once": "Once for all"}
)
ENERGY = RuleVariant(
    "energy-damage",
    "Fusion and beams against a target impervious to energy",
    "R12",
    {"minimal": "Minimal damage", "full": "Full damage"},
)
K_HEX_DICE = Correction("k-hex-dice", "K-Hex dice that may be a misprint", "R10")
