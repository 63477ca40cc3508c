"""A ship's design as fields, for the capacity calculator and a fight's add form."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Field, Number
from calc.forms.inputs import format_inputs
from calc.games.magazines.rules import design
from calc.games.magazines.rules.design import EditionId, Fittings, ShipDesign, UserFigures
from calc.games.magazines.rules.editions import EDITIONS, Edition, Inventory, compute_inventory
from calc.games.magazines.rules.facility import check_reloaders
from calc.rules.bounds import Bounds
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.text.formatting import format_number


class PositiveNumber(Number):
    def describe_allowed_values(self, game: Game) -> str:
        return f"a number above 0, up to {format_number(self.get_maximum(game))}"

    def parse_text(self, text: str, game: Game) -> Fraction:
        size = super().parse_text(text, game)
        if not size:
            raise ValidationError(f"0 is out of range. Enter {self.describe_allowed_values(game)}.")
        return size


def _create_fitting_field(
    kind: str, default: str = "0", bounds: Bounds = design.FITTING_BOUNDS, hint: str = ""
) -> Count:
    label = design.FITTING_LABELS[kind]
    return Count(kind, label, default, maximum=bounds.maximum, hint=hint, shared_key=f"ship-{kind}")


def _create_user_count_field(
    name: str, label: str, hint: str, bounds: Bounds = design.FITTING_BOUNDS
) -> Count:
    return Count(
        name,
        label,
        minimum=bounds.minimum,
        maximum=bounds.maximum,
        unit_aliases=("missiles",),
        hint=hint,
        group=MORE_OPTIONS_GROUP,
        is_user_supplied=True,
        shared_key=name,
    )


TURRETS = _create_fitting_field(design.TURRETS, "1")
LAUNCHERS = Count(
    "launchers",
    "Launchers per turret",
    "3",
    maximum=design.FITTING_BOUNDS.maximum,
    shared_key="turret-launchers",
)
RELOADERS = _create_fitting_field(
    design.RELOADERS, bounds=design.SPARE_BOUNDS, hint="In the whole ship"
)
CARGO = _create_fitting_field(design.CARGO, bounds=design.SPARE_BOUNDS)
FITTINGS = (
    TURRETS,
    _create_fitting_field(design.BARBETTES),
    _create_fitting_field(design.SMALL_BAYS),
    _create_fitting_field(design.LARGE_BAYS),
    _create_fitting_field(design.SMALL_MAGAZINES),
    _create_fitting_field(design.LARGE_MAGAZINES),
    _create_fitting_field(design.CRADLES, bounds=design.SPARE_BOUNDS, hint="In the whole ship"),
    RELOADERS,
    CARGO,
)
RESTOCKER = Choice(
    "restocker",
    "SS3 turrets restocked by",
    {"gunner": "The gunner", "crew": "Other crew"},
    "gunner",
    group=MORE_OPTIONS_GROUP,
    shared_key="restocker",
)
USER_FIGURES: dict[str, Field[Any]] = {
    "rate": _create_user_count_field(
        "rate",
        "Missiles a mount fires each turn",
        "For Brilliant Lances, T4 and GURPS",
        design.RATE_BOUNDS,
    ),
    "missile_kg": PositiveNumber(
        "missile-kg",
        "SS3 missile's mass",
        maximum=design.MISSILE_KG_BOUNDS.maximum,
        unit="kg",
        group=MORE_OPTIONS_GROUP,
        is_user_supplied=True,
        shared_key="missile-kg",
    ),
    "missile_m3": PositiveNumber(
        "missile-m3",
        "FF&S missile's volume",
        maximum=design.MISSILE_M3_BOUNDS.maximum,
        unit="m³",
        group=MORE_OPTIONS_GROUP,
        is_user_supplied=True,
        shared_key="missile-m3",
    ),
    "bay_round": _create_user_count_field(
        "bay-round",
        "MegaTraveller bay's battery-round",
        "Missiles that a bay fires at once",
        design.BAY_ROUND_BOUNDS,
    ),
    "t4_turret": _create_user_count_field(
        "t4-turret", "T4 missiles per turret", "From the book's turret table"
    ),
    "t4_bay": _create_user_count_field("t4-bay", "T4 missiles per bay", "Launchers × reloads"),
}
SHIP_FIELDS: Sequence[Field[Any]] = (
    TURRETS,
    LAUNCHERS,
    *FITTINGS[1:],
    RESTOCKER,
    *USER_FIGURES.values(),
)


def read_fittings(context: CalculationContext, editions: Sequence[Edition]) -> Fittings:
    """A fitting that `editions` do not count is still read if given, to report it as omitted."""
    counts, launchers_per_turret = {}, 0
    for field in FITTINGS:
        is_counted = any(field.name in edition.counted_fittings for edition in editions)
        if is_counted or context.inputs.is_changed(field.name):
            counts[field.name] = context[field]
    if counts.get(design.TURRETS) and any(edition.counts_launchers for edition in editions):
        launchers_per_turret = context[LAUNCHERS]
    return design.create_fittings(counts, launchers_per_turret)


def read_design(
    context: CalculationContext, edition_id: EditionId, fittings: Fittings
) -> tuple[ShipDesign, Inventory]:
    """Computing the inventory validates the design against the edition's limits."""
    edition = EDITIONS[edition_id]
    figures: dict[str, Any] = {
        name: context.get_optional(USER_FIGURES[name]) for name in edition.user_figure_names
    }
    if design.RELOADERS in edition.counted_fittings:
        with context.attribute_errors_to(RELOADERS):
            check_reloaders(fittings.reloaders, fittings.turrets * fittings.launchers_per_turret)
    crew_restocks = _can_restock(edition, fittings) and context[RESTOCKER] == "crew"
    ship = ShipDesign(edition_id, fittings, UserFigures(**figures), crew_restocks)
    with context.attribute_errors_to(LAUNCHERS):
        return ship, compute_inventory(context.rules, ship)


def format_ship_inputs(ship: ShipDesign) -> dict[str, str]:
    """The inverse of `read_fittings` and `read_design`."""
    edition, fittings = EDITIONS[ship.edition], ship.fittings
    texts = {
        kind: str(fittings.get_count(kind))
        for kind in design.FITTING_KINDS
        if kind in edition.counted_fittings or fittings.get_count(kind)
    }
    if fittings.turrets and edition.counts_launchers:
        texts[LAUNCHERS.name] = str(fittings.launchers_per_turret)
    if _can_restock(edition, fittings):
        texts[RESTOCKER.name] = format_restocker(ship)
    figures = ship.user_figures._asdict()
    return texts | format_inputs({USER_FIGURES[name].name: figures[name] for name in figures})


def format_restocker(ship: ShipDesign) -> str:
    return "crew" if ship.crew_restocks else "gunner"


def _can_restock(edition: Edition, fittings: Fittings) -> bool:
    return edition.has_restocking and fittings.turrets > 0 and fittings.cargo > 0
