"""One request's stored forces, and the response that changes them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from calc.combat.force import Force, check_unit_count, decode_force, encode_force
from calc.combat.force_collection import (
    ForceChange,
    ForceCollection,
    decode_collection,
    encode_collection,
    iterate_changes,
)
from calc.forms.forces.evaluation import LoadedForce, load_force
from calc.forms.inputs import InputPairs
from calc.registry import load_force_definition
from calc.rules.tables import Game
from calc.text.errors import ValidationError
from calc.views.forces.controls import Subject, create_unit_key

type Response = dict[str, Any]

MATCHUP_FORCE_COUNT = 2


class ForcesRequest(NamedTuple):
    command: str
    root: str = ""
    forces: Any = None  # the stored collection
    new_id: str = ""  # for a force that the command creates
    chosen: Sequence[str] | None = None  # force ids; None until the user has chosen
    force_id: str = ""
    row_names: Mapping[str, Sequence[str]] = {}  # for a fight that the command creates
    # An action and its form, as in a fight's request.
    action: str = ""
    piece: str = ""
    inputs: InputPairs | None = None
    presses: Sequence[str] = ()
    roster: Any = None
    # What an import reads: one of these.
    file_base64: str = ""
    token: str | None = None
    documents: Sequence[Any] = ()
    changes: Sequence[ForceChange] = ()
    jobs: Sequence[Mapping[str, Any]] = ()


class ForcesSession:
    def __init__(self, game: Game, request: ForcesRequest) -> None:
        self.game = game
        self.request = request
        self.definition = load_force_definition(game["id"])
        self.stored = decode_collection(request.forces)

    @cached_property
    def subject(self) -> Subject:
        return Subject.decode(self.request.piece)

    @cached_property
    def intact_forces(self) -> dict[str, Force]:
        forces = {}
        for force_id, data in self.stored.items():
            with suppress(ValidationError):
                forces[force_id] = decode_force(data)
        return forces

    @cached_property
    def chosen_ids(self) -> list[str]:
        """In stored order, which is also that of a fight's sides."""
        chosen, force_ids = self.request.chosen, list(self.intact_forces)
        if chosen is None:
            return force_ids[:MATCHUP_FORCE_COUNT]
        return [force_id for force_id in force_ids if force_id in chosen]

    def get_stored_data(self, force_id: str) -> Any:
        if force_id not in self.stored:
            raise ValidationError("That force has been deleted.")
        return self.stored[force_id]

    def get_force(self, force_id: str) -> Force:
        return decode_force(self.get_stored_data(force_id))

    def load_force(self, force_id: str) -> LoadedForce:
        return load_force(self.definition, self.game, self.get_force(force_id))

    def find_unit_index(self) -> int | None:
        """Of the subject's unit, wherever it is now. None if it has been changed or removed."""
        units, key = self.get_force(self.subject.force_id).units, self.subject.unit_key
        old_index = int(key.split()[0])
        indexes = [i for i, unit in enumerate(units) if create_unit_key(old_index, unit) == key]
        return old_index if old_index in indexes else next(iter(indexes), None)

    def commit_forces(self, changed: Mapping[str, Force], notice: str) -> Response:
        for force in changed.values():
            check_unit_count(len(force.units))
        encoded = {force_id: encode_force(force) for force_id, force in changed.items()}
        return self.commit_collection({**self.stored, **encoded}, notice)

    def commit_collection(self, forces: ForceCollection, notice: str) -> Response:
        changes = list(iterate_changes(self.stored, forces))
        if not changes:
            return {"notice": "Nothing changed.", "panel": None}
        return {"state": encode_collection(forces), "changes": changes, "notice": notice}
