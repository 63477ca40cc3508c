import pytest

from calc import InputError, calculate
from calc.text.errors import ValidationError
from calc.text.plain_text import isolate_rtl_text, parse_plain_text
from calc.views.terminal import format_answer
from tests.support import RULES, request_widget

RLI, PDI = "\u2067", "\u2069"
HEBREW, ARABIC = "נשר", "صقر"
SCOTTISH_FLAG = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def get_target_name(name):
    answer = calculate(RULES, "cruise-blast", {"name": name})
    [ring_chart] = [item for item in answer.result.visualizations if hasattr(item, "targets")]
    return ring_chart.targets[0][1]


@pytest.mark.parametrize(
    "name",
    [
        "🇳🇿 Kea",
        SCOTTISH_FLAG,
        "🏴\u200d☠\ufe0f",
        "می\u200cروم",
        f"{HEBREW}\u200f 2",
        "Se\u0301cur",
    ],
)
def test_name_field_accepts_flags_joiners_and_rtl_text(name):
    assert name in get_target_name(name)


@pytest.mark.parametrize(
    "text", ["\u200d", "\u200c \u200d", "\u3164", "\u2800", "\u0301", "\ufe0f", "\u200f", "\u202e"]
)
def test_invisible_text_is_rejected(text):
    with pytest.raises(InputError, match="only invisible characters"):
        get_target_name(text)


@pytest.mark.parametrize("text", ["a\x00", "a\x9b", "a\ud800", "a\uffff"])
def test_unprintable_text_is_rejected(text):
    with pytest.raises(ValidationError, match="cannot be shown"):
        parse_plain_text(text, 40)


def test_direction_controls_are_removed():
    assert parse_plain_text("\u202eHeron \u2066 II\u202c", 40) == "Heron II"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sécur → Стрела × 3 🇳🇿", "Sécur → Стрела × 3 🇳🇿"),
        (f"{HEBREW} attacks {ARABIC}, 3 hits", f"<{HEBREW}> attacks <{ARABIC}>, 3 hits"),
        (f"{HEBREW}, {ARABIC}: 2 → 1", f"<{HEBREW}>, <{ARABIC}>: 2 → 1"),
        (f"At {HEBREW}. {ARABIC} 3", f"At <{HEBREW}>. <{ARABIC}> 3"),
        (f"{HEBREW}  {ARABIC}", f"<{HEBREW}>  <{ARABIC}>"),
        (f"{HEBREW} 2 {HEBREW}-{HEBREW}'{HEBREW}", f"<{HEBREW} 2 {HEBREW}-{HEBREW}'{HEBREW}>"),
        ("Heron\u202e: 12", "Heron: 12"),
    ],
)
def test_each_rtl_run_is_isolated_once(text, expected):
    expected = expected.replace("<", RLI).replace(">", PDI)
    assert isolate_rtl_text(text) == expected
    assert isolate_rtl_text(expected) == expected


def test_rtl_name_is_isolated_in_output_and_unchanged_in_inputs():
    response = request_widget("cruise-blast", {"name": HEBREW})
    terminal_text = format_answer(calculate(RULES, "cruise-blast", {"name": HEBREW}))
    assert f"{RLI}{HEBREW}{PDI}" in response["body"]
    assert terminal_text.count(f"{RLI}{HEBREW}{PDI}") == terminal_text.count(HEBREW) > 0
    assert f'value="{HEBREW}"' in response["form"]
    assert dict(response["inputs"])["name"] == HEBREW
