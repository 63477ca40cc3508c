"""The state of the house rules editor during one request."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from calc import registry
from calc.house_rules.apply import apply_leniently
from calc.house_rules.row_keys import RowNames, match_row_keys, record_row_names, replace_row_keys
from calc.house_rules.serialization import HouseRules
from calc.house_rules.storage import format_stored_text, parse_stored_text
from calc.rules.tables import Game
from calc.text.errors import InputError
from calc.views.house_rules.form import EditorState


class StoredRecord(TypedDict):
    """The fields are documented in docs/assets/js/storage/house-rules-store.js."""

    text: str
    is_off: bool
    row_names: RowNames
    unmerged_texts: list[str]


class UndoStep(TypedDict):
    """The stored text before and after one change."""

    before: str
    after: str
    message: str


class EditorRequest(NamedTuple):
    editor_id: str  # the prefix of its element ids
    record: StoredRecord
    root: str = ""
    action: Sequence[str] = ("render",)
    view: Mapping[str, Any] = {}  # the `EditorState` of the previous response
    typed_values: Mapping[str, str] = {}  # the controls that are edited and not yet saved
    is_full_page: bool = False
    is_unsaved: bool = False  # whether the browser has failed to store `record`
    undo_step: UndoStep | None = None  # the latest one, for the undo action
    undo_count: int = 0
    shared_texts: Sequence[str] = ()  # the house rules of games that share a table with this one


class EditorSession:
    def __init__(self, printed: Game, request: EditorRequest) -> None:
        self.printed, self.request, self.record = printed, request, request.record
        self.state = EditorState(**request.view)
        self.typed_values = dict(request.typed_values)
        self.changes: dict[str, Any] = {}  # the fields of `record` to store
        self.undo_step: UndoStep | None = None
        self.focus_name = ""
        self.load_error = ""
        try:
            self.rules = self.parse_text(self.record["text"])
        except InputError as error:
            self.rules, self.load_error = self.parse_text(""), error.message
        self.applied = apply_leniently(printed, self.rules, registry)

    def parse_text(self, text: str) -> HouseRules:
        return parse_stored_text(self.printed, text, registry)

    def update_state(self, **fields: Any) -> None:
        self.state = self.state._replace(**fields)

    def normalize_selection(self) -> None:
        """Selects the first table or row in place of one that does not exist."""
        tables = self.applied.game["tables"]
        if self.state.table not in tables:
            self.update_state(table=next(iter(tables)))
        rows = tables[self.state.table]["rows"]
        if self.state.row not in rows:
            self.discard_typed_row(self.state.table, self.state.row)
            self.update_state(row=next(iter(rows)), is_copying=False)

    def discard_typed_row(self, table_id: str, key: str) -> None:
        row_prefix = f"{table_id}/{key}/"
        self.typed_values = {
            name: text
            for name, text in self.typed_values.items()
            if not name.partition("/")[2].startswith(row_prefix)
        }

    def store_rules(self, rules: HouseRules, message: str) -> None:
        """Raises `InputError`, with nothing changed, if `rules` are too large to store."""
        text = format_stored_text(rules)
        if text != self.record["text"]:
            self.changes["text"] = text
            self.changes["row_names"] = record_row_names(
                self.printed, self.record["row_names"], self.rules, rules
            )
            self.undo_step = UndoStep(before=self.record["text"], after=text, message=message)
        self.update_state(message=message)

    def parse_incoming_rules(self) -> HouseRules:
        """Returns the rules to import, with row keys that do not collide with the user's."""
        incoming = self.parse_text(self.state.incoming_text)
        new_keys = match_row_keys(self.printed, self.rules, self.record["row_names"], incoming)
        return replace_row_keys(self.applied, incoming, new_keys)
