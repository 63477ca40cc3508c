"""Turrets and barbettes, as in Brilliant Lances."""

from typing import NamedTuple

from calc.games.tne.rules.design import MountKind
from calc.rules.rule_set import RuleSet

MOUNT_TABLE = "lances-mounts"  # borrowed from another game, so an edition may lack it


class MountProfile(NamedTuple):
    capacity: int
    reload_turns: int


def has_mount_table(rules: RuleSet) -> bool:
    return MOUNT_TABLE in rules.game["tables"]


def get_mount_profile(rules: RuleSet, kind: MountKind) -> MountProfile:
    """The table's page is in another game's chapter, so its steps are recorded with no link."""
    lookup_rules = RuleSet(rules.game)
    row = lookup_rules.get_row(MOUNT_TABLE, kind)
    profile = MountProfile(row.get_integer("missiles"), row.get_integer("reload"))
    for step in lookup_rules.trace.steps:
        rules.trace.record_step(step._replace(reference="", row="", column=""))
    return profile
