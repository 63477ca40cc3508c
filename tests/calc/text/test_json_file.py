import json

import pytest

from calc.text.errors import ValidationError
from calc.text.json_file import parse_json

VALUE = {"items": [True, False, None, -1.5e-7, 'é😀\\"[[{'], "empty": {}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_unicode_encodings_are_decoded(encoding):
    assert parse_json(json.dumps(VALUE, ensure_ascii=False).encode(encoding)) == VALUE


def test_options_are_passed_to_the_parser():
    assert parse_json("\ufeff[2.360]", parse_float=str) == ["2.360"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "The file is empty."),
        (" \n", "The file is empty."),
        ('{\n"name": "Sécur"}'.encode("cp1252"), "The file is not UTF-8 text: line 2"),
        ('{"a": 1,\n "b" 2}', "The file is not valid JSON at line 2, column 6."),
        ("{}e", "The file is not valid JSON at line 1, column 3."),
        ("1" * 5000, "The file has a number with too many digits."),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_an_invalid_file_is_refused_with_the_cause(source, message):
    with pytest.raises(ValidationError) as error:
        parse_json(source)
    assert str(error.value).startswith(message)


@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_a_file_truncated_at_any_byte_is_reported_as_cut_short(ensure_ascii):
    source = json.dumps(VALUE, ensure_ascii=ensure_ascii, indent=1).encode()
    for length in range(1, len(source)):
        with pytest.raises(ValidationError, match="cut short"):
            parse_json(source[:length], max_depth=2)


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"]}\\"":', "}"), ("[[],", "]")])
def test_the_depth_limit_is_exact(opening, closing):
    def create_source(depth):
        return f'{opening * (depth - 1)}["[["]{closing * (depth - 1)}'

    assert parse_json(create_source(32)) == json.loads(create_source(32))
    for source in (create_source(33), create_source(3000), opening * 50_000):
        with pytest.raises(ValidationError, match="the limit is 32 levels"):
            parse_json(source)
