"""Plays fights without a browser: by script, and at random from a game's own declarations."""

import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from calc.combat.events import Event, append_event
from calc.combat.fight_file import format_fight_file
from calc.combat.row_labels import RowLabels
from calc.combat.serialization import decode_fight
from calc.forms.fields import Bounded, Notation, Selection
from calc.forms.fights.catalog import list_offered_forms, open_form
from calc.forms.fights.definition import AddUnitForm, ScriptedCommand
from calc.forms.fights.evaluation import FormEvaluation, LoadedFight, evaluate_form
from calc.forms.fights.form import AnyForm
from calc.forms.fights.scripts import create_blank_fight, run_scripted_command
from calc.registry import load_fight_definition
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.views.fight.sheet import render_sheet
from calc.worker.fight.handlers import handle_request
from calc.worker.fight.session import FightRequest

RARE_FORM_PREFIXES = ("remove", "edit", "copy", "sides", "note", "lose", "take-damage")
# Forms that the example lacks, and whose preconditions random inputs would seldom meet.
EXTRA_COMMANDS = {
    "phaseworld": [
        ScriptedCommand("add", inputs={"name": "Scout", "warhead": "probes", "warhead-2": "micro"}),
        ScriptedCommand("launch", "Scout", {"count": 1}),
        ScriptedCommand(
            "self-destruct", "Cruise probes, passive only", {"resolve": "roll", "seed": 1}
        ),
        ScriptedCommand("add-missiles", "Scout", {"warhead": "decoys cruise-swarm"}),
        ScriptedCommand("launch", "Scout", {"from": "stock 3", "count": 1}),
        ScriptedCommand("release", "Cruise with 16 mini decoys"),
    ],
    "carwars": [
        ScriptedCommand("jam", "A2", {"resolve": "typed", "rolled": "1 1 2 2 2"}),
        ScriptedCommand("next-turn"),
        ScriptedCommand("pull-up", "A2", {"resolve": "typed", "rolled": "2 1 2"}),
    ],
    "magazines": [
        ScriptedCommand("add", inputs={"name": "Tender", "edition": "ss3", "cargo": 60}),
        ScriptedCommand("edit", "Tender", {"turrets-1-stored": 0}),
        ScriptedCommand("restock", "Tender"),
    ],
}


def send_request(game: Game, command: str, **fields: Any) -> Any:
    """One message from the fight page, through JSON in both directions."""
    request = FightRequest(command, **json.loads(json.dumps(fields)))
    table_page_urls = dict.fromkeys(game["tables"], "page/")
    return json.loads(json.dumps(handle_request(game, table_page_urls, request)))


def import_file(game: Game, content: str | bytes) -> Any:
    data = content.encode() if isinstance(content, str) else content
    return send_request(game, "read", file_base64=b64encode(data).decode())


class FightDriver:
    """A fight with its events. Entities go by name."""

    def __init__(self, game: Game) -> None:
        self.loaded = create_blank_fight(load_fight_definition(game["id"]), game)
        self.events: list[Event] = []

    def run_command(
        self, form_id: str, entity_name: str = "", inputs: dict[str, Any] | None = None
    ) -> FormEvaluation:
        command = ScriptedCommand(form_id, entity_name, inputs or {})
        return self.commit_result(run_scripted_command(self.loaded, command))

    def commit_result(self, result: FormEvaluation) -> FormEvaluation:
        assert result.event
        self.loaded = result.after
        self.events += append_event(self.events[-1:], len(self.events), result.event)[-1:]
        return result

    def get_entity(self, name: str) -> Any:
        entity = self.loaded.fight.find_by_name(name)
        assert entity, name
        return entity

    def get_attributes(self, name: str) -> dict[str, Any]:
        """Each value on the entity's card, by its key."""
        fight, presenter = self.loaded.fight, self.loaded.definition.presenter
        labels = RowLabels(fight.row_labels)
        description = presenter.describe_entity(fight, self.get_entity(name), labels)
        return {attribute.key: attribute.value for attribute in description.attributes}

    def render_sheet(self, name: str) -> str:
        fight, presenter = self.loaded.fight, self.loaded.definition.presenter
        return render_sheet(fight, presenter, self.get_entity(name))

    def send_request(self, command: str, **fields: Any) -> Any:
        """Does not commit the response."""
        state = {"state": self.loaded.data, "events": self.events[-10:], "length": len(self.events)}
        return send_request(self.loaded.game, command, **(state | fields))

    def commit_request(self, command: str, **fields: Any) -> Any:
        response = self.send_request(command, **fields)
        fight = decode_fight(self.loaded.definition.model, response["state"])
        self.loaded = self.loaded._replace(fight=fight, data=response["state"])
        self.events += response["add"]
        return response

    def export_file(self) -> str:
        definition, _, fight, data = self.loaded
        return format_fight_file(fight, data, definition.presenter, self.events)


class PlayedEvent(NamedTuple):
    before: LoadedFight
    event: Event
    after: LoadedFight


def play_randomly(
    driver: FightDriver, random: Random, event_count: int, unit_count: int
) -> Iterator[PlayedEvent]:
    """Continues from the game's example, keeping about `unit_count` units."""
    definition, game = driver.loaded.definition, driver.loaded.game
    for command in (*definition.example, *EXTRA_COMMANDS.get(game["id"], ())):
        before = driver.loaded
        driver.commit_result(run_scripted_command(before, command))
        yield PlayedEvent(before, driver.events[-1], driver.loaded)
    while len(driver.events) < event_count:
        before = driver.loaded
        form_id, entity_id = _choose_form(before, random, unit_count)
        with suppress(ValidationError):
            form = open_form(definition, game, before.fight, form_id, entity_id)
            texts = _choose_inputs(game, form, random, is_edit=form_id.startswith("edit"))
            result = evaluate_form(before, form_id, form, texts.items())
            if result.event:
                driver.commit_result(result)
                yield PlayedEvent(before, driver.events[-1], driver.loaded)


def _choose_form(loaded: LoadedFight, random: Random, unit_count: int) -> tuple[str, str]:
    definition, fight = loaded.definition, loaded.fight
    subject_ids = {
        form_id: [""]
        for form_id, form in list_offered_forms(definition, fight, None).items()
        if len(fight.units) < unit_count or not issubclass(form, AddUnitForm)
    }
    for entity in fight.entities.values():
        for form_id in list_offered_forms(definition, fight, entity):
            if form_id != "copy" or len(fight.units) < unit_count:
                subject_ids.setdefault(form_id, []).append(entity.id)
    weights = [1 if form_id.startswith(RARE_FORM_PREFIXES) else 5 for form_id in subject_ids]
    [form_id] = random.choices(list(subject_ids), weights)
    return form_id, random.choice(subject_ids[form_id])


def _choose_inputs(game: Game, form: AnyForm, random: Random, *, is_edit: bool) -> dict[str, str]:
    texts = dict(form.defaults)
    for name, (field, _) in form.create_inputs(RuleSet(game), texts.items()).slots.items():
        if is_edit and random.random() < 0.5:
            continue
        if isinstance(field, Selection) and random.random() < 0.5:
            texts[name] = random.choice(list(field.get_options(game)))
        elif isinstance(field, Bounded) and random.random() < (0.2 if field.default else 0.6):
            texts[name] = str(random.choice((0, 1, 2, 3, 5, 8, 40)))
        elif isinstance(field, Notation) and random.random() < 0.7:
            texts[name] = f"{random.randint(1, 6)}D6"
    return texts | {"resolve": "roll", "seed": str(random.randrange(10**6))}
