"""The most recently applied house rules, so that consecutive requests apply them only once."""

from collections import deque

from calc.house_rules.apply import AppliedHouseRules, apply_leniently
from calc.house_rules.options import OptionCatalog
from calc.house_rules.serialization import HouseRules, parse_house_rules
from calc.house_rules.shared_tables import combine_rules, parse_shared_rules
from calc.rules.reads import enable_read_tracking
from calc.rules.tables import Game

MAX_CACHE_SIZE = 8
TEXT_SEPARATOR = "\x1e"  # the ASCII record separator, which JSON text cannot contain
_recent_rules: deque[tuple[str, AppliedHouseRules]] = deque(maxlen=MAX_CACHE_SIZE)


def apply_cached(printed: Game, text: str, catalog: OptionCatalog) -> AppliedHouseRules:
    """Raises `InputError` unless `text` is a house rules file for `printed`, or "" for none.

    The files of games that share a table with it may follow, each after `TEXT_SEPARATOR`.
    """
    for cached_text, applied in _recent_rules:
        if applied.printed is printed and cached_text == text:
            return applied
    own_text, *other_texts = text.split(TEXT_SEPARATOR)
    rules = parse_house_rules(own_text) if own_text else HouseRules(printed["id"], {}, {})
    if others := list(parse_shared_rules(printed, other_texts, catalog)):
        rules = combine_rules(printed, rules, others, catalog)
    applied = apply_leniently(printed, rules, catalog)
    enable_read_tracking(applied.game, applied.game["house"]["cells"])
    _recent_rules.append((text, applied))
    return applied


def find_applied_rules(game: Game) -> AppliedHouseRules | None:
    """Returns the house rules that produced `game`, or None if it is a printed game."""
    return next((applied for _, applied in _recent_rules if applied.game is game), None)
