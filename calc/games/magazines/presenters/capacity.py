"""A ship's inventory as values, for the capacity calculator and a fight's add form."""

from collections.abc import Sequence

from calc.games.magazines.rules.design import FITTING_LABELS, ShipDesign
from calc.games.magazines.rules.editions import EDITIONS, Inventory
from calc.results import Value
from calc.text.formatting import format_count


def format_fitting_labels(kinds: Sequence[str]) -> str:
    return ", ".join(FITTING_LABELS[kind] for kind in kinds)


def list_omission_notes(inventory: Inventory) -> list[str]:
    if not inventory.omitted_fittings:
        return []
    return [f"Not counted in this edition: {format_fitting_labels(inventory.omitted_fittings)}."]


def add_omission_caveat(value: Value, kinds: Sequence[str]) -> Value:
    if value.datum is None or not kinds:
        return value
    caveats = [value.caveat, f"leaves out {format_fitting_labels(kinds).lower()}"]
    return value._replace(caveat="; ".join(filter(None, caveats)))


def create_headline(inventory: Inventory) -> list[Value]:
    stock, fire, omitted_storage = inventory.stock, inventory.fire, inventory.omitted_storage
    turns = Value("turns_of_fire", "Turns of fire", fire.firing_turns if fire else None)
    if fire and fire.lost_turns:
        turns = turns._replace(caveat=f"plus {format_count(fire.lost_turns, 'turn')} reloading")
    return [
        add_omission_caveat(Value("total", "Total missiles", stock.total), omitted_storage),
        add_omission_caveat(Value("ready", "Ready to fire", stock.ready), inventory.omitted_mounts),
        add_omission_caveat(Value("stored", "Stored", stock.stored), omitted_storage),
        add_omission_caveat(turns, omitted_storage),
    ]


def list_stock_notes(design: ShipDesign, inventory: Inventory) -> list[str]:
    notes = list(inventory.stock.notes)
    uses_rate = "rate" in EDITIONS[design.edition].user_figure_names
    has_missiles = inventory.batteries and inventory.stock.total
    if uses_rate and design.user_figures.rate is None and has_missiles:
        notes.append("For turns of fire, give a mount's missiles each turn under More options.")
    return notes
