from collections.abc import Mapping
from typing import cast

from calc.forms.calculator import Calculator
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, create_row_options
from calc.games.magazines.calculators._side_by_side import compare_editions
from calc.games.magazines.fields import SHIP_FIELDS, read_design, read_fittings
from calc.games.magazines.presenters.capacity import (
    add_omission_caveat,
    create_headline,
    list_omission_notes,
    list_stock_notes,
)
from calc.games.magazines.rules.design import FITTING_LABELS, EditionId
from calc.games.magazines.rules.editions import EDITIONS, Inventory
from calc.games.magazines.rules.fire import FiringCycle, SustainedFire
from calc.games.magazines.rules.stocks import Battery
from calc.results import Grid, Result, Value, create_money_value
from calc.rules.tables import Game
from calc.text.arithmetic import Exact
from calc.text.formatting import format_count


def get_edition_options(game: Game) -> Mapping[str, str]:
    return {"all": "All, side by side", **create_row_options("editions")(game)}


EDITION = Choice(
    "edition",
    "Edition",
    get_edition_options,
    "all",
    aliases={"fire fusion and steel": "ffs", "special supplement 3": "ss3", "mt": "megatraveller"},
    shared_key="edition",
)
EDITION.overview_option = "all"
# The label and unit of each figure that only some editions have.
OPTIONAL_VALUES = {
    "reload_turns": ("Turns to reload a mount", ""),
    "fires_while_reloading": ("Fires while reloading", ""),
    "mass_kg": ("Mass of missiles", "kg"),
    "fits_rack": ("Fits a rack", ""),
    "packed_kg": ("Missile and container", "kg"),
    "deadfall_bombards": ("Deadfall bay bombards", ""),
    "deadfall_fights": ("Deadfall bay fights", ""),
    "per_turn": ("Missiles fired per turn", ""),
    "turret_warhead_cm": ("Warhead from a turret", "cm"),
    "bay_warhead_cm": ("Warhead from a bay", "cm"),
    "per_round": ("Missiles per round of fire", ""),
    "magazine_rounds": ("Rounds in magazines", ""),
    "left_over": ("Missiles left over in magazines", ""),
    "tubes": ("Launch tubes", ""),
    "short_tons": ("Weight of missiles", "short tons"),
}


def solve(context: CalculationContext) -> Result:
    if context[EDITION] == "all":
        return compare_editions(context)
    edition = cast(EditionId, context[EDITION])
    design, inventory = read_design(context, edition, read_fittings(context, [EDITIONS[edition]]))
    notes = [*list_stock_notes(design, inventory), *list_omission_notes(inventory)]
    details, visualizations, links = _create_details(inventory), [], []
    if fire := inventory.fire:
        details = [*_create_gap_values(fire), *details]
        rows = [
            _create_cycle_row(battery, cycle, fire.firing_turns) for battery, cycle in fire.cycles
        ]
        visualizations.append(
            Grid("How each mount fires", ("Mounts", "Missiles a turn, each", "Fire and gaps"), rows)
        )
    if edition == "hg1":
        links.append(context.create_link("Size a High Guard magazine", "high-guard-magazine"))
    links.append(context.create_link("See every edition", "magazine-capacity", {"edition": "all"}))
    return Result(
        create_headline(inventory), details, notes, visualizations, links, is_unit_design=True
    )


def _create_details(inventory: Inventory) -> list[Value]:
    stock = inventory.stock
    sums = [
        Value("space", "Space", stock.space),
        create_money_value("cost", "Cost", stock.cost, "Cr"),
        *(_create_optional_value(name, amount) for name, amount in stock.weights.items()),
    ]
    firepower = [_create_optional_value(name, amount) for name, amount in stock.firepower.items()]
    return [
        Value("reload", "Reloading", stock.reload),
        *(_create_optional_value(name, datum) for name, datum in stock.properties.items()),
        *(add_omission_caveat(value, inventory.omitted_mounts) for value in firepower),
        *(add_omission_caveat(value, inventory.omitted_storage) for value in sums),
    ]


def _create_optional_value(name: str, datum: Exact | bool | None) -> Value:
    label, unit = OPTIONAL_VALUES[name]
    return Value(name, label, datum, unit)


def _create_gap_values(fire: SustainedFire) -> list[Value]:
    return [
        Value("turns_lost", "Turns lost to reloading", fire.lost_turns),
        Value("unfired", "Missiles left after those turns", fire.unfired_count),
    ]


def _create_cycle_row(battery: Battery, cycle: FiringCycle, turns: int) -> tuple[str, int, str]:
    initial_turns = format_count(cycle.count_turns_to_fire(cycle.initial_load), "turn")
    if not cycle.count_gaps(turns):
        pattern = f"Fires for {initial_turns} on what is loaded."
    elif cycle.gap_turns is None:
        pattern = f"Fires for {initial_turns}, then draws on the magazines."
    elif not cycle.gap_turns:
        pattern = f"Fires for {format_count(turns, 'turn')} with no gap."
    else:
        gap_count = cycle.count_gaps(turns)
        refill_turns = format_count(cycle.count_turns_to_fire(cycle.refill_load), "turn")
        pattern = (
            f"Fires for {initial_turns}. Then {format_count(gap_count, 'gap')} of "
            f"{format_count(cycle.gap_turns, 'turn')}, "
            f"with up to {refill_turns} of fire after each."
        )
    mounts = f"{FITTING_LABELS[battery.mount.kind]} ({battery.mount_count:,})"
    return mounts, min(cycle.shots_per_turn, cycle.initial_load or cycle.shots_per_turn), pattern


CALCULATOR = Calculator(
    title="Magazine capacity",
    summary="One ship's ready and stored missiles and its turns of fire, in any of ten editions.",
    rule="index#count-a-ships-missiles",
    fields=(EDITION, *SHIP_FIELDS),
    solve=solve,
    example={"edition": "ss3", "turrets": "2"},
    question="How many missiles does my ship carry, and how long can it keep firing?",
)
