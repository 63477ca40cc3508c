import re

import pytest

from calc import InputError, with_house_rules
from calc.house_rules.row_edit import can_copy_rows
from tests.calc.worker.house_rules.messages import DART, EditorPage, create_file_text
from tests.support import RULES


def create_legacy_file(name, damage="2D6"):
    """Version 1 of the editor gave the key `own` to every name without ASCII letters."""
    return create_file_text(
        {"missiles": {"own": {"copy": "emp", "missile": name, "damage": damage}}}
    )


def get_missile_names(page):
    return {key: cells["missile"] for key, cells in page.rows["missiles"].items()}


@pytest.mark.parametrize(("text", "cells"), [("7", {"endurance": "7"}), ("5", {}), (" ", {})])
def test_an_edit_finds_a_rule_that_a_file_named_by_its_labels(text, cells):
    rows = {"Heavy missile types": {"Long Lance": {"Endurance": "6", "gone": "1"}}}
    page = EditorPage(create_file_text(rows))
    page.save_cell("long-lance", "endurance", text)
    assert page.rows == {"missiles": {"long-lance": cells | {"gone": "1"}}}


@pytest.mark.parametrize(
    ("name", "cause"), [("", "a name"), ("STANDARD", "already"), ("x" * 41, "40")]
)
def test_a_copy_needs_a_unique_name(name, cause):
    page = EditorPage()
    page.add_missile(name)
    assert page.rows == {}
    assert cause in page.view["errors"]["missile"]


def test_the_source_of_a_copy_is_not_deleted():
    rows = {"missiles": DART["missiles"] | {"arrow": {"copy": "dart"}}}
    page = EditorPage(create_file_text(rows))
    page.send_action("remove", "missiles", "dart", "")
    assert page.rows == rows
    assert "arrow" in page.view["message"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"[]", "in braces"),
        (create_file_text(DART).encode()[:-9], "cut short"),
        (create_file_text(DART).replace("Dart", "Sécur").encode("cp1252"), "not UTF-8"),
        (b"[" * 3000 + b"]" * 3000, "the limit is 32 levels"),
        (b" " * 200_001, "the limit is 200,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_invalid_import_changes_nothing_and_has_the_commands_message(content, cause):
    page = EditorPage(create_file_text(DART))
    page.import_file(content)
    assert page.rows == DART
    with pytest.raises(InputError, match=cause) as error:
        with_house_rules(RULES, content)
    assert page.view["file_error"] == error.value.message


def test_an_import_for_another_game_is_refused():
    page = EditorPage()
    page.import_file(create_file_text(DART, game="tne"))
    assert page.view["file_error"] == "These house rules are for “tne”, not “fullthrust”."


@pytest.mark.parametrize("game_id", [game_id for game_id in RULES if RULES[game_id]["tables"]])
def test_every_table_opens_and_a_copy_is_added_or_refused(game_id):
    for table_id, table in RULES[game_id]["tables"].items():
        key, key_column = next(iter(table["rows"])), next(iter(table["columns"]))
        page, is_copying = EditorPage(game=game_id), can_copy_rows(RULES[game_id], table_id)
        page.view = {"table": table_id, "row": key, "is_copying": is_copying}
        name = "77" if table.get("numbered") else '<x>"'
        typed_values = {f"new/{table_id}/{key}/{key_column}": name}
        page.send_action("save", typed_values=typed_values)
        assert page.rows or page.view["errors"] or not is_copying
        assert "<x>" not in page.send_action("render", typed_values=typed_values)["html"]


def test_different_names_get_different_keys_in_different_browsers():
    names = ["Стрела", "Гарпун", "Dart", "Dart!", "Dart?", "Därt", "🚀", "Own", "a" * 39, "a" * 40]
    keys = [EditorPage().add_missile(name) for name in names]
    assert len(set(keys) - {"emp", "own"}) == len(names)
    assert keys[2] == "dart"


@pytest.mark.parametrize("removal", [("remove", "missiles", "dart", ""), ("clear",), ("undo",)])
def test_the_key_of_a_removed_row_is_not_reused(removal):
    page = EditorPage()
    assert page.add_missile("Dart") == "dart"
    page.send_action(*removal)
    assert page.add_missile("Dart", source="standard") == "dart-v2"


@pytest.mark.parametrize("action", ["merge", "replace"])
def test_an_import_reuses_the_key_of_a_deleted_row_only_for_the_same_name(action):
    page = EditorPage(create_legacy_file("Стрела"))
    page.send_action("clear")
    page.import_file(create_legacy_file("Гарпун"), action)
    assert "own" not in get_missile_names(page)
    page.import_file(create_legacy_file("Стрела"), action)
    assert get_missile_names(page)["own"] == "Стрела"


def test_rows_that_shared_a_legacy_key_all_survive_add_to_mine():
    page = EditorPage(create_legacy_file("Стрела"))
    for name, damage in [("Гарпун", "3D6"), ("Копьё", "4D6"), ("Гарпун", "5D6")]:
        page.import_file(create_legacy_file(name, damage))
    missiles = page.rows["missiles"]
    damage_by_name = {cells["missile"]: cells["damage"] for cells in missiles.values()}
    assert damage_by_name == {"Стрела": "2D6", "Гарпун": "5D6", "Копьё": "4D6"}
    assert (len(missiles), missiles["own"]["missile"]) == (3, "Стрела")


def test_a_removal_names_what_it_removed():
    rows = {
        "missiles": DART["missiles"] | {"standard": {"damage": "4D6"}, "emp": {"endurance": "9"}}
    }
    page = EditorPage(create_file_text(rows | {"gone": {"row": {"column": "1"}}}))
    for action, message in [
        (("remove", "missiles", "dart", ""), "Removed Dart from Heavy missile types."),
        (("remove", "missiles", "dart", ""), "That house rule has already been removed."),
        (
            ("remove", "missiles", "standard", ""),
            "Removed your rule for Standard: Damage 4D6 (printed: 2D6).",
        ),
        (("remove", "gone", "row", ""), "Removed your rule for gone, row."),
        (("clear",), "Removed all your house rules for this game: EMP."),
    ]:
        page.send_action(*action)
        assert page.view["message"] == message


def test_undo_skips_a_step_that_another_tab_has_overwritten_or_depends_on():
    page = EditorPage()
    other_tab = EditorPage(record=page.record)
    page.save_cell("standard", "endurance", "9")
    page.add_missile("Dart")
    page.save_cell("standard", "damage", "4D6")
    other_tab.save_cell("standard", "damage", "5D6")
    other_tab.add_missile("Arrow", source="dart")
    for expected_outcome in ("Not undone", "Not undone", "Undone"):
        page.send_action("undo")
        assert page.view["message"].startswith(expected_outcome)
    assert page.rows["missiles"] == {
        "standard": {"damage": "5D6"},
        "dart": {"copy": "emp", "missile": "Dart"},
        "arrow": {"copy": "dart", "missile": "Arrow"},
    }


def test_a_refused_deletion_names_the_copies_as_the_user_did():
    editor = EditorPage()
    key = editor.add_missile("Дротик")
    editor.add_missile("Super Dart!", source=key)
    editor.send_action("remove", "missiles", key, "")
    assert editor.view["message"] == (
        "“Дротик” was not deleted, as “Super Dart!” was copied from it. Delete that row first."
    )
    assert len(editor.rows["missiles"]) == 2


def test_a_refused_deletion_names_the_rule_that_refers_to_the_row():
    rows = {
        "row-x1": {"copy": "blast", "part": "Big blast"},
        "row-x2": {"copy": "beams", "part": "Graser", "blast": "row-x1"},
    }
    editor = EditorPage(create_file_text({"x-ray": rows}, "phaseworld"), "phaseworld")
    editor.send_action("remove", "x-ray", "row-x1", "")
    assert re.search("Big blast.*not removed.*Graser", editor.view["message"])
    assert "row-x" not in editor.view["message"]
