"""One ship under every edition."""

from collections.abc import Sequence
from typing import cast

from calc.forms.context import CalculationContext
from calc.games.magazines.fields import LAUNCHERS, read_design, read_fittings
from calc.games.magazines.presenters.capacity import (
    create_headline,
    format_fitting_labels,
    list_stock_notes,
)
from calc.games.magazines.rules.design import EditionId, ShipDesign
from calc.games.magazines.rules.editions import EDITIONS, Inventory
from calc.results import CalculatorLink, Datum, Grid, Result, Value
from calc.text.errors import InputError
from calc.text.formatting import format_count, format_number

HEADERS = (
    *("Edition", "Ready", "Stored", "Total", "Not counted", "Turns of fire"),
    *("Reloading", "Space", "Cost, Cr", "Notes"),
)
EMPTY_CELL = "—"


def compare_editions(context: CalculationContext) -> Result:
    fittings = read_fittings(context, list(EDITIONS.values()))
    headlines, rows, links = [], list[list[Datum]](), list[CalculatorLink | None]()
    for edition in context.rules.list_rows("editions"):
        try:
            design, inventory = read_design(context, cast(EditionId, edition.key), fittings)
        except InputError as error:
            # Only the launcher limit differs by edition, so any other error ends the comparison.
            if error.field != LAUNCHERS.name:
                raise
            rows.append([edition.label, *(EMPTY_CELL for _ in HEADERS[2:]), error.message])
            links.append(None)
        else:
            headlines.append(create_headline(inventory))
            rows.append([edition.label, *_create_cells(design, inventory)])
            links.append(
                context.create_link(edition.label, "magazine-capacity", {"edition": edition.key})
            )
    ranges = [_create_range_value(values) for values in zip(*headlines, strict=True)]
    if any(map(_is_partial, rows)):
        caveat = "some are partial"
        ranges = [value._replace(caveat=caveat) if value.datum else value for value in ranges]
    return Result(ranges, visualizations=[Grid("This ship in each edition", HEADERS, rows, links)])


def _is_partial(row: Sequence[Datum]) -> bool:
    cells = dict(zip(HEADERS, row, strict=True))
    return cells["Total"] is not None and cells["Not counted"] != EMPTY_CELL


def _create_cells(design: ShipDesign, inventory: Inventory) -> list[Datum]:
    stock, fire = inventory.stock, inventory.fire
    turns: Datum = fire.firing_turns if fire else None
    if fire and fire.lost_turns:
        lost_turns = format_count(fire.lost_turns, "turn")
        turns = f"{format_number(fire.firing_turns)}, plus {lost_turns} reloading"
    omitted_labels = format_fitting_labels(inventory.omitted_storage) or EMPTY_CELL
    notes = " ".join(list_stock_notes(design, inventory)) or EMPTY_CELL
    return [
        *(stock.ready, stock.stored, stock.total, omitted_labels, turns),
        *(stock.reload, stock.space, stock.cost, notes),
    ]


def _create_range_value(values: Sequence[Value]) -> Value:
    name, label = values[0].name, values[0].label
    stated = [value.datum for value in values if isinstance(value.datum, int)]
    if not stated:
        return Value(name, label, None)
    minimum, maximum = min(stated), max(stated)
    return Value(
        name,
        label,
        f"{minimum:,} to {maximum:,}",
        text=f"{maximum:,}" if minimum == maximum else "",
    )
