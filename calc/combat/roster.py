"""A game's saved unit designs, which any fight can add."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self
from zlib import adler32, crc32

from calc.combat.codec import decode_value, encode_value
from calc.combat.migration import AnyMigration
from calc.combat.model import AnyModel
from calc.combat.row_labels import RowLabels
from calc.combat.serialization import FORMAT_VERSION, read_format_version
from calc.combat.state import Unit
from calc.text.errors import ValidationError

MAX_ENTRY_COUNT = 200


@dataclass(frozen=True)
class RosterEntry:
    name: str
    design: Any

    @property
    def id(self) -> str:
        """Derived from the content, so every tab, backup and migration agrees on it."""
        content = json.dumps(encode_value(self), sort_keys=True).encode()
        return f"{crc32(content):08x}{adler32(content):08x}"


@dataclass(frozen=True)
class Roster:
    entries: Mapping[str, RosterEntry] = field(default_factory=dict)
    row_labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def get_entry(self, entry_id: str) -> RosterEntry:
        if entry_id not in self.entries:
            raise ValidationError("That unit is no longer on the roster.")
        return self.entries[entry_id]

    def list_namesakes(self, entry: RosterEntry) -> list[RosterEntry]:
        """The entries with the same name as `entry`, but another design."""
        name = entry.name.casefold()
        return [e for e in self.entries.values() if e.name.casefold() == name and e != entry]

    def add_entries(
        self, entries: Iterable[RosterEntry], row_labels: Mapping[str, Mapping[str, str]]
    ) -> Self:
        merged = {**self.entries, **{entry.id: entry for entry in entries}}
        if len(merged) > MAX_ENTRY_COUNT:
            raise ValidationError(
                f"The roster holds {MAX_ENTRY_COUNT} units at most. Take some off first."
            )
        labels = RowLabels(self.row_labels)
        labels.merge(row_labels)
        return type(self)(merged, labels.by_table)

    def remove_entry(self, entry_id: str) -> Self:
        entries = {key: entry for key, entry in self.entries.items() if key != entry_id}
        return type(self)(entries, self.row_labels)


@dataclass(frozen=True)
class RosterData:
    version: int
    units: list[Any]
    row_labels: dict[str, dict[str, str]] = field(default_factory=dict)


def encode_roster(roster: Roster) -> Any:
    labels = RowLabels(roster.row_labels).by_table
    return encode_value(RosterData(FORMAT_VERSION, list(roster.entries.values()), labels))


def decode_roster(model: AnyModel, migration: AnyMigration, data: object) -> Roster:
    """Migrates a roster of format 1. None is an empty roster."""
    if data is None:
        return Roster()
    version = read_format_version(data)
    record: RosterData = decode_value(RosterData, data, "roster")
    labels, entries = RowLabels(record.row_labels), {}
    for index, item in enumerate(record.units):
        path = f"units[{index}]"
        if version == 1:
            unit = migration.convert_piece(str(index), item, labels)
            if not isinstance(unit, Unit):
                raise ValidationError(f"{path} must be a unit")
            item = encode_value(RosterEntry(unit.name, unit.design))
        stored: RosterEntry = decode_value(RosterEntry, item, path)
        design = decode_value(model.design_type, stored.design, f"{path}.design")
        entry = RosterEntry(stored.name, design)
        entries[entry.id] = entry
    return Roster(entries, labels.by_table)
