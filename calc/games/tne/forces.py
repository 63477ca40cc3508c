"""A ship's price, and its ready missiles as the attack calculator's inputs."""

from collections import Counter
from collections.abc import Sequence

from calc.combat.force import UnitInputs
from calc.forms.context import CalculationContext
from calc.forms.forces.definition import (
    Cost,
    ForceDefinition,
    MatchupDefinition,
    create_base_price_field,
    read_price,
    sum_costs,
)
from calc.forms.forces.units import list_row_texts
from calc.forms.inputs import Inputs, format_inputs, format_rows
from calc.games.tne.fields import shot
from calc.games.tne.fields.chances import CHANCE_FIELDS
from calc.games.tne.fight_forms import definition
from calc.games.tne.fight_forms.add_ship import STOCK
from calc.games.tne.rules import approach
from calc.games.tne.rules.design import MOUNT_KINDS, MissileLoad, ShipDesign
from calc.games.tne.rules.loadout import compute_cost
from calc.games.tne.rules.missiles import BOMBS, Missile, format_missile_name, get_effect
from calc.games.tne.rules.mounts import get_mount_profile
from calc.games.tne.rules.variants import HIGH_SPEED
from calc.results import Result
from calc.rules.rule_set import RuleSet
from calc.text.errors import ValidationError

BASE_PRICE = create_base_price_field("Rest of the ship", "Cr", "All but its missiles")


def count_mounted_missiles(rules: RuleSet, load: MissileLoad) -> int:
    mount_counts = {kind: load.count_mounts(kind) for kind in MOUNT_KINDS}
    return sum(n * get_mount_profile(rules, kind).capacity for kind, n in mount_counts.items() if n)


def list_space_loads(rules: RuleSet, ship: ShipDesign) -> list[MissileLoad]:
    """Without bombs, which cannot attack a ship."""
    return [load for load in ship.loads if get_effect(rules, load.missile.kind) != BOMBS]


def count_first_salvo(rules: RuleSet, ship: ShipDesign) -> Counter[Missile]:
    counts = Counter[Missile]()
    for load in list_space_loads(rules, ship):
        mounted_count = count_mounted_missiles(rules, load)
        counts[load.missile] += load.cargo if ship.is_cargo_ready else mounted_count
    return +counts


class TneMatchup(MatchupDefinition[ShipDesign]):
    calculator_id = "tne-attack"
    fields = (
        *(shot.RANGE, shot.RANGE_UNIT, shot.APPROACH, shot.BURST, shot.BASE, *CHANCE_FIELDS),
        *(HIGH_SPEED, *shot.ALL_VARIANTS),
    )
    damage_identities = ("total", "damage")
    assumptions = "A ship fires all that its mounts hold. A kill is a direct kill by one hit."

    def is_armed(self, rules: RuleSet, design: ShipDesign) -> bool:
        return bool(count_first_salvo(rules, design))

    def create_attack_inputs(
        self, context: CalculationContext, attackers: Sequence[ShipDesign], target: ShipDesign
    ) -> dict[str, str]:
        counts = Counter[tuple[Missile, int]]()
        for ship in attackers:
            for missile, count in count_first_salvo(context.rules, ship).items():
                counts[missile, ship.director] += count
        tl = next((missile.tl for missile, _ in counts if missile.tl is not None), None)
        director = attackers[0].director
        stocks = {missile.stock for missile, _ in counts if missile.tl is None}
        if len(stocks) > 1:
            raise ValidationError("One attack cannot mix laser missiles with different figures.")
        rows = format_rows(
            {
                "missile": missile.kind,
                "count": count,
                shot.WARHEAD.name: missile.warhead or None,
                shot.BURST.name: context[shot.BURST] if missile.warhead else None,
                shot.ROW_TL.name: None if missile.tl == tl else missile.tl,
                shot.ROW_DIRECTOR.name: None if row_director == director else row_director,
            }
            for (missile, row_director), count in counts.items()
        )
        values = {
            shot.TL.name: tl,
            shot.DIRECTOR.name: director,
            shot.TONS.name: target.tons,
            shot.TARGET_G.name: target.g,
            shot.TARGET.name: approach.MICRO if target.is_micro else approach.SHIP,
            shot.MAJOR_HIT.name: target.major_hit or None,
        }
        for stock in stocks:
            values |= {STOCK.g_turns.name: stock.g_turns, STOCK.damage.name: stock.damage}
        return rows | format_inputs(values)

    def list_remarks(self, result: Result) -> Sequence[str]:
        values = {value.identity: value.datum for value in result.values}
        if "kill" in values or not values.get("intercepts", values.get("able")):
            return result.notes
        advice = f"For the chance of a kill, enter the “{shot.BASE.label}” and the chances to hit."
        return [advice, *result.notes]


def convert_loadout(inputs: Inputs) -> UnitInputs:
    """The missiles go in cargo, so that the price is the calculator's."""
    rows = list_row_texts(inputs)
    ship = {name: rows[0][name] for name in (shot.TL.name, STOCK.price.name)}
    return ship | format_rows(
        {"missile": r["missile"], "warhead": r["warhead"], "cargo": r["count"], "turrets": 0}
        for r in rows
    )


class TneForces(ForceDefinition[ShipDesign]):
    fight = definition.DEFINITION
    currency = "Cr"
    extra_fields = (STOCK.price, BASE_PRICE)
    rating_names = (shot.TL.name,)
    matchup = TneMatchup()
    converters = {"tne-loadout": convert_loadout}  # noqa: RUF012

    def read_cost(self, context: CalculationContext, design: ShipDesign) -> Cost:
        rules, loadout = context.rules, []
        for load in design.loads:
            missile = load.missile
            if missile.tl is None:
                stock = missile.stock._replace(price=context.get_optional(STOCK.price))
                missile = missile._replace(stock=stock)
            loadout.append(MissileLoad(missile, load.cargo + count_mounted_missiles(rules, load)))
        price, unpriced = compute_cost(rules, loadout)
        omissions = tuple(f"{format_missile_name(rules, m)} missiles" for m in unpriced)
        base_cost = read_price(context, BASE_PRICE, "hull, drives and mounts")
        return sum_costs([base_cost, Cost(price or 0, omissions)])

    def list_notes(self, context: CalculationContext, design: ShipDesign) -> list[str]:
        if list_space_loads(context.rules, design) and not count_first_salvo(context.rules, design):
            return ["Its missiles are all in cargo. It needs a loaded turret or barbette to fire."]
        return []


DEFINITION = TneForces()
