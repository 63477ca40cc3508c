"""Plays scripted commands, as for a game's example."""

from collections.abc import Sequence

from calc.combat.serialization import encode_fight
from calc.combat.state import AnyFight, FightState
from calc.forms.fields import Selection
from calc.forms.fights.catalog import open_form
from calc.forms.fights.definition import AnyDefinition, ScriptedCommand
from calc.forms.fights.evaluation import FormEvaluation, LoadedFight, evaluate_form
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import ValidationError


def create_blank_fight(definition: AnyDefinition, game: Game) -> LoadedFight:
    fight: AnyFight = FightState(game["id"])
    return LoadedFight(definition, game, fight, encode_fight(fight))


def run_scripted_command(loaded: LoadedFight, command: ScriptedCommand) -> FormEvaluation:
    """Raises `ValidationError` unless the command makes an event."""
    entity = loaded.fight.find_by_name(command.entity_name)
    entity_id = entity.id if entity else ""
    form = open_form(loaded.definition, loaded.game, loaded.fight, command.form_id, entity_id)
    texts = {**form.defaults, **{name: str(value) for name, value in command.inputs.items()}}
    for name, slot in form.create_inputs(RuleSet(loaded.game), texts.items()).slots.items():
        named = loaded.fight.find_by_name(texts.get(name, ""))
        options = slot.field.get_options(loaded.game) if isinstance(slot.field, Selection) else {}
        if named and named.id in options:
            texts[name] = named.id
    result = evaluate_form(loaded, command.form_id, form, texts.items())
    inputs = result.evaluation.context.inputs
    if inputs.unknown_names:
        raise inputs.create_unknown_input_error(inputs.unknown_names[0])
    if result.evaluation.errors:
        raise result.evaluation.errors[0]
    if result.event is None:
        raise ValidationError(f"The command “{command.form_id}” needs dice.")
    return result


def run_script(loaded: LoadedFight, commands: Sequence[ScriptedCommand]) -> list[FormEvaluation]:
    results = []
    for command in commands:
        results.append(run_scripted_command(loaded, command))
        loaded = results[-1].after
    return results
