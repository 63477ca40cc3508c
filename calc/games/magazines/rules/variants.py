"""Where a ruling has another reading."""

from calc.rules.variants import RuleVariant

POINTS_COUNTED = RuleVariant(
    "magazine-points", "Points counted", "M5", {"both": "Bay and turret", "bay": "Bay only"}
)
