"""A ship's price, and its first volley as the volley calculator's inputs."""

from collections import Counter
from collections.abc import Sequence

from calc.combat.force import UnitInputs
from calc.combat.row_labels import RowLabels
from calc.forms.context import CalculationContext
from calc.forms.fields import Count
from calc.forms.forces.definition import (
    Cost,
    ForceDefinition,
    MatchupDefinition,
    create_base_price_field,
    read_price,
    sum_costs,
)
from calc.forms.inputs import Inputs, format_rows
from calc.games.phaseworld import fields
from calc.games.phaseworld.combat.model import MODEL
from calc.games.phaseworld.combat.ship import compute_lethal_damage, get_default_pool_index
from calc.games.phaseworld.fight_forms import definition, ship, stores
from calc.games.phaseworld.presenters.labels import format_type_title
from calc.games.phaseworld.rules.design import (
    CustomWarhead,
    Emitter,
    ListedWarhead,
    MissileType,
    ShipDesign,
)
from calc.games.phaseworld.rules.missiles import compute_guidance_price, compute_missile_price
from calc.games.phaseworld.rules.warheads import list_added_beams
from calc.rules.rule_set import RuleSet

TACHYON, BRILLIANT = "tachyon", "brilliant"
BASE_PRICE = create_base_price_field("Rest of the ship", "credits", "All but its missiles")
PRICE = Count(
    "price",
    "Price of one",
    maximum=fields.PRICE.maximum,
    unit="credits",
    hint="Without FTL or brilliant guidance. For tachyon beams, an X-ray missile's",
)


def count_first_volley(design: ShipDesign) -> Counter[MissileType]:
    """The launchers load from the first store on, and skip decoys, jammers and probes."""
    counts = Counter[MissileType]()
    for missile_type, capacity in design.stores:
        if not isinstance(missile_type.payload, Emitter):
            counts[missile_type] = min(capacity, design.launcher_count - counts.total())
    return +counts


class PhaseWorldMatchup(MatchupDefinition[ShipDesign]):
    calculator_id = "phase-world-volley"
    fields = (
        *(fields.SHOT_DOWN, fields.create_dodge_field(), fields.OTHER_MODIFIER),
        *(fields.create_minimal_damage_field(fields.IN_BLAST.group), fields.IN_BLAST),
        *fields.VARIANTS,
    )
    assumptions = (
        "A ship fills its launchers from its top row of warheads, and they arrive under power in "
        "normal space. A kill destroys the target's first shield and its hull."
    )

    def is_armed(self, rules: RuleSet, design: ShipDesign) -> bool:
        return bool(count_first_volley(design))

    def create_attack_inputs(
        self, context: CalculationContext, attackers: Sequence[ShipDesign], target: ShipDesign
    ) -> dict[str, str]:
        counts = Counter[tuple[MissileType, int]]()
        for attacker in attackers:
            for missile_type, count in count_first_volley(attacker).items():
                counts[missile_type, attacker.strike_number] += count
        _, first_number = next(iter(counts))
        rows = []
        for (missile_type, strike_number), count in counts.items():
            row = _format_warhead(missile_type) | {"count": count}
            row[fields.GUIDANCE.name] = missile_type.guidance or fields.PLAIN
            if strike_number != first_number:
                row[fields.ROW_STRIKE_NUMBER.name] = strike_number
            rows.append(row)
        state = MODEL.create_unit_state(target, context.rules)
        rows[0] |= {
            fields.STRIKE_NUMBER.name: first_number,
            fields.IMPERVIOUS.name: target.is_impervious,
            fields.SHOT_DOWN.name: min(context[fields.SHOT_DOWN], counts.total()),
            "mdc": compute_lethal_damage(context.rules, state, get_default_pool_index(state)),
        }
        return format_rows(rows)


def _format_warhead(missile_type: MissileType) -> dict[str, object]:
    payload = missile_type.payload
    if isinstance(payload, ListedWarhead):
        return {fields.WARHEAD.name: payload.key}
    assert isinstance(payload, CustomWarhead)
    return {
        fields.WARHEAD.name: fields.OTHER_WARHEAD,
        fields.OWN_DICE.name: payload.dice,
        fields.IS_ENERGY.name: payload.is_energy,
    }


def convert_cost(inputs: Inputs) -> UnitInputs:
    texts = {name: inputs.texts[name] for name in ("ftl", PRICE.name, fields.SMART_PRICE.name)}
    if inputs.get_value(TACHYON):
        texts[fields.WARHEAD.name] = TACHYON
    if inputs.get_value(BRILLIANT):
        texts[fields.GUIDANCE.name] = BRILLIANT
    return texts


class PhaseWorldForces(ForceDefinition[ShipDesign]):
    fight = definition.DEFINITION
    currency = "credits"
    extra_fields = (fields.SMART_PRICE, BASE_PRICE)
    extra_row_fields = (PRICE,)
    rating_names = (ship.STRIKE_NUMBER.name, ship.TONS.name)
    matchup = PhaseWorldMatchup()
    converters = {"phase-world-cost": convert_cost}  # noqa: RUF012

    def read_cost(self, context: CalculationContext, design: ShipDesign) -> Cost:
        costs = [read_price(context, BASE_PRICE, "hull, drives and launchers")]
        for row in context.list_row_contexts():
            if row[stores.COUNT]:
                amount, omissions = _read_missile_cost(row, stores.read_missile_type(row))
                costs.append(Cost(amount * row[stores.COUNT], omissions))
        return sum_costs(costs)


def _read_missile_cost(row: CalculationContext, missile_type: MissileType) -> Cost:
    payload = missile_type.payload
    is_tachyon = isinstance(payload, ListedWarhead) and TACHYON in (
        payload.key,
        list_added_beams(row.game).get(payload.key),
    )
    price = compute_missile_price(
        row.rules, row.get_optional(PRICE), is_ftl=missile_type.is_ftl, is_tachyon=is_tachyon
    )
    prices = {f"{format_type_title(missile_type, RowLabels({}, row.game))} missiles": price.cost}
    if missile_type.guidance == BRILLIANT:
        smart_price = row.get_optional(fields.SMART_PRICE)
        prices["brilliant guidance"] = compute_guidance_price(
            row.rules, BRILLIANT, smart_price
        ).cost
    return sum_costs(
        Cost(0, (label,)) if amount is None else Cost(amount) for label, amount in prices.items()
    )


DEFINITION = PhaseWorldForces()
