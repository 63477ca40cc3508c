"""Where a ruling has another reading."""

from calc.rules.variants import RuleVariant

FIGHTER_DICE = RuleVariant(
    "fighter-dice", "Fighters roll", "F4", {"each": "One die each", "group": "One die a group"}
)
LAUNCH = RuleVariant("launch", "The launch", "F1", {"costs": "Costs endurance", "free": "Is free"})
