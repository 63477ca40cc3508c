"""What a side's page and snapshot show in Full Thrust."""

from collections.abc import Iterable, Sequence

from calc.combat.handout_presenter import HandoutPresenter
from calc.combat.handouts import MissileStatistics
from calc.combat.row_labels import RowLabels
from calc.combat.rule_selection import RuleSelection
from calc.games.fullthrust.combat.state import MissileFlight, Ship, ShipState
from calc.games.fullthrust.rules.design import ShipDesign
from calc.games.fullthrust.rules.variants import FIGHTER_DICE, LAUNCH
from calc.text.formatting import format_count


class FullThrustHandoutPresenter(HandoutPresenter[ShipDesign, ShipState, MissileFlight]):
    general_table_ids = ("movement", "phases")
    general_variant_names = (FIGHTER_DICE.name, LAUNCH.name)
    has_public_salvo_details = True

    def list_unit_missiles(self, unit: Ship) -> Iterable[str]:
        return [*unit.state.racks, *unit.state.magazine]

    def list_flight_missiles(self, flight: MissileFlight) -> Iterable[str]:
        return [flight.missile]

    def format_missile_name(self, missile: str, labels: RowLabels) -> str:
        return labels.get_label("missiles", missile)

    def list_missile_figures(self, missile: str, selection: RuleSelection) -> Sequence[str]:
        figures = selection.format_row("missiles", missile)
        if not selection.rules.get_row("missiles", missile).has_value("damage"):
            figures += selection.format_constants("emp-roll", "emp-divisor", "emp-cap")
        return figures

    def include_unit_rules(self, unit: Ship, selection: RuleSelection) -> None:
        selection.include_constants("move-cost", "defence-die", "armour-share")
        for defence, _ in unit.design.defences:
            selection.include_rule("defences", defence)

    def describe_shared_figures(self, selection: RuleSelection) -> Sequence[MissileStatistics]:
        return [
            MissileStatistics(row.label, selection.format_row("movement", row.key))
            for row in selection.rules.list_rows("movement")
        ]

    def describe_visible_damage(self, unit: Ship) -> str:
        lost_count = unit.design.hull - unit.state.hull
        return f"{format_count(lost_count, 'hull point')} lost" if lost_count else ""


HANDOUT_PRESENTER = FullThrustHandoutPresenter()
