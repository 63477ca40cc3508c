"""How much harder than a stock missile a shot is, and where that puts it on the ladder."""

from calc.games.tne.rules.missiles import Missile, get_trait_row
from calc.rules.rule_set import RuleSet


def compute_shifts(
    rules: RuleSet, missile: Missile, director: int, *, is_short: bool
) -> dict[str, int]:
    """Levels of difficulty, by their cause."""
    row = (
        rules.get_row("bursts", missile.burst)
        if missile.burst
        else get_trait_row(rules, missile.kind, "shift")
    )
    class_shift = row.get_integer("shift")
    return {
        "missile's class": class_shift,
        "fire director": -min(director, max(class_shift, 0)),
        "short range": rules.get_integer("short-range-shift") if is_short else 0,
    }


def find_final_level(rules: RuleSet, base: str, shift: int) -> str | None:
    """A row of the ladder, or None past its hard end. Levels go by their asset multipliers."""
    rules.cite_ruling("T22")
    assets = {row.key: row.get_number("asset") for row in rules.without_trace().list_rows("ladder")}
    multipliers = sorted(set(assets.values()), reverse=True)
    index = max(0, multipliers.index(assets[base]) + shift)
    if index >= len(multipliers):
        return None
    return next(level for level in (base, *assets) if assets[level] == multipliers[index])
