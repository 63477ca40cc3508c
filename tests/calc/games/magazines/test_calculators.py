import json
from random import Random

import pytest

from calc import as_data, calculate, with_house_rules
from calc.forms.calculator import evaluate_calculator
from calc.games.magazines.fields import SHIP_FIELDS
from calc.games.magazines.rules.design import Mount
from calc.games.magazines.rules.editions import EDITIONS, describe_mount
from calc.games.magazines.rules.mounts import MountProfile, ReloadTask
from calc.registry import load_calculator
from calc.rules.rule_set import RuleSet
from tests.support import RULES, calculate_values

CAPACITY, FACILITY = "magazine-capacity", "ffs-launch-facility"


def get_caveats(calculator, inputs):
    return as_data(calculate(RULES, calculator, inputs))["caveats"]


def compare_editions(inputs):
    [grid] = calculate(RULES, CAPACITY, inputs).result.visualizations
    rows = {row[0]: dict(zip(grid.headers, row, strict=True)) for row in grid.rows}
    return rows, grid.links


def apply_house_rules(rows):
    text = json.dumps({"salvo": "house-rules", "version": 1, "game": "magazines", "rows": rows})
    return with_house_rules(RULES, text)


@pytest.mark.parametrize(
    ("edition", "mount", "drill"),
    [
        ("book2", Mount("turrets", 3), MountProfile(9, None, 3, reload=ReloadTask(3, 1, 1))),
        (
            "ss3",
            Mount("turrets", 2),
            MountProfile(6, 12, 2, 6, restock=ReloadTask(12, 1, 1, is_gunner_only=False)),
        ),
        ("brilliant-lances", Mount("barbettes"), MountProfile(5, reload=ReloadTask(5, 2, 2))),
        ("ffs", Mount("turrets", 2, 1, 4), MountProfile(2, 4, 2, 1, reload=ReloadTask(1, 2, 2))),
    ],
)
def test_one_mount_is_described_alone(edition, mount, drill):
    actual = describe_mount(RuleSet(RULES["magazines"]), edition, mount)
    assert actual == drill
    assert not actual.is_plain_count


@pytest.mark.parametrize(
    ("edition", "held"),
    [("megatraveller", 100), ("gurps", 3800), ("striker", None), ("hg1", None), ("book2", None)],
)
def test_a_mount_with_no_reloading_rule_is_a_plain_count(edition, held):
    drill = describe_mount(RuleSet(RULES["magazines"]), edition, Mount("bays-100"))
    assert (drill.is_plain_count, drill.total_capacity) == (True, held)


def simulate_turns(mounts, hold):
    """Turn by turn. A mount is its initial load, refill load, rate and gap turns."""
    loaded, lost = [first for first, *_ in mounts], [0 for _ in mounts]
    initial_stock, turns = list(loaded), 0
    while True:
        for index, (_, refill_load, rate, gap) in enumerate(mounts):
            if not loaded[index]:
                loaded[index] = refill_load
                lost[index] += gap
            fired = min(rate, loaded[index])
            loaded[index] -= fired
            from_mount = min(fired, initial_stock[index])
            initial_stock[index] -= from_mount
            hold -= fired - from_mount
        if hold < 0:
            return
        turns += 1
        yield {
            "turns_of_fire": turns,
            "turns_lost": max(lost),
            "unfired": hold + sum(initial_stock),
        }


@pytest.mark.parametrize("seed", range(40))
def test_turns_of_fire_match_a_simulation(seed):
    random = Random(seed)
    turrets, racks, rate = random.randint(1, 3), random.randint(1, 3), random.randint(1, 6)
    ship = {"turrets": turrets, "launchers": racks, "cargo": random.randint(0, 80)}
    cases = [
        ({"edition": "book2"}, [(3 * racks, 3 * racks, racks, racks)] * turrets),
        ({"edition": "ss3"}, [(3 * racks + 12, 12, racks, 1)] * turrets),
        (
            {"edition": "brilliant-lances", "barbettes": 2, "rate": rate},
            [(2, 2, rate, 2)] * turrets + [(5, 5, rate, 2)] * 2,
        ),
    ]
    for inputs, mounts in cases:
        *_, last = simulate_turns(mounts, ship["cargo"])
        assert last.items() <= calculate_values(CAPACITY, ship | inputs).items()


def test_cradles_and_reloaders_are_spread_over_the_facilities():
    ship = {"edition": "ffs", "turrets": 3, "launchers": 1, "cradles": 7, "reloaders": 2}
    expected = {"total": 10, "turns_of_fire": 3, "turns_lost": 4, "unfired": 1}
    assert expected.items() <= calculate_values(CAPACITY, ship).items()


def test_a_total_says_what_it_leaves_out():
    actual = get_caveats(CAPACITY, {"edition": "book2", "bays-50": 2, "cradles": 1})
    assert actual["ready"] == "leaves out 50-ton bays"
    for name in ("total", "cost", "mass_kg", "turns_of_fire"):
        assert actual[name] == "leaves out 50-ton bays, reload cradles"
    assert not get_caveats(CAPACITY, {"edition": "book2"})
    assert "total" in get_caveats(CAPACITY, {"bays-50": 2})
    assert "total" not in get_caveats(CAPACITY, {})


def test_side_by_side_never_shows_an_unstated_figure_as_zero():
    rows, _ = compare_editions({"turrets": 0, "bays-50": 2})
    totals = {name: row["Total"] for name, row in rows.items() if row["Total"] is not None}
    assert totals == {"MegaTraveller": 100, "GURPS Traveller": 7600}
    assert rows["Brilliant Lances"]["Reloading"] is None
    assert rows["Book 2"]["Not counted"] == "50-ton bays"


def test_side_by_side_keeps_each_editions_notes_and_opens_it():
    ship = {"turrets": 4, "launchers": 2, "bays-50": 1, "cargo": 30, "missile-kg": 60, "rate": 1}
    rows, links = compare_editions(ship)
    assert "too heavy" in rows["Special Supp. 3"]["Notes"]
    for edition, row, link in zip(EDITIONS, rows.values(), links, strict=True):
        opened = calculate_values(link.calculator, link.inputs)
        assert opened == calculate_values(CAPACITY, ship | {"edition": edition})
        assert opened["total"] == row["Total"]


def test_side_by_side_gives_the_reason_where_an_edition_forbids_the_ship():
    rows, links = compare_editions({"launchers": 5})
    assert rows["FF&S"]["Total"] == 5
    assert "0 to 3 launchers in this edition, not 5" in rows["Book 2"]["Notes"]
    assert links[0] is None


def test_a_facility_links_to_its_capacity():
    design = {"missile-m3": 5, "launchers": 4, "reloaders": 4, "cradles": 8, "facilities": 2}
    [link] = calculate(RULES, FACILITY, design).result.links
    expected = {"ready": 8, "stored": 16, "turns_of_fire": 3, "turns_lost": 0, "cost": 124_000}
    assert expected.items() <= calculate_values(link.calculator, link.inputs).items()
    assert calculate_values(FACILITY, design)["price_in_all"] == 124_000


def test_a_facility_says_what_each_figure_leaves_out():
    actual = get_caveats(FACILITY, {})
    assert actual["socket"] == "if controls fit in 35 m³"
    assert actual["mass"] == "leaves out missiles, cradles, controls"
    assert set(get_caveats(FACILITY, {"controls-m3": 7, "controls-price": 10})) == {"mass"}


def test_a_price_typed_with_its_currency_is_written_with_one():
    steps = calculate(RULES, FACILITY, {"controls-price": "Cr180,000"}).steps
    assert any(step.text.endswith("price: Cr180,000") for step in steps)


def test_figures_do_not_round_on_to_a_threshold():
    design = {"launchers": 3, "reloaders": 0, "cradles": 0, "controls-m3": "0.001"}
    assert calculate(RULES, FACILITY, design).result.headline[0].shown == "42.001"
    ship = {"bay-points": 53, "turret-points": 12, "tons": 5001}
    assert calculate(RULES, "high-guard-magazine", ship).result.details[0].shown == "12.997"


def test_the_smallest_socket_is_found_at_any_row_index():
    rules = apply_house_rules({"ffs-sockets": {"pod": {"copy": "turret", "volume": "20"}}})
    answer = calculate(rules, FACILITY, {"reloaders": 0, "cradles": 0})
    assert as_data(answer)["values"]["socket"] == "pod"


def test_gurps_tons_follow_the_weight_in_pounds():
    rules = apply_house_rules({"gurps-figures": {"gurps-weight": {"value": "2000"}}})
    answer = calculate(rules, CAPACITY, {"edition": "gurps", "launchers": 1})
    assert as_data(answer)["values"]["short_tons"] == 77


def test_the_reloader_times_are_ordered_under_any_house_rule():
    rules = apply_house_rules({"new-era-figures": {"ffs-reloader-fastest": {"value": "20"}}})
    assert calculate_values(FACILITY, {}, rules)["reload"] == "10 to 20 minutes by reloader"


@pytest.mark.parametrize("seed", range(8))
def test_every_capacity_link_opens_the_same_ship(seed):
    random = Random(seed)
    ship = {field.name: random.randint(1, 3) for field in SHIP_FIELDS}
    ship |= {"reloaders": 1, "cargo": random.randint(0, 60), "restocker": "crew"}
    _, links = compare_editions(ship)
    for edition, link in zip(EDITIONS, links, strict=True):
        expected = calculate_values(CAPACITY, ship | {"edition": edition})
        assert calculate_values(link.calculator, link.inputs) == expected
        return_link = calculate(RULES, link.calculator, link.inputs).result.links[-1]
        actual = calculate_values(return_link.calculator, return_link.inputs)
        assert actual == calculate_values(CAPACITY, ship)


def test_a_facility_link_excludes_the_fittings_of_a_remembered_ship():
    shared_values = {"ship-cargo": "30", "ship-bays-50": "2"}
    calculator = load_calculator("magazines", FACILITY)
    evaluation = evaluate_calculator(
        calculator, RULES["magazines"], [], load_calculator, shared_values
    )
    [link] = evaluation.answer.result.links
    assert "total" not in get_caveats(link.calculator, link.inputs)
