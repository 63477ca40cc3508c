"""House rules as the browser stores them: compact file content, or "" for none."""

from calc.house_rules.apply import check_game
from calc.house_rules.editing import normalize_names
from calc.house_rules.options import OptionCatalog
from calc.house_rules.serialization import HouseRules, parse_house_rules, serialize_house_rules
from calc.rules.tables import Game


def parse_for_editing(printed: Game, source: str | bytes, catalog: OptionCatalog) -> HouseRules:
    """Raises `InputError` unless `source` is a house rules file for `printed`."""
    rules = parse_house_rules(source)
    check_game(printed, rules)
    return normalize_names(printed, rules, catalog)


def parse_stored_text(printed: Game, text: str, catalog: OptionCatalog) -> HouseRules:
    return parse_for_editing(printed, text, catalog) if text else HouseRules(printed["id"], {}, {})


def format_stored_text(rules: HouseRules) -> str:
    """Raises `InputError` if the text would be too large to load again."""
    if not (rules.rows or rules.readings):
        return ""
    text = serialize_house_rules(rules, compact=True)
    parse_house_rules(text)
    return text
