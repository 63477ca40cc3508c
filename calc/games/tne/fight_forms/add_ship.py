"""A ship's design as a form."""

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Count, Flag, Name, Number, Rows
from calc.forms.fights.definition import AddUnitForm
from calc.forms.inputs import format_inputs, format_rows
from calc.games.tne.combat.model import MODEL
from calc.games.tne.fields import shot
from calc.games.tne.fields.shot import DIRECTOR, MAJOR_HIT, SHIELD, TL, WARHEAD
from calc.games.tne.rules import design as bounds
from calc.games.tne.rules.design import MissileLoad, ShipDesign
from calc.games.tne.rules.missiles import (
    BOMBS,
    KINETIC,
    LASER,
    NUCLEAR,
    Missile,
    StockStatistics,
    get_effect,
)
from calc.games.tne.rules.mounts import has_mount_table
from calc.rules.rule_set import RuleSet

MAX_MOUNT_COUNT = bounds.MOUNT_COUNT_BOUNDS.maximum
NAME = Name("name", "Name", "Ship")
TONS = Number("tons", "Size", shot.TONS.default, maximum=bounds.TONS_BOUNDS.maximum, unit="tons")
G = Count("g", "G rating", shot.TARGET_G.default, maximum=bounds.G_BOUNDS.maximum)
MICRO = Flag("micro", "Micro or Sub-Micro craft", "no", group=MORE_OPTIONS_GROUP)
MISSILE = shot.create_missile_field(KINETIC, NUCLEAR, LASER, BOMBS)
STOCK = shot.create_stock_fields()
TURRETS = Count("turrets", "Turrets loaded", "1", maximum=MAX_MOUNT_COUNT)
BARBETTES = Count("barbettes", "Barbettes loaded", "0", maximum=MAX_MOUNT_COUNT)
SPARES = Count("cargo", "Spares in cargo", "0", maximum=bounds.CARGO_BOUNDS.maximum)
CARRIED = Count("cargo", "Missiles carried", "0", maximum=bounds.CARGO_BOUNDS.maximum)


class AddShipForm(AddUnitForm[ShipDesign]):
    label = "Add a ship"
    model = MODEL
    name_field = NAME

    def declare_fields(self, rules: RuleSet) -> None:
        # Every edition has the same input names, so one example serves. Unread ones are hidden.
        self.cargo_field = SPARES if has_mount_table(rules) else CARRIED
        row_fields = (MISSILE, WARHEAD, TURRETS, BARBETTES, self.cargo_field)
        core_book_fields = (STOCK.g_turns, STOCK.damage, DIRECTOR, MAJOR_HIT)
        self.fields = (NAME, TONS, G, TL, *row_fields, SHIELD, *core_book_fields, MICRO)
        self.rows = Rows("missile type", row_fields)

    def read_design(self, context: CalculationContext, edited: ShipDesign | None) -> ShipDesign:
        tons, g, is_micro = shot.read_tons(context, TONS), context[G], context[MICRO]
        has_mounts = has_mount_table(context.rules)
        if edited and edited.loads:  # it may come from another edition
            has_mounts = not edited.is_cargo_ready
        loads = self._read_loads(context, has_mounts=has_mounts)
        director, major_hit = context[DIRECTOR], context.get(MAJOR_HIT, 0)
        is_cargo_ready = bool(loads) and not has_mounts
        return ShipDesign(tons, g, is_micro, director, major_hit, loads, is_cargo_ready)

    def format_design(self, design: ShipDesign, rules: RuleSet) -> dict[str, str]:
        values = {
            TONS.name: design.tons,
            G.name: design.g,
            MICRO.name: design.is_micro,
            DIRECTOR.name: design.director,
            MAJOR_HIT.name: design.major_hit or None,
            TURRETS.name: 0,
        }
        rows = []
        for missile, cargo, turrets, barbettes in design.loads:
            counts = {SPARES.name: cargo, TURRETS.name: turrets, BARBETTES.name: barbettes}
            rows.append(
                {MISSILE.name: missile.kind, WARHEAD.name: missile.warhead or None} | counts
            )
            if missile.is_shielded:
                values[SHIELD.name] = True
            if missile.tl is None:
                values[STOCK.g_turns.name] = missile.stock.g_turns
                values[STOCK.damage.name] = missile.stock.damage
            else:
                values[TL.name] = missile.tl
        return format_inputs(values) | format_rows(rows)

    def _read_loads(
        self, context: CalculationContext, *, has_mounts: bool
    ) -> tuple[MissileLoad, ...]:
        loads, free_count = [], MAX_MOUNT_COUNT
        for row in context.list_row_contexts():
            kind, mount_counts = row[MISSILE], []
            for field in (TURRETS, BARBETTES) if has_mounts else ():
                if row[field] > free_count:
                    limit = f"A ship may have {MAX_MOUNT_COUNT} mounts in all."
                    raise row.create_input_error(field, f"{limit} Enter {free_count} at most.")
                free_count -= row[field]
                mount_counts.append(row[field])
            if row[self.cargo_field] or any(mount_counts):
                missile = _read_missile(row, kind)
                loads.append(MissileLoad(missile, row[self.cargo_field], *mount_counts))
        return tuple(loads)


def _read_missile(row: CalculationContext, kind: str) -> Missile:
    if get_effect(row.rules, kind) != LASER:
        return shot.read_missile(row, kind)
    row.rules.cite_ruling("T25")
    g_turns, damage = row.get_optional(STOCK.g_turns), row.get_optional(STOCK.damage)
    if g_turns is None:
        raise row.create_input_error(STOCK.g_turns, "Enter its G-turns, from the core book.")
    return Missile(kind, stock=StockStatistics(g_turns=g_turns, damage=damage))
