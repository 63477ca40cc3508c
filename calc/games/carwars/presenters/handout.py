"""What a side's page and snapshot show in Car Wars."""

from collections.abc import Iterable, Sequence

from calc.combat.handout_presenter import HandoutPresenter
from calc.combat.row_labels import RowLabels
from calc.combat.rule_selection import RuleSelection
from calc.games.carwars.combat.flights import Flight
from calc.games.carwars.combat.state import Combatant, UnitState
from calc.games.carwars.presenters.labels import format_missile_label
from calc.games.carwars.rules.design import (
    BallisticMissile,
    CruiseMissile,
    Missile,
    UnitDesign,
    list_loads,
)
from calc.games.carwars.rules.variants import BREAK_UP, LOWEST_ROLL, NEAR_HITS, PEDESTRIAN_RING
from calc.games.carwars.rules.warheads import get_effect

BLAST_TABLE_IDS = {"rings": "he-rings", "area": "area-warheads"}
SPECIAL_WARHEAD_COLUMNS = {"nuclear": ("rating",), "gas": ("width", "length")}


class CarWarsHandoutPresenter(HandoutPresenter[UnitDesign, UnitState, Flight]):
    general_table_ids = ("shoot-down", "jamming")
    general_variant_names = (LOWEST_ROLL.name, BREAK_UP.name)

    def list_unit_missiles(self, unit: Combatant) -> Iterable[Missile]:
        return [load.missile for load in list_loads(unit.design)]

    def list_flight_missiles(self, flight: Flight) -> Iterable[Missile]:
        return [flight.missile]

    def format_missile_name(self, missile: Missile, labels: RowLabels) -> str:
        return format_missile_label(missile, labels)

    def list_missile_figures(self, missile: Missile, selection: RuleSelection) -> Sequence[str]:
        if missile.kind == "cruise":
            return _list_cruise_figures(missile, selection)
        return _list_ballistic_figures(missile, selection)

    def describe_visible_damage(self, unit: Combatant) -> str:
        """One total, because a facing that is penetrated would give away its armour."""
        design, state = unit.design, unit.state
        if design.kind == "pedestrian":
            damage = design.dp - state.dp
        else:
            damage = sum(design.armour) - sum(state.armour.values())
            damage += sum(state.penetration.values())
        return f"{damage:,} damage taken" if damage else ""


def _list_cruise_figures(missile: CruiseMissile, selection: RuleSelection) -> list[str]:
    selection.include_rule("attack-figures")
    selection.include_rule("warheads", missile.warhead)
    columns = ("min-range", "max-range", "speed", "dp", "armour")
    figures = selection.format_constants("cruise-to-hit")
    figures += selection.format_row("cruise", missile.model, *columns)
    effect = get_effect(selection.rules, missile.warhead)
    if effect in BLAST_TABLE_IDS:
        table_id = BLAST_TABLE_IDS[effect]
        for row in selection.rules.filter_rows(
            table_id, missile=missile.model, load=missile.warhead
        ):
            figures += selection.format_row(table_id, row.key)
        if effect == "rings":
            selection.include_variants(PEDESTRIAN_RING.name)
    elif effect in SPECIAL_WARHEAD_COLUMNS:
        columns_of_effect = SPECIAL_WARHEAD_COLUMNS[effect]
        figures += selection.format_row("special-warheads", missile.model, *columns_of_effect)
    else:
        figures += selection.format_constants("ew-skill", "ew-decoys")
    return figures


def _list_ballistic_figures(missile: BallisticMissile, selection: RuleSelection) -> list[str]:
    selection.include_rule("ballistic-figures")
    selection.include_variants(NEAR_HITS.name)
    return [
        *selection.format_constants("ballistic-to-hit", "ballistic-speed", "decoys"),
        *selection.format_row("ballistic", missile.model, "range", "dp"),
        *selection.format_row("payload", missile.model, "rating", "radius"),
    ]


HANDOUT_PRESENTER = CarWarsHandoutPresenter()
