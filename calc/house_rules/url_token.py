"""Encodes house rules as a token for a URL."""

import json

from calc.house_rules.serialization import (
    FORMAT_NAME,
    MAX_FILE_BYTES,
    VERSION,
    HouseRules,
    create_house_rules_error,
)
from calc.text.packing import pack_json, unpack_json

INVALID_TOKEN_MESSAGE = "Its house rules are cut short or damaged. Ask for the link again."


def encode_token(rules: HouseRules) -> str:
    if not (rules.rows or rules.readings):
        return ""
    return pack_json([rules.rows, rules.readings])


def decode_token(token: str, game: str) -> str:
    """Returns the text of a house rules file. Raises `InputError` if `token` is invalid."""
    try:
        rows, readings = unpack_json(token, MAX_FILE_BYTES)
    except ValueError, TypeError:
        raise create_house_rules_error(INVALID_TOKEN_MESSAGE) from None
    fields = {
        "salvo": FORMAT_NAME,
        "version": VERSION,
        "game": game,
        "rows": rows,
        "readings": readings,
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
