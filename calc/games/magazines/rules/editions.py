"""The ten editions: what each one counts, and its rules for a mount and for a ship."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from calc.games.magazines.rules import mounts, stocks
from calc.games.magazines.rules.design import (
    BARBETTES,
    BAY_KINDS,
    CARGO,
    CRADLES,
    FITTING_KINDS,
    LARGE_MAGAZINES,
    MOUNT_KINDS,
    RELOADERS,
    SMALL_MAGAZINES,
    TURRETS,
    EditionId,
    Fittings,
    Mount,
    ShipDesign,
    UserFigures,
    create_fittings,
)
from calc.games.magazines.rules.fire import SustainedFire, compute_sustained_fire
from calc.games.magazines.rules.mounts import MountProfile
from calc.games.magazines.rules.stocks import Battery, Stock
from calc.rules.rule_set import RuleSet

NO_FIGURES = UserFigures()


class Edition(NamedTuple):
    """Its rules see only `counted_fittings`. `user_figure_names` are `UserFigures` fields."""

    describe_mount: Callable[[RuleSet, Mount, UserFigures], MountProfile]
    count_stock: Callable[[RuleSet, Fittings, Sequence[Battery], UserFigures], Stock]
    counted_fittings: Sequence[str] = ()
    user_figure_names: Sequence[str] = ()
    counts_launchers: bool = True
    hand_loads_cargo: bool = False  # in a fight, though its capacity does not count cargo
    has_restocking: bool = False


EDITIONS: dict[EditionId, Edition] = {
    "book2": Edition(mounts.describe_book2_mount, stocks.count_book2_stock, (TURRETS, CARGO)),
    "ss3": Edition(
        mounts.describe_ss3_mount,
        stocks.count_ss3_stock,
        (TURRETS, CARGO),
        ("missile_kg",),
        has_restocking=True,
    ),
    "hg1": Edition(mounts.describe_unstated_mount, stocks.count_hg1_stock, counts_launchers=False),
    "hg2": Edition(mounts.describe_unstated_mount, stocks.count_hg2_stock, counts_launchers=False),
    "striker": Edition(
        mounts.describe_striker_mount, stocks.count_striker_stock, (TURRETS, *BAY_KINDS)
    ),
    "megatraveller": Edition(
        mounts.describe_megatraveller_mount,
        stocks.count_megatraveller_stock,
        (TURRETS, *BAY_KINDS, SMALL_MAGAZINES, LARGE_MAGAZINES),
        ("bay_round",),
    ),
    "brilliant-lances": Edition(
        mounts.describe_lances_mount,
        stocks.count_lances_stock,
        (TURRETS, BARBETTES, CARGO),
        ("rate",),
        counts_launchers=False,
    ),
    "ffs": Edition(
        mounts.describe_ffs_mount,
        stocks.count_ffs_stock,
        (TURRETS, CRADLES, RELOADERS),
        ("missile_m3",),
        hand_loads_cargo=True,
    ),
    "t4": Edition(
        mounts.describe_t4_mount,
        stocks.count_t4_stock,
        (TURRETS, *BAY_KINDS),
        ("t4_turret", "t4_bay", "rate"),
        counts_launchers=False,
    ),
    "gurps": Edition(
        mounts.describe_gurps_mount, stocks.count_gurps_stock, (TURRETS, *BAY_KINDS), ("rate",)
    ),
}


class Inventory(NamedTuple):
    """A ship under one edition. `omitted_fittings` has the kinds that it does not count."""

    stock: Stock
    batteries: Sequence[Battery]
    omitted_fittings: Sequence[str]
    fire: SustainedFire | None

    @property
    def omitted_mounts(self) -> list[str]:
        return [kind for kind in self.omitted_fittings if kind in MOUNT_KINDS]

    @property
    def omitted_storage(self) -> list[str]:
        """A reloader holds no missile."""
        return [kind for kind in self.omitted_fittings if kind != RELOADERS]


def describe_mount(
    rules: RuleSet, edition: EditionId, mount: Mount, user_figures: UserFigures = NO_FIGURES
) -> MountProfile:
    """A mount that the edition does not describe is a plain count, of a size not stated."""
    if mount.kind not in EDITIONS[edition].counted_fittings:
        return MountProfile()
    return EDITIONS[edition].describe_mount(rules, mount, user_figures)


def compute_inventory(rules: RuleSet, design: ShipDesign) -> Inventory:
    rules.cite_ruling("M4")
    edition, user_figures = EDITIONS[design.edition], design.user_figures
    counts = {kind: design.fittings.get_count(kind) for kind in edition.counted_fittings}
    omitted_fittings = [
        kind for kind in FITTING_KINDS if design.fittings.get_count(kind) and kind not in counts
    ]
    fittings = create_fittings(counts, design.fittings.launchers_per_turret)
    batteries = [
        Battery(mount, mount_count, describe_mount(rules, design.edition, mount, user_figures))
        for mount, mount_count in fittings.count_mounts().items()
    ]
    stock = edition.count_stock(rules, fittings, batteries, user_figures)
    fire = compute_sustained_fire(rules, batteries, stock.hold, crew_restocks=design.crew_restocks)
    inventory = Inventory(stock, batteries, omitted_fittings, fire)
    return inventory._replace(stock=_clear_unknown_zeros(inventory))


def _clear_unknown_zeros(inventory: Inventory) -> Stock:
    """A sum of 0 becomes None if an omitted fitting might have added to it."""
    stock = inventory.stock
    if inventory.omitted_mounts:
        firepower = {name: amount or None for name, amount in stock.firepower.items()}
        stock = stock._replace(ready=stock.ready or None, firepower=firepower)
    if inventory.omitted_storage:
        weights = {name: amount or None for name, amount in stock.weights.items()}
        stock = stock._replace(
            stored=stock.stored or None, cost=stock.cost or None, weights=weights
        )
        if not stock.total:
            stock = stock._replace(ready=None, space=None)
    return stock
