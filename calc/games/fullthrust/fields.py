"""The fields that the Full Thrust calculators share, and the values that they describe."""

import re
from collections.abc import Sequence

from calc.forms.context import CalculationContext
from calc.forms.fields import MORE_OPTIONS_GROUP, Choice, Count, EachRow, Field, create_row_options
from calc.games.fullthrust.rules import design
from calc.games.fullthrust.rules.armour import Protection
from calc.games.fullthrust.rules.defence import Defences, format_defence_label, rolls_by_group
from calc.games.fullthrust.rules.variants import FIGHTER_DICE
from calc.rules.tables import Game, get_row_label
from calc.text.errors import ValidationError, quote_text


class ArmourLayers(Field[list[int]]):
    max_layer_count = design.LAYER_COUNT_BOUNDS.maximum
    layer_field = Count("layer", "Armour", maximum=design.ARMOUR_BOUNDS.maximum)

    def describe_allowed_values(self, game: Game) -> str:
        return (
            f"{self.layer_field.describe_allowed_values(game)}, or up to {self.max_layer_count} "
            "layers such "
            "as 8/4"
        )

    def parse_text(self, text: str, game: Game) -> list[int]:
        layers = re.split(r" ?[/+] ?", text)
        try:
            if len(layers) <= self.max_layer_count:
                return [self.layer_field.parse_text(layer, game) for layer in layers]
        except ValidationError:
            pass
        raise ValidationError(
            f"{quote_text(text)} is not armour. Enter {self.describe_allowed_values(game)}."
        )

    def format_value(self, value: list[int], game: Game) -> str:
        return format_layers(value)


def _create_defence_field(game: Game, row: str, name: str) -> Count:
    label = format_defence_label(get_row_label(game["tables"]["defences"], row))
    default, group = ("2", "") if row == "pds" else ("0", MORE_OPTIONS_GROUP)
    return Count(
        name,
        label,
        default,
        maximum=design.DEFENCE_BOUNDS.maximum,
        group=group,
        shared_key=f"{row}-defence",
    )


def get_movement_options(game: Game) -> dict[str, str]:
    _, *columns = game["tables"]["movement"]["columns"].items()
    return {name: column["label"] for name, column in columns}


MISSILE = Choice(
    "missile", "Missile", create_row_options("missiles"), "standard", shared_key="missile"
)
MOVEMENT = Choice("movement", "Movement", get_movement_options, "cinematic", shared_key="movement")
DEFENCES = EachRow("defences", "kills", _create_defence_field)
GROUPS = Count(
    "fighter-groups",
    "Fighter groups",
    "1",
    minimum=design.FIGHTER_GROUP_BOUNDS.minimum,
    maximum=design.FIGHTER_GROUP_BOUNDS.maximum,
    group=MORE_OPTIONS_GROUP,
    shared_key="groups",
)
HULL = Count(
    "hull",
    "Hull",
    "20",
    minimum=design.HULL_BOUNDS.minimum,
    maximum=design.HULL_BOUNDS.maximum,
    unit_aliases=("boxes",),
    shared_key="hull",
)
ARMOUR = ArmourLayers("armour", "Armour", "6", hint="Outer layer first: 8/4", shared_key="armour")
SCREEN = Count(
    "screen", "Screen level", "0", maximum=design.SCREEN_BOUNDS.maximum, shared_key="screen"
)
RACKS = Count("racks", "On racks", "4", maximum=design.FITTING_BOUNDS.maximum, shared_key="racks")
MAGAZINE = Count(
    "magazine", "In magazine", "0", maximum=design.FITTING_BOUNDS.maximum, shared_key="magazine"
)
LOAD_FIELDS = (MISSILE, RACKS, MAGAZINE)
DEFENCE_FIELDS = (DEFENCES, GROUPS, FIGHTER_DICE)


def read_defences(context: CalculationContext) -> Defences:
    counts = context.get_row_counts(DEFENCES)
    return Defences(counts, context[GROUPS] if rolls_by_group(context.rules, counts) else 1)


def read_protection(context: CalculationContext) -> Protection:
    return Protection(context[HULL], context[ARMOUR])


def read_loads(context: CalculationContext) -> tuple[design.MissileLoad, ...]:
    rows = context.list_row_contexts()
    return tuple(design.MissileLoad(row[MISSILE], row[RACKS], row[MAGAZINE]) for row in rows)


def format_layers(layers: Sequence[int]) -> str:
    return "/".join(map(str, layers))


def format_defence_inputs(ship: design.ShipDesign, game: Game) -> dict[str, str]:
    quantities = dict(ship.defences)
    count_fields = DEFENCES.create_counts(game, ())
    texts = {field.name: str(quantities.get(row, 0)) for row, field in count_fields.items()}
    return texts | {GROUPS.name: str(ship.fighter_groups or 1)}
