"""The forms that add a ship, add to its design, and set its speed."""

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, Name, Rows, create_row_options
from calc.forms.fights.definition import AddUnitForm
from calc.forms.fights.form import CommandForm, Report
from calc.games.phaseworld.combat.model import MODEL
from calc.games.phaseworld.combat.ship import (
    Refit,
    SetSpeed,
    SpeedChange,
    check_speed,
    will_tear_free,
)
from calc.games.phaseworld.combat.state import Fight, Ship
from calc.games.phaseworld.fields import IMPERVIOUS, MAX_FTL_SPEED, create_strike_number_field
from calc.games.phaseworld.fight_forms import stores
from calc.games.phaseworld.fight_forms.pools import (
    POOL_MDC,
    POOL_NAME,
    PoolChoice,
    PoolList,
    check_pools,
    create_mdc_field,
)
from calc.games.phaseworld.rules.design import LAUNCHER_BOUNDS, TONS_BOUNDS, DamagePool, ShipDesign
from calc.results import Result, Value
from calc.rules.rule_set import RuleSet
from calc.text.formatting import format_count

NAME = Name("name", "Name", "Ship")
HULL = create_mdc_field("hull", "Hull", "10,000")
SHIELDS = create_mdc_field("shields", "Shields", "0", 0, "Add others under More options")
OTHER_POOLS = PoolList(
    "pools",
    "Other shields or pools",
    hint="Such as Front shield: 1,000; Rear shield: 500",
    group=MORE_OPTIONS_GROUP,
)
TONS = Count(
    "tons",
    "Weight",
    "100,000",
    minimum=TONS_BOUNDS.minimum,
    maximum=TONS_BOUNDS.maximum,
    unit="tons",
)
LAUNCHERS = Count("launchers", "Can launch each turn", "4", maximum=LAUNCHER_BOUNDS.maximum)
STRIKE_NUMBER = create_strike_number_field("5")
TARGET_KIND = Choice(
    "kind",
    "As an unpowered missile's target",
    create_row_options("unpowered"),
    "ship",
    group=MORE_OPTIONS_GROUP,
)


class AddShipForm(AddUnitForm[ShipDesign]):
    """The Shields input is a first pool that has the input's label as its name."""

    label = "Add a ship"
    model = MODEL
    name_field = NAME

    def declare_fields(self, rules: RuleSet) -> None:
        ship_fields = (NAME, HULL, SHIELDS, TONS, LAUNCHERS, STRIKE_NUMBER)
        self.fields = (*ship_fields, *stores.FIELDS, OTHER_POOLS, TARGET_KIND, IMPERVIOUS)
        self.rows = stores.ROWS
        if ships := list(self.fight.units.values()):
            self.defaults = {STRIKE_NUMBER.name: str(ships[-1].design.strike_number)}

    def read_design(self, context: CalculationContext, edited: ShipDesign | None) -> ShipDesign:
        pools = [DamagePool(SHIELDS.label, context[SHIELDS])] if context[SHIELDS] else []
        pools += context.get_optional(OTHER_POOLS) or []
        with context.attribute_errors_to(OTHER_POOLS):
            check_pools(pools)
        return ShipDesign(
            hull=context[HULL],
            pools=tuple(pools),
            tons=context[TONS],
            launcher_count=context[LAUNCHERS],
            strike_number=context[STRIKE_NUMBER],
            target_kind=context[TARGET_KIND],
            is_impervious=context[IMPERVIOUS],
            stores=stores.read_stores(context),
        )

    def format_design(self, design: ShipDesign, rules: RuleSet) -> dict[str, str]:
        pools = list(design.pools)
        shields = pools.pop(0).mdc if pools and pools[0].name == SHIELDS.label else 0
        return stores.format_stores(design.stores) | {
            HULL.name: f"{design.hull:,}",
            SHIELDS.name: f"{shields:,}",
            OTHER_POOLS.name: OTHER_POOLS.format_value(pools, rules.game),
            TONS.name: f"{design.tons:,}",
            LAUNCHERS.name: str(design.launcher_count),
            STRIKE_NUMBER.name: str(design.strike_number),
            TARGET_KIND.name: design.target_kind,
            IMPERVIOUS.name: IMPERVIOUS.format_value(design.is_impervious, rules.game),
        }


class AddPoolsForm(CommandForm[Fight, Ship]):
    label = "Add shields or pools"
    subject = "unit"
    is_in_menu = True

    def declare_fields(self, rules: RuleSet) -> None:
        self.fields = (POOL_NAME, POOL_MDC)
        hint = "Each passes what it cannot absorb to the hull."
        self.rows = Rows("pool", (POOL_NAME, POOL_MDC), hint)

    def read_command(self, context: CalculationContext) -> Refit:
        design = self.fight.get_unit(self.entity_id).design
        pools = design.pools
        for row in context.list_row_contexts():
            pools = (*pools, DamagePool(row[POOL_NAME], row[POOL_MDC]))
            with row.attribute_errors_to(POOL_NAME):
                check_pools(pools)
        return Refit(self.entity_id, design._replace(pools=pools))

    def present_outcome(self, context: CalculationContext, outcome: Ship) -> Report:
        pool_count = format_count(context.inputs.row_count, "pool")
        return Report(f"{outcome.name} gains {pool_count} of M.D.C.")


class AddMissilesForm(CommandForm[Fight, Ship]):
    label = "Add missiles"
    subject = "unit"
    is_in_menu = True

    def declare_fields(self, rules: RuleSet) -> None:
        self.fields, self.rows = stores.FIELDS, stores.ROWS

    def read_command(self, context: CalculationContext) -> Refit:
        design = self.fight.get_unit(self.entity_id).design
        new_stores = stores.read_stores(context, design.stores)
        if new_stores == design.stores:
            raise context.create_input_error(stores.COUNT, "0 adds nothing. Enter 1 or more.")
        return Refit(self.entity_id, design._replace(stores=new_stores))

    def present_outcome(self, context: CalculationContext, outcome: Ship) -> Report:
        return Report(f"{outcome.name} takes missiles aboard.")


class SetSpeedForm(CommandForm[Fight, SpeedChange]):
    label = "Set FTL speed"
    subject = "unit"
    is_in_menu = True

    def declare_fields(self, rules: RuleSet) -> None:
        self.ship = self.fight.get_unit(self.entity_id)
        default, hint = str(self.ship.state.ftl_speed or 1), "0 is normal space"
        self.speed_field = Count(
            "speed", "Speed", default, maximum=MAX_FTL_SPEED, unit="ly/h", hint=hint
        )
        self.pool_field = PoolChoice(self.ship)
        self.fields = (self.speed_field, self.pool_field)

    def read_command(self, context: CalculationContext) -> SetSpeed:
        speed = context[self.speed_field]
        with context.attribute_errors_to(self.speed_field):
            check_speed(self.ship.state, speed)
        if will_tear_free(self.ship.state, speed):
            return SetSpeed(self.ship.id, speed, self.pool_field.read_index(context))
        return SetSpeed(self.ship.id, speed)

    def present_outcome(self, context: CalculationContext, outcome: SpeedChange) -> Report:
        name, speed = outcome.ship.name, outcome.ship.state.ftl_speed
        if not speed:
            return Report(f"{name} is in normal space.")
        if outcome.tearing_damage is None:
            return Report(f"{name} flies at {speed:,} ly/h.")
        result = Result([Value("damage", "Further damage", outcome.tearing_damage, "M.D.C.")])
        return Report(f"{name} tears free, and flies at {speed:,} ly/h.", result)
