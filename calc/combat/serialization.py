"""A fight's state as JSON data: the form that is stored, exported and changed by events."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from calc.combat.codec import decode_value, encode_value
from calc.combat.model import AnyModel
from calc.combat.sides import DEFAULT_SIDES, SIDE_IDS, Side
from calc.combat.state import (
    MAX_SALVO_COUNT,
    MAX_UNIT_COUNT,
    AnyFight,
    Entity,
    FightState,
    Note,
    Salvo,
    Unit,
)
from calc.text.errors import ValidationError, quote_text

FORMAT_VERSION = 2


class StateData(TypedDict):
    version: int
    game: str
    turn: int
    spent: int
    made: int
    pieces: dict[str, Any]
    row_labels: NotRequired[dict[str, dict[str, str]]]
    name: NotRequired[str]
    sides: NotRequired[dict[str, Any]]
    step: NotRequired[str]
    briefings: NotRequired[dict[str, str]]
    house_rules: NotRequired[str]


@dataclass(frozen=True)
class UnitData:
    kind: Literal["unit"]
    name: str
    design: Any
    state: Any
    side: str | None = None
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class SalvoData:
    kind: Literal["flight"]
    name: str
    owner: str
    missiles: int
    flight: Any
    label: str = ""
    side: str | None = None


class NewerFormatError(ValidationError):
    """The data is intact, as far as this release can tell."""


def read_format_version(data: object) -> int:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise ValidationError("It does not state its format version.")
    if version > FORMAT_VERSION:
        raise NewerFormatError(
            f"That is from a newer Salvo (format {version}). Update this one to open it."
        )
    return version


def encode_entity(entity: Entity) -> Any:
    if isinstance(entity, Unit):
        return encode_value(
            UnitData("unit", entity.name, entity.design, entity.state, entity.side_id, entity.notes)
        )
    return encode_value(
        SalvoData(
            "flight",
            entity.title,
            entity.owner_id,
            entity.missile_count,
            entity.flight,
            entity.label,
            entity.side_id,
        )
    )


def decode_entity(model: AnyModel, entity_id: str, data: object) -> Entity:
    path = f"pieces.{entity_id}"
    record = decode_value(UnitData | SalvoData, data, path)
    if isinstance(record, UnitData):
        design = decode_value(model.design_type, record.design, f"{path}.design")
        state = decode_value(model.state_type, record.state, f"{path}.state")
        unit = Unit(entity_id, record.name, design, state, record.side, record.notes)
        model.validate_unit(unit)
        return unit
    flight = decode_value(model.flight_type, record.flight, f"{path}.flight")
    salvo = Salvo(
        entity_id, record.name, record.owner, record.missiles, flight, record.label, record.side
    )
    model.validate_salvo(salvo)
    return salvo


def create_blank_data(game_id: str) -> StateData:
    return encode_fight(FightState(game_id))


def encode_fight(fight: AnyFight, unchanged_pieces: dict[str, Any] | None = None) -> StateData:
    """`unchanged_pieces` has the data of entities that need no encoding."""
    known = unchanged_pieces or {}
    data: StateData = {
        "version": FORMAT_VERSION,
        "game": fight.game_id,
        "turn": fight.turn,
        "spent": fight.spent_count,
        "made": fight.last_id,
        "pieces": {
            entity_id: known.get(entity_id) or encode_entity(entity)
            for entity_id, entity in fight.entities.items()
        },
        "row_labels": {table_id: dict(labels) for table_id, labels in fight.row_labels.items()},
    }
    # Omitted until they change, so that every history starts from the same blank state.
    if fight.name:
        data["name"] = fight.name
    if fight.sides != DEFAULT_SIDES:
        data["sides"] = encode_value(dict(fight.sides))
    if fight.step_id:
        data["step"] = fight.step_id
    if fight.briefings:
        data["briefings"] = dict(fight.briefings)
    if fight.house_rules is not None:
        data["house_rules"] = fight.house_rules
    return data


def _decode_sides(data: StateData) -> Mapping[str, Side]:
    if "sides" not in data:
        return DEFAULT_SIDES
    sides = decode_value(dict[str, Side], data["sides"], "state.sides")
    if len(sides) < len(DEFAULT_SIDES) or sorted(sides) != list(SIDE_IDS[: len(sides)]):
        raise ValidationError(f"state.sides must be lettered from A, up to {SIDE_IDS[-1]}")
    return dict(sorted(sides.items()))


def check_header(data: Any, game_id: str, version: int = FORMAT_VERSION) -> None:
    """Checks all of a state but the contents of its entities."""
    decode_value(StateData, data, "state")
    if (data["game"], data["version"]) != (game_id, version):
        raise ValidationError(f"state must be format {version} of the game {quote_text(game_id)}")
    kinds = [piece.get("kind") for piece in data["pieces"].values() if isinstance(piece, dict)]
    if kinds.count("unit") > MAX_UNIT_COUNT:
        raise ValidationError(f"it has more than the limit of {MAX_UNIT_COUNT} units")
    if kinds.count("flight") > MAX_SALVO_COUNT:
        raise ValidationError(f"it has more than the limit of {MAX_SALVO_COUNT} salvos")
    side_ids = [None, *_decode_sides(data)]
    for entity_id, piece in data["pieces"].items():
        if isinstance(piece, dict) and piece.get("side") not in side_ids:
            raise ValidationError(f"pieces.{entity_id}.side must be one of the fight's sides")
        if not re.fullmatch("[1-9][0-9]{0,14}", entity_id) or int(entity_id) > data["made"]:
            raise ValidationError(
                f"an id must be from 1 to {data['made']:,}, got {quote_text(entity_id)}"
            )


def decode_fight(
    model: AnyModel,
    data: StateData,
    decode_piece: Callable[[AnyModel, str, object], Entity] = decode_entity,
) -> AnyFight:
    check_header(data, model.game_id)
    pieces = data["pieces"]
    entities = [decode_piece(model, key, pieces[key]) for key in sorted(pieces, key=int)]
    return FightState(
        game_id=data["game"],
        turn=data["turn"],
        spent_count=data["spent"],
        last_id=data["made"],
        units={entity.id: entity for entity in entities if isinstance(entity, Unit)},
        salvos={entity.id: entity for entity in entities if isinstance(entity, Salvo)},
        row_labels=data.get("row_labels", {}),
        name=data.get("name", ""),
        sides=_decode_sides(data),
        step_id=data.get("step", ""),
        briefings=data.get("briefings", {}),
        house_rules=data.get("house_rules"),
    )
