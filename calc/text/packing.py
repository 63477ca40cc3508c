"""Packs JSON data as a compressed, checksummed token that chat apps treat as part of a URL."""

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any

from calc.text.errors import ValidationError
from calc.text.json_file import parse_json

ENCODING_VERSION = "1"
TERMINATOR = "z"  # a trailing - or _ could be parsed as punctuation
MAX_UNPACKED_BYTES = 500_000
TRUNCATED_MESSAGE = "The link is cut short: it ends before its data does. Ask for it again."
DAMAGED_MESSAGE = "The link is damaged: some of its characters have changed. Ask for it again."


def pack_json(data: object, max_bytes: int = MAX_UNPACKED_BYTES) -> str:
    """Raises `ValidationError` if `unpack_json` would refuse the token for its size."""
    content = json.dumps(data, separators=(",", ":")).encode()
    if len(content) > max_bytes:
        raise ValidationError(
            f"That is {len(content):,} bytes, and a link may unpack to {max_bytes:,} at most."
        )
    encoded = b2a_base64(zlib.compress(content, 9), newline=False).decode()
    return ENCODING_VERSION + encoded.translate(str.maketrans("+/", "-_", "=")) + TERMINATOR


def pack_link(data: object) -> dict[str, str]:
    """For the share dialog: the `token`, or else the `refusal` that makes it offer only a file."""
    try:
        return {"token": pack_json(data)}
    except ValidationError as error:
        return {"refusal": str(error)}


def unpack_json(token: str, max_bytes: int = MAX_UNPACKED_BYTES) -> Any:
    """Raises `ValidationError` with the cause. Decompression stops just past `max_bytes`."""
    if not re.fullmatch(r"(?:[1-9][-\w]*)?", token, re.ASCII):
        raise ValidationError(DAMAGED_MESSAGE)
    if token[:1] > ENCODING_VERSION:
        raise ValidationError("The link is from a newer Salvo. Update this one to open it.")
    if not token.endswith(TERMINATOR):
        raise ValidationError(TRUNCATED_MESSAGE)
    encoded = token[1:-1].translate(str.maketrans("-_", "+/"))
    if len(encoded) % 4 == 1:  # a final character that holds less than one byte
        encoded = encoded[:-1]
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(a2b_base64(encoded + "=="), max_bytes + 1)
    except zlib.error:
        raise ValidationError(DAMAGED_MESSAGE) from None
    if len(content) > max_bytes:
        raise ValidationError(f"The link unpacks to more than the limit of {max_bytes:,} bytes.")
    if not stream.eof:  # it ends before the checksum
        raise ValidationError(TRUNCATED_MESSAGE)
    try:
        return parse_json(content)
    except ValidationError:
        raise ValidationError("The link does not hold data that Salvo can read.") from None
