"""What a side's page and snapshot show in TNE."""

from collections.abc import Iterable, Sequence

from calc.combat.handout_presenter import HandoutPresenter
from calc.combat.row_labels import RowLabels
from calc.combat.rule_selection import RuleSelection
from calc.games.tne.combat.state import MissileFlight, Ship, ShipState
from calc.games.tne.rules import kinetic, missiles, nuclear, variants
from calc.games.tne.rules.design import ShipDesign
from calc.games.tne.rules.missiles import Missile
from calc.games.tne.rules.mounts import MOUNT_TABLE
from calc.text.formatting import format_count

NUCLEAR_TABLE_IDS = ("bursts", "xray-concussion", "dose-effects", "hull-shielding")


class TneHandoutPresenter(HandoutPresenter[ShipDesign, ShipState, MissileFlight]):
    general_table_ids = (
        *("defence-figures", "difficulty", "ladder", "launch-figures"),
        *("short-range-velocity", "time-to-impact"),
    )
    general_variant_names = ("high-speed-rule", "short-range", "velocity")
    has_public_salvo_details = True

    def list_unit_missiles(self, unit: Ship) -> Iterable[Missile]:
        return unit.design.missiles

    def list_flight_missiles(self, flight: MissileFlight) -> Iterable[Missile]:
        return [flight.missile]

    def format_missile_name(self, missile: Missile, labels: RowLabels) -> str:
        name = labels.get_label("traits", missile.kind)
        if missile.warhead:
            name += f" {labels.get_label('warhead-prices', missile.warhead)}"
        return name if missile.tl is None else f"{name}, TL {missile.tl}"

    def list_missile_figures(self, missile: Missile, selection: RuleSelection) -> Sequence[str]:
        rules = selection.rules
        if model := missiles.find_model(rules, missile):
            figures = selection.format_row(model.table_id, model.key, "g-turns", "surface")
        else:
            entered = {"G-turns": missile.stock.g_turns, "Damage": missile.stock.damage}
            figures = [f"{label}: {value:,}" for label, value in entered.items() if value]
        figures += selection.format_row("traits", missile.kind, "shift", "hits", "anti-missile")
        effect = missiles.get_effect(rules, missile.kind)
        if effect == missiles.BOMBS:
            selection.include_constants("designation-ceiling", "bomb-spread")
        if model and "surface" in model.cells:
            selection.include_constants("concussion-share")
        if rules.get_row("traits", missile.kind).get_flag("barrage"):
            selection.include_constants("burst-rounds", "burst-square", "burst-radius")
        if effect == missiles.KINETIC:
            figures.append(_format_kinetic_damage(missile, selection))
        if missile.warhead:
            figures += selection.format_row(nuclear.TABLE, missile.warhead, "physical", "xray")
            selection.include_variants(variants.TONNAGE_ROW.name)
            selection.include_rule("warhead-prices", missile.warhead)
            for table_id in NUCLEAR_TABLE_IDS:
                selection.include_rule(table_id)
        return figures

    def include_unit_rules(self, unit: Ship, selection: RuleSelection) -> None:
        for mount in unit.state.mounts:
            selection.include_rule(MOUNT_TABLE, mount.kind)

    def describe_visible_damage(self, unit: Ship) -> str:
        state = unit.state
        if not (state.hit_count or state.damage):
            return ""
        return f"{format_count(state.hit_count, 'hit')} taken, {state.damage:,} damage"


def _format_kinetic_damage(missile: Missile, selection: RuleSelection) -> str:
    rules = selection.rules
    column = kinetic.get_damage_column(rules, missile.kind)
    selection.include_rule(kinetic.TABLE, column=column)
    selection.include_variants("between-rows", "beyond-table")
    if column == "KE(HE)":
        selection.include_variants(variants.KE_HE_CELL.name)
    if kinetic.is_cratering(rules, missile.kind):
        selection.include_rule("direct-kill")
        selection.include_variants(variants.KILL_LIMIT.name)
    entries = [
        f"{row.get_integer(column):,}\N{NO-BREAK SPACE}at\N{NO-BREAK SPACE}{row.label}"
        for row in rules.list_rows(kinetic.TABLE)
    ]
    return f"Damage by closing speed: {'; '.join(entries)}"


HANDOUT_PRESENTER = TneHandoutPresenter()
