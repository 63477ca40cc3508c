from calc import registry
from calc.house_rules.apply import apply_strictly
from calc.house_rules.merging import merge_changes, overlay_rules
from calc.house_rules.row_keys import match_row_keys, replace_row_keys
from calc.house_rules.serialization import HouseRules


def create_rules(**rows):
    return HouseRules("sample", rows, {})


def test_a_row_with_a_new_key_keeps_its_related_rows_and_references(game):
    existing = create_rules(missiles={"own": {"copy": "small", "missile": "Стрела"}})
    incoming = create_rules(
        missiles={"own": {"copy": "big", "missile": "Harpoon"}, "twin": {"copy": "own"}},
        prices={"own": {"price": "7"}},
        loads={
            "own-ap": {"factor": "9"},
            "extra": {"copy": "big-ap", "missile": "own", "kind": "soft"},
        },
    )
    new_keys = match_row_keys(game, existing, {}, incoming)
    assert new_keys == {("missiles", "own"): "harpoon"}
    rekeyed = replace_row_keys(apply_strictly(game, existing, registry), incoming, new_keys)
    tables = apply_strictly(game, overlay_rules(existing, rekeyed), registry).game["tables"]
    prices, loads = tables["prices"]["rows"], tables["loads"]["rows"]
    assert [prices[key]["price"] for key in ("own", "harpoon", "twin")] == ["100", "7", "7"]
    assert [loads[key]["factor"] for key in ("harpoon-ap", "twin-ap")] == ["9", "9"]
    assert loads["own-ap"]["factor"] == loads["small-ap"]["factor"] != "9"
    assert loads["extra"]["missile"] == "harpoon"


def test_a_change_that_would_invalidate_a_current_rule_is_a_conflict(game):
    current = create_rules(missiles={"big": {"far": "10"}})
    incoming = create_rules(missiles={"big": {"near": "15"}}, prices={"big": {"price": "7"}})
    applied = apply_strictly(game, current, registry)
    merged, conflicts = merge_changes(applied, current, create_rules(), incoming)
    assert merged.rows == current.rows | {"prices": incoming.rows["prices"]}
    assert conflicts == [("missiles", "big", "")]
