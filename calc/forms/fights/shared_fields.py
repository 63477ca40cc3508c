"""Fields that the fight forms of every game use."""

from collections.abc import Sequence

from calc.combat.state import AnyFight, Entity, check_count
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice, Count
from calc.text.errors import ValidationError


def create_entity_choice(
    name: str, label: str, entities: Sequence[Entity], default_id: str | None = None
) -> Choice:
    """Its options are ids. It opens on `default_id` if that is one of them, or else the first."""
    if not entities:
        raise ValidationError(f"There is no {label.lower()} to choose. Add one first.")
    names = {entity.id: entity.name for entity in entities}
    if default_id is None or default_id not in names:
        default_id = entities[0].id
    return Choice(name, label, names, default_id)


def create_side_choice(
    fight: AnyFight, default_id: str | None, name: str = "side", label: str = "Side"
) -> Choice:
    options = {side_id: f"{side_id}: {side.name}" for side_id, side in fight.sides.items()}
    aliases = {side.name: side_id for side_id, side in fight.sides.items()}
    return Choice(name, label, options, default_id or "", aliases=aliases)


def read_count(
    context: CalculationContext, field: Count, available: int, default: int | None = None
) -> int:
    """A count of at most `available`. A blank input gives `default`, or else all of them."""
    count = context.get(field, available if default is None else default)
    with context.attribute_errors_to(field):
        check_count(count, available, field.minimum)
    return count
