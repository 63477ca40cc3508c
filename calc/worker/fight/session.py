"""One request's fight and roster, decoded on demand, and the responses that change the fight."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from calc.combat.events import Event, append_event, create_plain_event
from calc.combat.foreign_rows import (
    LabelsByTable,
    describe_foreign_rows,
    find_foreign_rows,
    list_local_names,
    remove_added_rows,
)
from calc.combat.roster import Roster, RosterEntry, decode_roster
from calc.combat.serialization import (
    NewerFormatError,
    StateData,
    create_blank_data,
    decode_fight,
    encode_fight,
    read_format_version,
)
from calc.combat.state import AnyFight
from calc.forms.fights.evaluation import FormEvaluation, LoadedFight
from calc.forms.inputs import InputPairs
from calc.registry import load_fight_definition
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.text.plain_text import isolate_rtl_text
from calc.views.fight.board import render_board
from calc.views.fight.log import render_log
from calc.views.fight.panels import render_result_panel
from calc.views.fight.text import format_fight_name
from calc.views.links import Links
from calc.worker.fight.entity_cache import decode_entity_cached
from calc.worker.fight.roster_keys import list_roster_names, match_roster_keys

type Response = dict[str, Any]

LOG_ENTRY_COUNT = 10


class FightRequest(NamedTuple):
    """`events` are the latest of `length`: as many as the log shows, or else all of them."""

    command: str
    root: str = ""
    state: StateData | None = None
    events: Sequence[Event] = ()
    length: int = 0
    undone: Event | None = None
    roster: Any = None
    other_roster: Any = None
    action: str = ""
    piece: str = ""  # the id of an entity or a roster entry
    inputs: InputPairs | None = None  # None until the form has opened
    defaults: Mapping[str, str] | None = None  # as the last response gave them
    presses: Sequence[str] = ()
    file_base64: str = ""
    token: str = ""  # of a link
    text: str = ""  # a briefing
    row_names: Mapping[str, Sequence[str]] = {}  # those that each added row's key has had
    previous_turn: int = 0  # of the event before `events`


class DamagedDataError(ValidationError):
    """`kind` says which stored record the page should offer for download."""

    def __init__(self, kind: str, cause: ValidationError) -> None:
        reason = str(cause).removesuffix(".")
        super().__init__(f"The stored {kind} is damaged, and has been left as it is: {reason}.")
        self.kind = kind


@contextmanager
def report_damage(kind: str) -> Iterator[None]:
    try:
        yield
    except NewerFormatError:
        raise
    except ValidationError as error:
        raise DamagedDataError(kind, error) from None


class FightSession:
    def __init__(
        self, game: Game, table_page_urls: Mapping[str, str], request: FightRequest
    ) -> None:
        # Under the user's house rules, or those that a moved fight has brought.
        self.full_game = game
        self.has_own_rules = isinstance(request.state, dict) and "house_rules" in request.state
        self.user_names = (
            request.row_names if self.has_own_rules else list_local_names(game, request.row_names)
        )
        self.warning = ""  # about the fight that was loaded last
        self.request = request
        self.definition = load_fight_definition(game["id"])
        self.links = Links(request.root, game["id"], "", "index#sequence-of-play", table_page_urls)

    @property
    def game(self) -> Game:
        """`full_game`, without the rows whose keys the fight uses for other rows."""
        return self.loaded.game

    @cached_property
    def loaded(self) -> LoadedFight:
        data, game_id = self.request.state, self.full_game["id"]
        return self.load_state(create_blank_data(game_id) if data is None else data)

    def load_state(self, data: StateData) -> LoadedFight:
        with report_damage("fight"):
            read_format_version(data)
            fight = decode_fight(self.definition.model, data, decode_entity_cached)
        foreign_rows = []
        if fight.house_rules is None:
            foreign_rows = find_foreign_rows(self.full_game, fight.row_labels, self.user_names)
        self.warning = describe_foreign_rows(foreign_rows, data["pieces"])
        game = remove_added_rows(self.full_game, [row.key for row in foreign_rows])
        return LoadedFight(self.definition, game, fight, data)

    def load_roster(self, data: object) -> Roster:
        with report_damage("roster"):
            roster = decode_roster(self.definition.model, self.definition.migration, data)
        if self.has_own_rules:
            return roster
        return match_roster_keys(self.full_game, roster, self.user_names)

    def load_roster_entry(self, roster: Roster, entry_id: str) -> tuple[RosterEntry, LabelsByTable]:
        """Returns the entry and its labels with the keys of the fight's house rules."""
        entry = roster.get_entry(entry_id)
        if self.has_own_rules:
            names = list_local_names(self.game, {})
            roster = Roster({entry_id: entry}, roster.row_labels)
            roster = match_roster_keys(self.game, roster, names)
            (entry,) = roster.entries.values()
        return entry, roster.row_labels

    def match_incoming_roster(self, incoming: Roster, roster: Roster) -> Roster:
        """A roster has one label for each key, so `incoming` must agree with `roster` on it."""
        names = {**list_roster_names(roster), **self.user_names}
        return match_roster_keys(self.full_game, incoming, names)

    def render_view(
        self, loaded: LoadedFight, latest_events: Sequence[Event], length: int
    ) -> dict[str, str]:
        return {
            "turn": str(loaded.fight.turn),
            "name": isolate_rtl_text(format_fight_name(loaded.fight)),
            "board": render_board(self.definition, loaded.game, loaded.fight),
            "log": render_log(latest_events, length, self.links),
        }

    def create_state_response(
        self, loaded: LoadedFight, latest_events: Sequence[Event], length: int, notice: str
    ) -> Response:
        view = self.render_view(loaded, latest_events, length)
        return {"state": loaded.data, "length": length, "view": view, "notice": notice}

    def create_new_fight_response(
        self, loaded: LoadedFight, events: Sequence[Event], notice: str
    ) -> Response:
        latest_events = events[-LOG_ENTRY_COUNT:]
        response = self.create_state_response(loaded, latest_events, len(events), notice)
        return response | {"add": events, "is_new": True}

    def commit_change(self, fight: AnyFight, command: str, title: str) -> Response:
        """For a change that has no form, and leaves the entities as they are."""
        before, request = self.loaded, self.request
        if fight == before.fight:
            return {}
        after = before._replace(fight=fight, data=encode_fight(fight, before.data["pieces"]))
        event = create_plain_event(before.data, after.data, command, title)
        events = append_event(request.events, request.length, event)
        response = self.create_state_response(after, events, request.length + 1, title)
        return response | {"add": events[-1:]}

    def commit_event(self, result: FormEvaluation) -> Response:
        """Raises the form's first error if it made no event."""
        event, answer = result.event, result.evaluation.answer
        if event is None or answer is None:
            raise ValidationError(result.evaluation.errors[0].message)
        if not event["dice"] and all(change["at"] == ["step"] for change in event["changes"]):
            return {"notice": "Nothing changed.", "panel": None}
        events = append_event(self.request.events, self.request.length, event)
        notice = " ".join([event["title"], *event["notes"]])
        response = self.create_state_response(result.after, events, self.request.length + 1, notice)
        panel = None
        if event["dice"]:
            panel = render_result_panel(result.after, event, answer.result, self.links)._asdict()
        return response | {"add": events[-1:], "panel": panel}
