"""The Target field, which offers the units and map coordinates."""

from calc.combat.state import Salvo
from calc.forms.fights.target_choice import TargetChoice
from calc.games.carwars.combat.model import MODEL
from calc.games.carwars.combat.state import Combatant, Fight, MissileSalvo


def create_target_field(
    fight: Fight, attacker: Combatant | MissileSalvo, default_id: str | None
) -> TargetChoice:
    owner_id = attacker.owner_id if isinstance(attacker, Salvo) else attacker.id
    return TargetChoice(
        attacker, MODEL.list_targets(fight, owner_id), default_id, no_target_label="Map coordinates"
    )
