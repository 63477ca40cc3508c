"""What a side's page and snapshot show in Phase World."""

from collections.abc import Iterable, Sequence

from calc.combat.handout_presenter import HandoutPresenter
from calc.combat.row_labels import RowLabels
from calc.combat.rule_selection import RuleSelection
from calc.games.phaseworld.combat.emitters import get_part_type
from calc.games.phaseworld.combat.state import MissileFlight, Ship, ShipState
from calc.games.phaseworld.presenters.labels import format_store_label
from calc.games.phaseworld.rules import warheads
from calc.games.phaseworld.rules.design import CustomWarhead, Emitter, MissileType, ShipDesign
from calc.games.phaseworld.rules.flight import compute_micro_drive
from calc.games.phaseworld.rules.variants import ENERGY, FAILURES, K_HEX_DICE, STRIKE_ROLLS
from calc.text.formatting import format_number

# By the table of a warhead or an emitter: the constants that only its missiles use.
CONSTANT_NAMES = {
    "anti-matter": ("air-radius",),
    "gravity": ("hold-tons", "tear-free", "wide-tons", "reset-time"),
    "x-ray": ("beam-air", "beam-space"),
    "tachyon": ("beam-air", "beam-space", "tachyon-cost"),
    "decoys": ("first-decoy", "further-decoy"),
    "jammers": ("jammed-skill", "jammed-range"),
}


class PhaseWorldHandoutPresenter(HandoutPresenter[ShipDesign, ShipState, MissileFlight]):
    general_table_ids = ("unpowered",)
    general_variant_names = (FAILURES.name, STRIKE_ROLLS.name, ENERGY.name)

    def list_unit_missiles(self, unit: Ship) -> Iterable[MissileType]:
        return [store.missile_type for store in unit.design.stores]

    def list_flight_missiles(self, flight: MissileFlight) -> Iterable[MissileType]:
        return [flight.missile_type]

    def format_missile_name(self, missile: MissileType, labels: RowLabels) -> str:
        return format_store_label(missile, labels)

    def list_missile_figures(self, missile: MissileType, selection: RuleSelection) -> Sequence[str]:
        figures = _list_payload_figures(missile, selection)
        if missile.is_ftl:
            selection.include_rule("ftl-figures")
            selection.include_rule("ftl-facing")
            figures += selection.format_constants("ftl-fuel", "ftl-top-speed")
        elif missile.micro:
            selection.include_constants("micro-thrust", "micro-range")
            miles = compute_micro_drive(selection.rules, missile.micro).powered_range
            figures.append(f"Range in space: {format_number(miles)} miles")
        else:
            selection.include_rule("ground-launch", missile.missile)
            figures += selection.format_row("performance", missile.missile, "space", "air")
        if missile.guidance:
            figures += selection.format_row(
                "guidance", missile.guidance, "strike", "dodge", "space"
            )
        return figures

    def include_unit_rules(self, unit: Ship, selection: RuleSelection) -> None:
        selection.include_constants("turn", "edge-of-space", "failure", "dodge-tons")

    def describe_visible_damage(self, unit: Ship) -> str:
        damage = unit.design.hull - unit.state.hull
        return f"{damage:,} M.D. to the hull" if damage else ""

    def create_public_state(self, unit: Ship) -> ShipState:
        """Only whether it is destroyed."""
        return ShipState(hull=min(unit.state.hull, 1), pools=(), stock=())


def _list_payload_figures(missile: MissileType, selection: RuleSelection) -> list[str]:
    payload = missile.payload
    if isinstance(payload, CustomWarhead):
        return [f"Mega-Damage: {payload.dice}"]
    if isinstance(payload, Emitter):
        if payload.kind == "probes":
            selection.include_constants("probe-self-destruct")
            return [
                f"{row.label}, {figure}"
                for table_id in ("probe-detection", "probe-endurance")
                for row in selection.rules.list_rows(table_id)
                for figure in selection.format_row(table_id, row.key)
            ]
        if payload.carrier:
            part_type = get_part_type(selection.rules, missile)
            figures = selection.format_row("carriers", payload.carrier)
            return figures + _list_payload_figures(part_type, selection)
        selection.include_constants(*CONSTANT_NAMES[payload.kind])
        return selection.format_row(payload.kind, missile.missile)
    row = warheads.find_row(selection.rules, payload.key)
    selection.include_constants(*CONSTANT_NAMES.get(row.table_id, ()))
    if row.table_id == "k-hex":
        selection.include_variants(K_HEX_DICE.name)
    figures = selection.format_row(row.table_id, row.key, "damage", "radius", "mdc")
    if beams_row := warheads.find_beams_row(selection.rules, payload.key):
        beam_figures = selection.format_row(row.table_id, beams_row.key, "count", "damage")
        figures.append(f"Beams ({', '.join(beam_figures)})")
    return figures


HANDOUT_PRESENTER = PhaseWorldHandoutPresenter()
