"""Sends house rules messages to the worker's dispatcher, as the page does."""

import json
from base64 import b64encode

from calc.worker.dispatcher import Dispatcher
from tests.support import RULES

GAME = "fullthrust"
DART = {"missiles": {"dart": {"copy": "misericorde", "missile": "Dart", "damage": "2D6+1"}}}
PUBLISHED = {name: (game, dict.fromkeys(game["tables"], "rules/")) for name, game in RULES.items()}
DISPATCHER = Dispatcher(json.dumps(PUBLISHED))


def send_message(**message):
    response = json.loads(DISPATCHER(json.dumps({"game": GAME} | message)))
    assert "fault" not in response
    return response


def create_file_text(rows, game=GAME, **readings):
    fields = {"salvo": "house-rules", "version": 1, "game": game, "rows": rows}
    return json.dumps(fields | {"readings": readings}, ensure_ascii=False)


def get_rows(text):
    return json.loads(text).get("rows", {}) if text else {}


class EditorPage:
    """Keeps the record, the view and the undo steps. Pages that share `record` are tabs."""

    def __init__(self, text="", game=GAME, record=None):
        self.game, self.view, self.undo_steps = game, {}, []
        self.record = record or {
            "text": text,
            "is_off": False,
            "row_names": {},
            "unmerged_texts": [],
        }

    @property
    def rows(self):
        return get_rows(self.record["text"])

    def send_action(self, *action, typed_values=None):
        response = send_message(
            to="house",
            game=self.game,
            editor_id="editor",
            record=self.record,
            action=action,
            view=self.view,
            typed_values=typed_values or {},
            is_full_page=True,
            undo_step=self.undo_steps.pop() if action == ("undo",) else None,
        )
        self.record.update(response["changes"] or {})
        self.view = response["view"]
        if response["undo_step"]:
            self.undo_steps.append(response["undo_step"])
        return response

    def save_cell(self, key, column, text):
        self.send_action("open", "missiles", key)
        self.send_action("save", typed_values={f"cell/missiles/{key}/{column}": text})

    def add_missile(self, name, source="emp"):
        """Returns the key of the new row."""
        self.send_action("open", "missiles", source)
        self.send_action("start_copy")
        self.send_action("save", typed_values={f"new/missiles/{source}/missile": name})
        return self.view["row"]

    def import_file(self, content, action="merge"):
        source = content.encode() if isinstance(content, str) else content
        self.send_action("import_file", b64encode(source).decode())
        if self.view["incoming_text"]:
            self.send_action(action)
