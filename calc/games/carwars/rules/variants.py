"""The variants of the Car Wars rulings."""

from calc.rules.variants import Correction, RuleVariant

PEDESTRIAN_RING = Correction("pedestrian-ring", "Pedestrian ring that may be a misprint", "C1")
LOWEST_ROLL = RuleVariant(
    "lowest-roll", "The lowest possible roll", "C7", {"counts": "Counts", "misses": "Always misses"}
)
BREAK_UP = RuleVariant(
    "break-up", "Roll to break up", "C8", {"repeats": "Every turn", "once": "Only once"}
)
NEAR_HITS = RuleVariant(
    "near-hits",
    "A hit roll below the direct hit score",
    "C10",
    {"near": "Is a near hit", "direct": "Is direct"},
)
