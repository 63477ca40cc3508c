"""The field that chooses what a unit or a salvo attacks."""

from collections.abc import Sequence

from calc.combat.sides import is_friendly
from calc.combat.state import Entity, Salvo
from calc.forms.context import CalculationContext
from calc.forms.fields import Choice
from calc.text.errors import ValidationError

NO_TARGET = "none"


def list_target_options(
    attacker: Entity, candidates: Sequence[Entity], no_target_label: str = ""
) -> dict[str, str]:
    """By id: enemies, then `NO_TARGET` if it has a label, then friends."""
    friends = [c for c in candidates if is_friendly(attacker.side_id, c.side_id)]
    options = {c.id: c.name for c in candidates if c not in friends}
    if no_target_label:
        options[NO_TARGET] = no_target_label
    return options | {friend.id: f"{friend.name} (own side)" for friend in friends}


class TargetChoice(Choice):
    """It opens on a friend only for a salvo that the user has already aimed at that friend."""

    def __init__(
        self,
        attacker: Entity,
        candidates: Sequence[Entity],
        default_id: str | None = None,
        *,
        no_target_label: str = "",
        name: str = "target",
        label: str = "Target",
    ) -> None:
        """`default_id` is a salvo's current target, or a unit's previous one."""
        options = list_target_options(attacker, candidates, no_target_label)
        if not options:
            raise ValidationError("There is no target to choose. Add one first.")
        friend_ids = {c.id for c in candidates if is_friendly(attacker.side_id, c.side_id)}
        preferred_ids = [default_id, NO_TARGET]
        if not isinstance(attacker, Salvo):
            preferred_ids = [None if default_id in friend_ids else default_id]
        preferred_ids += (option for option in options if option not in friend_ids)
        default = next((key for key in preferred_ids if key in options), "")
        super().__init__(name, label, options, default)

    def read_id(self, context: CalculationContext) -> str:
        target_id = context.get_optional(self)
        if target_id is None:
            raise context.create_input_error(
                self, "There is no enemy to fire at. To fire on your own side, choose the target."
            )
        return target_id

    def read_optional_id(self, context: CalculationContext) -> str | None:
        """For a field with a `no_target_label`."""
        return None if context[self] == NO_TARGET else context[self]
