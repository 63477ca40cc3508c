import base64
import zlib

import pytest

from calc.text.documents import create_document, read_document
from calc.text.errors import ValidationError
from calc.text.packing import pack_json, unpack_json

DATA = {"name": "سيف <b>", "units": [{"hull": index * 7} for index in range(30)]}


def create_token(content):
    return f"1{base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip('=')}z"


def test_token_is_zlib_in_base64url():
    assert unpack_json(create_token(b'{"turn": 3}')) == {"turn": 3}
    assert unpack_json(pack_json(DATA)) == DATA


def test_every_prefix_is_reported_as_truncated():
    token = pack_json(DATA)
    for length in range(len(token)):
        with pytest.raises(ValidationError, match="cut short"):
            unpack_json(token[:length])


def test_no_changed_character_gives_other_data():
    token = pack_json(DATA)
    for index in range(1, len(token) - 2):
        character = "A" if token[index] != "A" else "B"
        with pytest.raises(ValidationError, match=r"damaged|cut short"):
            unpack_json(token[:index] + character + token[index + 1 :])


@pytest.mark.parametrize(
    ("token", "message"),
    [
        ("1ab%20cdz", "damaged"),
        ("2abcdz", "newer Salvo"),
        (create_token(b"[1,"), "does not hold data"),
        (create_token(b"[" * 1000 + b"]" * 1000), "does not hold data"),
        (create_token(b" " * 500_000 + b"1"), "limit of 500,000 bytes"),
    ],
    ids=["character", "version", "json", "depth", "size"],
)
def test_invalid_token_is_refused_with_the_cause(token, message):
    with pytest.raises(ValidationError, match=message):
        unpack_json(token)


def test_size_limit_is_the_same_in_both_directions():
    assert unpack_json(pack_json("a" * 499_998)) == "a" * 499_998
    with pytest.raises(ValidationError, match="500,001 bytes"):
        pack_json("a" * 499_999)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"salvo": "fight"}, "not a force"),
        ({"version": 2}, "newer Salvo"),
        ({"version": "1"}, "damaged"),
        ({"game": "tne"}, "is for “tne”"),
    ],
)
def test_document_header_is_checked(changes, message):
    document = create_document("force", 1, "fullthrust", {"name": "Red"})
    assert read_document(document, "force", 1, "fullthrust") == {"name": "Red"}
    with pytest.raises(ValidationError, match=message):
        read_document(document | changes, "force", 1, "fullthrust")
