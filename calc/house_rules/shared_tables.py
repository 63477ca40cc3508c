"""House rules for a table that one game borrows from another. They apply in both games."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from calc.house_rules.apply import apply_strictly
from calc.house_rules.editing import normalize_names
from calc.house_rules.merging import overlay_rules
from calc.house_rules.options import OptionCatalog
from calc.house_rules.serialization import HouseRules, parse_house_rules
from calc.rules.tables import Game
from calc.text.errors import InputError


def list_sharing_games(game: Game) -> dict[str, str]:
    """The title of each other game that has one of the tables of `game`, by id."""
    return {
        game_id: title
        for titles in game["shared_tables"].values()
        for game_id, title in titles.items()
        if game_id != game["id"]
    }


def select_shared_rules(game: Game, rules: HouseRules, catalog: OptionCatalog) -> HouseRules:
    """The part of `rules` for tables that their game shares with `game`, with normalized names."""
    rows = normalize_names(game, rules._replace(readings={}), catalog).rows
    shared_rows = {
        table_id: rows[table_id]
        for table_id, titles in game["shared_tables"].items()
        if rules.game in titles and table_id in rows
    }
    return HouseRules(rules.game, shared_rows, {})


def parse_shared_rules(
    game: Game, texts: Iterable[str], catalog: OptionCatalog
) -> Iterator[HouseRules]:
    """Skips a text that has no rule for `game`, or is unreadable: its own game reports that."""
    for text in texts:
        with suppress(InputError):
            if (rules := select_shared_rules(game, parse_house_rules(text), catalog)).rows:
                yield rules


def combine_rules(
    game: Game, own: HouseRules, others: Iterable[HouseRules], catalog: OptionCatalog
) -> HouseRules:
    """Where two games set one cell, the one that is listed first for that table wins in both."""
    combined = normalize_names(game, own, catalog)
    rows_by_game = {rules.game: rules.rows for rules in (*others, combined)}
    for table_id, titles in game["shared_tables"].items():
        for game_id in reversed(titles):
            rows = rows_by_game.get(game_id, {}).get(table_id, {})
            combined = overlay_rules(combined, HouseRules(game_id, {table_id: rows}, {}))
    return combined


def apply_to_game(game: Game, rules: HouseRules, catalog: OptionCatalog) -> Game:
    """Applies `rules`, or their shared part if they are another game's. Raises `InputError`.

    `game` may have house rules already, from a game that it shares a table with.
    """
    if rules.game != game["id"]:
        rules = select_shared_rules(game, rules, catalog)._replace(game=game["id"])
        if not rules.rows:
            return game
    modified = apply_strictly(game, rules, catalog).game
    overrides, earlier = modified["house"], game["house"]
    overrides["readings"] = earlier["readings"] | overrides["readings"]
    for table_id, rows in earlier["cells"].items():
        for key, cells in rows.items():
            overrides["cells"].setdefault(table_id, {}).setdefault(key, {}).update(cells)
    return modified
