"""The rulings' variants, and the article's optional rule for defensive fire."""

from calc.rules.variants import Correction, OptionalRule, RuleVariant

SHORT_RANGE = RuleVariant(
    "short-range", "Short range ends at", "T4", {"prose": "Half the G", "note": "The whole G"}
)
VELOCITY_SOURCE = RuleVariant(
    "velocity",
    "For a range between two columns",
    "T7",
    {"table": "Round down", "formula": "Formula"},
)
BETWEEN_ROWS = RuleVariant(
    "between-rows",
    "For a speed between two rows",
    "T3",
    {"below": "Round down", "linear": "Straight line"},
)
BEYOND_TABLE = RuleVariant(
    "beyond-table",
    "For a speed beyond the table",
    "T3",
    {"curve": "Follow the curve", "end": "End row"},
)
KE_HE_CELL = Correction("ke-he-cell", "KE(HE) damage that may be a misprint", "T1")
KILL_LIMIT = RuleVariant(
    "kill-limit",
    "A ship exactly at the direct kill limit",
    "T11",
    {"strict": "Survives", "inclusive": "Is killed"},
)
TONNAGE_ROW = RuleVariant(
    "tonnage-row",
    "For a tonnage between two rows",
    "T14",
    {"below": "Round down", "above": "Round up"},
)
HIGH_SPEED = OptionalRule("high-speed-rule", "Optional high-speed rule")
