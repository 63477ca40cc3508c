"""Look-ups on a ship's mounts, which commands identify by index."""

from collections import Counter

from calc.games.magazines.combat.state import MountState, Ship, ShipState
from calc.games.magazines.rules.design import MountKind
from calc.games.magazines.rules.editions import describe_mount
from calc.games.magazines.rules.mounts import MountProfile
from calc.rules.rule_set import RuleSet


def get_profile(rules: RuleSet, ship: Ship, mount: MountState) -> MountProfile:
    return describe_mount(rules, ship.design.edition, mount.mount, ship.design.user_figures)


def number_mounts(state: ShipState) -> list[tuple[MountKind, int]]:
    """The kind of each mount, and its number among those of that kind, from 1."""
    counts, numbered = Counter[MountKind](), []
    for mount in state.mounts:
        kind = mount.mount.kind
        counts[kind] += 1
        numbered.append((kind, counts[kind]))
    return numbered
