"""A whole ship's missile stock in each edition, computed from its mount profiles."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from calc.games.magazines.rules.design import (
    BAY_KINDS,
    LARGE_MAGAZINES,
    TURRETS,
    Fittings,
    Mount,
    UserFigures,
)
from calc.games.magazines.rules.facility import Facility, compute_totals, describe_reloader_time
from calc.games.magazines.rules.mounts import (
    MountProfile,
    can_fit_rack,
    get_gurps_figure,
    sum_stated,
)
from calc.rules.rule_set import RuleSet
from calc.text.arithmetic import Exact
from calc.text.formatting import format_count, format_number

POUNDS_PER_SHORT_TON = 2000


class Battery(NamedTuple):
    """Identical mounts."""

    mount: Mount
    mount_count: int
    profile: MountProfile


class Stock(NamedTuple):
    """None means not stated. `hold` is the part of `stored` that any mount can draw on.

    `firepower` has sums over the mounts, `weights` sums over the missiles, and `properties`
    the values that are not sums.
    """

    ready: int | None = None
    stored: int | None = None
    hold: int = 0
    reload: str | None = None
    space: str | None = None
    cost: Exact | None = None
    firepower: Mapping[str, int | None] = {}
    weights: Mapping[str, Exact | None] = {}
    properties: Mapping[str, Exact | bool | None] = {}
    notes: Sequence[str] = ()

    @property
    def total(self) -> int | None:
        return sum_stated(self.ready, self.stored)


def _count_ready(batteries: Sequence[Battery]) -> int:
    return sum(mount_count * (profile.ready_capacity or 0) for _, mount_count, profile in batteries)


def _count_stored(batteries: Sequence[Battery]) -> int:
    return sum(
        mount_count * (profile.stored_capacity or 0) for _, mount_count, profile in batteries
    )


def _count_shots_per_turn(batteries: Sequence[Battery]) -> int | None:
    if any(battery.profile.shots_per_turn is None for battery in batteries):
        return None
    return sum(mount_count * (profile.shots_per_turn or 0) for _, mount_count, profile in batteries)


def count_book2_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    ready, cargo = _count_ready(batteries), fittings.cargo
    turns = fittings.launchers_per_turret * rules.get_integer("book2-reload") if ready else None
    mass = (ready + cargo) * rules.get_integer("book2-mass")
    return Stock(
        ready,
        cargo or None,
        cargo,
        reload=None if turns is None else f"{format_count(turns, 'turn')} per turret",
        space=f"{mass:,} kg of missiles",
        cost=(ready + cargo) * rules.get_integer("book2-price"),
        weights={"mass_kg": mass},
        properties={"reload_turns": turns, "fires_while_reloading": False},
    )


def count_ss3_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    ready, cargo = _count_ready(batteries), fittings.cargo
    stored = _count_stored(batteries) + cargo
    if not can_fit_rack(rules, user_figures):
        note = "That missile is too heavy for a rack. It needs a High Guard launch bay."
        return Stock(
            ready, stored, properties={"fits_rack": False, "packed_kg": None}, notes=[note]
        )
    missile_mass = user_figures.missile_kg or rules.get_constant("ss3-limit")
    packed_mass = missile_mass + rules.get_constant("ss3-container")
    restock = f"{format_count(rules.get_integer('ss3-restock'), 'turn')} to restock a turret"
    mass = f"{format_number(packed_mass * (ready + stored))} kg of missiles"
    return Stock(
        ready,
        stored,
        cargo,
        reload=restock if batteries else None,
        space=mass if user_figures.missile_kg else f"up to {mass}",
        properties={"fires_while_reloading": True, "fits_rack": True, "packed_kg": packed_mass},
    )


def count_hg1_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    rules.cite_ruling("M1")
    return Stock(notes=["High Guard counts points, not missiles. Use the High Guard calculator."])


def count_hg2_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    rules.cite_ruling("M2")
    properties = {"deadfall_bombards": True, "deadfall_fights": False}
    return Stock(properties=properties, notes=["The second edition has no magazine rules."])


def count_striker_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    warheads = {}
    for mount, _, profile in batteries:
        if profile.shots_per_turn:
            name = "turret_warhead_cm" if mount.kind == TURRETS else "bay_warhead_cm"
            warheads[name] = rules.get_row("striker-mounts", mount.kind).get_integer("warhead")
    note = "Striker gives a rate of fire, but not how many missiles a ship holds."
    return Stock(
        firepower={"per_turn": _count_shots_per_turn(batteries)}, properties=warheads, notes=[note]
    )


def count_megatraveller_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    magazines: Exact = fittings.large_magazines
    if fittings.small_magazines:
        magazines += fittings.small_magazines * Fraction(
            rules.get_ruling_constant("M8", "small-bay-share")
        )
    stored = 0
    if magazines:
        stored = int(
            magazines * rules.get_row("megatraveller-storage", LARGE_MAGAZINES).get_integer("held")
        )
    per_round, properties = _count_shots_per_turn(batteries), {}
    if stored and per_round:
        properties["magazine_rounds"], properties["left_over"] = divmod(stored, per_round)
    turret_volume = fittings.turrets * rules.get_constant("mt-turret")
    space = f"{format_number(turret_volume)} kl of turrets"
    if magazines or any(map(fittings.get_count, BAY_KINDS)):
        space = f"{space}, plus the bays" if fittings.turrets else "the bays alone"
    firepower = {"per_round": per_round}
    return Stock(
        _count_ready(batteries),
        stored,
        stored,
        space=space,
        firepower=firepower,
        properties=properties,
    )


def count_lances_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    turns = max(
        (profile.reload.duration_turns for _, _, profile in batteries if profile.reload),
        default=None,
    )
    reload = None if turns is None else f"{format_count(turns, 'turn')} per mount"
    cargo = fittings.cargo
    return Stock(
        _count_ready(batteries), cargo or None, cargo, reload, properties={"reload_turns": turns}
    )


def count_ffs_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    facility = Facility(_count_ready(batteries), fittings.reloaders, fittings.cradles)
    reload_methods = []
    if facility.has_automatic_reload:
        reload_methods.append(describe_reloader_time(rules))
    if facility.has_manual_reload:
        reload_methods.append(f"{rules.get_integer('ffs-reload')} minutes per launcher, by hand")
    stock = Stock(facility.launchers, facility.cradles, reload="; ".join(reload_methods) or None)
    note = "Enter each launch facility as a turret, whatever its size."
    if user_figures.missile_m3 is None:
        return stock._replace(notes=[note, "For space and cost, give the missile's volume."])
    totals = compute_totals(rules, facility, user_figures.missile_m3)
    notes = [note, "Space and cost leave out workstations, communicators and missiles."]
    return stock._replace(
        space=f"{format_number(totals.volume)} m³", cost=totals.price, notes=notes
    )


def count_t4_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    rules.cite_ruling("M1")
    if not batteries or any(battery.profile.ready_capacity is None for battery in batteries):
        return Stock(notes=["The tables are lost. Under More options, give the book's figures."])
    return Stock(_count_ready(batteries))


def count_gurps_stock(
    rules: RuleSet, fittings: Fittings, batteries: Sequence[Battery], user_figures: UserFigures
) -> Stock:
    missiles = _count_stored(batteries)
    tons = missiles * rules.get_constant("gurps-weight") / POUNDS_PER_SHORT_TON
    tubes = sum(
        mount_count * get_gurps_figure(rules, mount, "tubes") for mount, mount_count, _ in batteries
    )
    return Stock(
        stored=missiles,
        space=f"{format_number(tons)} short tons of missiles",
        firepower={"tubes": tubes},
        weights={"short_tons": tons},
        notes=["Each launcher counts as one rack, and a bay of either size as GURPS's one bay."],
    )
