"""Gives a roster from elsewhere the row keys that this user's house rules have for its rows."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from calc.combat.foreign_rows import NamesByKey, find_foreign_rows, list_label_names, normalize_name
from calc.combat.roster import Roster, RosterEntry
from calc.rules.tables import Game


def match_roster_keys(game: Game, roster: Roster, names: NamesByKey) -> Roster:
    """`names` has this user's names for each key. The roster's labels say which row it means."""
    new_keys = _match_keys_by_name(game, roster, names)
    for key, label in find_foreign_rows(game, roster.row_labels, names):
        # No row has this key, so the design is refused until a row has that name.
        new_keys.setdefault(key, f"{key}~{normalize_name(label)}")
    if not new_keys:
        return roster
    entries = [
        RosterEntry(entry.name, _replace_keys(entry.design, new_keys))
        for entry in roster.entries.values()
    ]
    return Roster().add_entries(entries, _replace_label_keys(roster, new_keys))


def list_roster_names(roster: Roster) -> dict[str, list[str]]:
    return {
        key: list_label_names(label)
        for labels in roster.row_labels.values()
        for key, label in labels.items()
    }


def _match_keys_by_name(game: Game, roster: Roster, names: NamesByKey) -> dict[str, str]:
    """Returns new keys for those that no row of `game` has, or that a row with another name has."""
    existing_keys = {key for table in game["tables"].values() for key in table["rows"]}
    added_keys = sorted(existing_keys & names.keys())
    keys_by_name = {name: key for key in added_keys for name in names[key]}
    new_keys = {}
    for key, label_names in list_roster_names(roster).items():
        is_foreign = key in names and set(label_names).isdisjoint(names[key])
        matches = [keys_by_name[name] for name in label_names if name in keys_by_name]
        if matches and (is_foreign or key not in existing_keys):
            new_keys[key] = matches[0]
    return new_keys


def _replace_label_keys(roster: Roster, new_keys: Mapping[str, str]) -> dict[str, dict[str, str]]:
    return {
        table_id: {new_keys.get(key, key): label for key, label in labels.items()}
        for table_id, labels in roster.row_labels.items()
    }


def _replace_keys(value: Any, new_keys: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return new_keys.get(value, value)
    if isinstance(value, Mapping):
        return {new_keys.get(k, k): _replace_keys(item, new_keys) for k, item in value.items()}
    if isinstance(value, tuple):
        items = [_replace_keys(item, new_keys) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
    if is_dataclass(value) and not isinstance(value, type):
        changes = {f.name: _replace_keys(getattr(value, f.name), new_keys) for f in fields(value)}
        return replace(value, **changes)
    return value
