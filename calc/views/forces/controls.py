"""The actions of the forces page, and the subject that a button gives one in `data-piece`."""

import json
from typing import NamedTuple, Self
from zlib import crc32

from calc.combat.force import UnitInputs

ID_PREFIX = "force"
NEW_FORCE = "new-force"
RENAME_FORCE = "rename-force"
DUPLICATE_FORCE = "duplicate-force"
DELETE_FORCE = "delete-force"
FORCE_MENU = "force-menu"
ROSTER = "roster"
ADD_FROM_ROSTER = "add-from-roster"
ADD_UNIT = "add-unit"
ADD_FROM_CALCULATOR = "add-from-calculator"
EDIT_UNIT = "edit-unit"
COPY_UNIT = "copy-unit"
REMOVE_UNIT = "remove-unit"
UNIT_MENU = "unit-menu"


class Subject(NamedTuple):
    """`argument` is a form id, a roster entry's id or another force's id."""

    force_id: str
    unit_key: str = ""
    argument: str = ""

    def encode(self) -> str:
        return json.dumps(self)

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(*json.loads(text))


def create_unit_key(index: int, inputs: UnitInputs) -> str:
    """It has a checksum, because another tab may move or change the unit at `index`."""
    return f"{index} {crc32(json.dumps(dict(inputs)).encode())}"
