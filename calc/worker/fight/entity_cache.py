"""Every request carries the whole fight, but most of its entities are as in the last request."""

import json
from functools import lru_cache

from calc.combat.model import AnyModel
from calc.combat.serialization import decode_entity
from calc.combat.state import MAX_SALVO_COUNT, MAX_UNIT_COUNT, Entity


def decode_entity_cached(model: AnyModel, entity_id: str, data: object) -> Entity:
    return _decode_json(model, entity_id, json.dumps(data))


@lru_cache(2 * (MAX_UNIT_COUNT + MAX_SALVO_COUNT))
def _decode_json(model: AnyModel, entity_id: str, text: str) -> Entity:
    return decode_entity(model, entity_id, json.loads(text))
