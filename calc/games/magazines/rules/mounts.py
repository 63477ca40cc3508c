"""How one mount holds, fires and replaces its missiles, edition by edition."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from calc.games.magazines.rules.design import TURRETS, Mount, UserFigures
from calc.games.magazines.rules.facility import check_reloaders
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError


class ReloadTask(NamedTuple):
    """Moves up to `missile_count` missiles. A gunner who does it cannot fire for `lost_turns`."""

    missile_count: int
    duration_turns: int
    lost_turns: int
    is_gunner_only: bool = True


class MountProfile(NamedTuple):
    """One mount under one edition. None means that the edition does not say."""

    ready_capacity: int | None = None
    stored_capacity: int | None = None  # in the mount itself
    shots_per_turn: int | None = None
    feed_per_turn: int = 0  # moved from stored to ready each turn, at no cost in fire
    reload: ReloadTask | None = None  # to ready: from stored, or from the hold if it stores none
    restock: ReloadTask | None = None  # from the hold to stored

    @property
    def total_capacity(self) -> int | None:
        return sum_stated(self.ready_capacity, self.stored_capacity)

    @property
    def is_plain_count(self) -> bool:
        """With no rule for moving missiles, a fight tracks only the remaining count."""
        return not (self.feed_per_turn or self.reload or self.restock)


def sum_stated(*counts: int | None) -> int | None:
    stated = [count for count in counts if count is not None]
    return sum(stated) if stated else None


def get_launcher_count(rules: RuleSet, turret: Mount) -> int:
    maximum = rules.without_trace().get_integer("most-launchers")
    if turret.launchers > maximum:
        raise ValidationError(
            f"A turret takes from 0 to {maximum} launchers in this edition, "
            f"not {turret.launchers:,}."
        )
    return turret.launchers


def can_fit_rack(rules: RuleSet, user_figures: UserFigures) -> bool:
    limit = rules.get_constant("ss3-limit")
    rules.cite_ruling("M3")
    return user_figures.missile_kg is None or user_figures.missile_kg <= limit


def describe_unstated_mount(
    rules: RuleSet, mount: Mount, user_figures: UserFigures
) -> MountProfile:
    return MountProfile()


def describe_book2_mount(rules: RuleSet, mount: Mount, user_figures: UserFigures) -> MountProfile:
    launchers = get_launcher_count(rules, mount)
    launcher_capacity, turns = rules.get_integer("book2-ready"), rules.get_integer("book2-reload")
    per_turn = launchers * int(rules.get_ruling_constant("M14", "shots-a-launcher"))
    return MountProfile(
        launchers * launcher_capacity,
        None,
        per_turn,
        reload=ReloadTask(launcher_capacity, turns, turns),
    )


def describe_ss3_mount(rules: RuleSet, mount: Mount, user_figures: UserFigures) -> MountProfile:
    racks = get_launcher_count(rules, mount)
    if not can_fit_rack(rules, user_figures):
        return MountProfile(0, 0, 0)
    ready, stored = racks * rules.get_integer("ss3-ready"), rules.get_integer("ss3-stored")
    restock = ReloadTask(
        stored,
        rules.get_integer("ss3-restock"),
        rules.get_integer("ss3-lost"),
        is_gunner_only=False,
    )
    return MountProfile(
        ready, stored, racks * rules.get_integer("ss3-rate"), feed_per_turn=ready, restock=restock
    )


def describe_striker_mount(rules: RuleSet, mount: Mount, user_figures: UserFigures) -> MountProfile:
    if mount.kind == TURRETS:
        launchers = get_launcher_count(rules, mount)
    elif (
        stated := rules.get_row("striker-mounts", mount.kind).get_optional_number("launchers")
    ) is not None:
        launchers = int(stated)
    else:
        return MountProfile()
    return MountProfile(shots_per_turn=launchers * rules.get_integer("striker-rate"))


def describe_megatraveller_mount(
    rules: RuleSet, mount: Mount, user_figures: UserFigures
) -> MountProfile:
    row = rules.get_row("megatraveller-storage", mount.kind)
    weapons = get_launcher_count(rules, mount) if mount.kind == TURRETS else 1
    ready = weapons * row.get_integer("held")
    if user_figures.bay_round and mount.kind != TURRETS:
        return MountProfile(ready, shots_per_turn=user_figures.bay_round)
    return MountProfile(
        ready, shots_per_turn=weapons * row.get_integer("round") if row.has_value("round") else None
    )


def describe_lances_mount(rules: RuleSet, mount: Mount, user_figures: UserFigures) -> MountProfile:
    row = rules.get_row("lances-mounts", mount.kind)
    ready, turns = row.get_integer("missiles"), row.get_integer("reload")
    return MountProfile(ready, None, user_figures.rate, reload=ReloadTask(ready, turns, turns))


def describe_ffs_mount(rules: RuleSet, mount: Mount, user_figures: UserFigures) -> MountProfile:
    check_reloaders(mount.reloaders, mount.launchers)
    turns = ceil(
        rules.get_integer("ffs-reload")
        / Fraction(rules.get_ruling_constant("M15", "minutes-a-turn"))
    )
    manual_reload = ReloadTask(1, turns, turns)
    return MountProfile(
        mount.launchers, mount.cradles, mount.launchers, mount.reloaders, manual_reload
    )


def describe_t4_mount(rules: RuleSet, mount: Mount, user_figures: UserFigures) -> MountProfile:
    return MountProfile(
        user_figures.t4_turret if mount.kind == TURRETS else user_figures.t4_bay,
        shots_per_turn=user_figures.rate,
    )


def describe_gurps_mount(rules: RuleSet, mount: Mount, user_figures: UserFigures) -> MountProfile:
    return MountProfile(None, get_gurps_figure(rules, mount, "missiles"), user_figures.rate)


def get_gurps_figure(rules: RuleSet, mount: Mount, column: str) -> int:
    rules.cite_ruling("M12")
    if mount.kind == TURRETS:
        rack_count = get_launcher_count(rules, mount)
        return rack_count * rules.get_row("gurps-mounts", "rack").get_integer(column)
    return rules.get_row("gurps-mounts", "bay").get_integer(column)
