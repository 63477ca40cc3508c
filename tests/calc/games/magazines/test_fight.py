"""Every expected value here comes from the survey and its rulings."""

import json
from contextlib import suppress
from fractions import Fraction
from math import comb
from random import Random

import pytest

from calc import with_house_rules
from calc.combat.row_labels import RowLabels
from calc.combat.serialization import decode_fight
from calc.combat.sides import Side
from calc.forms.context import CalculationContext
from calc.forms.fights.catalog import open_form
from calc.forms.fights.evaluation import evaluate_form
from calc.forms.inputs import Inputs
from calc.text.errors import ValidationError
from tests.harness.fights import FightDriver, import_file, send_request
from tests.support import RULES, SAMPLES_DIRECTORY, calculate_values

GAME = RULES["magazines"]


class ShipDriver(FightDriver):
    """A fight with one ship, named Ship. An underscore in an input's name stands for a hyphen."""

    def __init__(self, game=GAME, **design):
        super().__init__(game)
        self.run_form("add", "", **design)

    def run_form(self, form_id, entity_name="Ship", **inputs):
        inputs = {name.replace("_", "-"): value for name, value in inputs.items()}
        return self.run_command(form_id, entity_name, inputs).event

    def advance_turn(self):
        return self.run_form("next-turn", "")

    def try_launch(self, **inputs):
        """The number of missiles launched, or 0 if the launch is refused."""
        try:
            self.run_form("launch", **inputs)
        except ValidationError:
            return 0
        return list(self.loaded.fight.salvos.values())[-1].missile_count

    def play_turns(self, turn_count):
        """Fires all that it can each turn, and refills only when it cannot fire in full."""
        fired_counts = []
        for _ in range(turn_count):
            ship = self.get_entity("Ship")
            is_empty = not any(mount.ready_count for mount in ship.state.mounts)
            with suppress(ValidationError):
                self.run_form("restock" if is_empty and ship.design.edition == "ss3" else "reload")
            fired_counts.append(self.try_launch())
            self.advance_turn()
        return fired_counts

    def get_values(self, *keys):
        attributes = self.get_attributes("Ship")
        return tuple(attributes[key] for key in keys)

    def describe_entity(self, name):
        fight, presenter = self.loaded.fight, self.loaded.definition.presenter
        return presenter.describe_entity(fight, self.get_entity(name), RowLabels(fight.row_labels))

    def list_links(self):
        context = CalculationContext(Inputs((), None, self.loaded.game))
        return self.loaded.definition.list_calculator_links(context, self.get_entity("Ship"))


def load_sample(name):
    driver = FightDriver(GAME)
    data = import_file(GAME, (SAMPLES_DIRECTORY / name).read_bytes())["state"]
    fight = decode_fight(driver.loaded.definition.model, data)
    driver.loaded = driver.loaded._replace(fight=fight, data=data)
    return driver


@pytest.mark.parametrize(
    ("design", "expected"),
    [
        ({"edition": "book2", "cargo": 4}, [3, 3, 3, 0, 0, 0, 3, 1, 0]),
        ({"edition": "ss3", "cargo": 7}, [3] * 7 + [0, 3, 3, 1, 0]),
        ({"edition": "ss3", "cargo": 7, "restocker": "crew"}, [3] * 9 + [1, 0]),
        ({"edition": "brilliant-lances", "cargo": 3, "rate": 2}, [2, 0, 0, 2, 0, 0, 1, 0]),
        ({"edition": "ffs", "cradles": 4, "reloaders": 3}, [3, 3, 1, 0]),
        ({"edition": "ffs", "cradles": 3, "reloaders": 1}, [3, 0, 0, 0, 0, 3, 0]),
        # By hand, each launcher takes an hour, which is two turns.
        ({"edition": "ffs", "launchers": 2, "cargo": 3}, [2, 0, 0, 0, 0, 2, 0, 0, 1, 0]),
        (
            {"edition": "ffs", "launchers": 1, "cradles": 1, "reloaders": 1, "cargo": 1},
            [1, 1, 0, 0, 1, 0],
        ),
        ({"edition": "megatraveller", "bays_50": 1}, [5, 2, 2]),
        ({"edition": "striker", "bays_50": 1, "aboard": 60}, [28, 28, 4, 0]),
    ],
)
def test_each_edition_has_its_own_firing_cycle(design, expected):
    assert ShipDriver(**design).play_turns(len(expected)) == expected


DESIGNS = [
    *({"edition": "book2", "launchers": n, "cargo": c} for n in (1, 3) for c in (0, 5, 6, 25)),
    *(
        {"edition": "ss3", "launchers": n, "cargo": c, "restocker": restocker}
        for n, c in ((1, 3), (3, 0), (3, 24), (3, 31))
        for restocker in ("gunner", "crew")
    ),
    *({"edition": "brilliant-lances", "rate": 1, "cargo": c} for c in (0, 2, 9)),
    *({"edition": "ffs", "cradles": 12, "reloaders": n} for n in (0, 2, 6)),
    {"edition": "megatraveller"},
    {"edition": "gurps", "rate": 50},
]


@pytest.mark.parametrize("design", DESIGNS, ids=str)
def test_a_fight_agrees_with_the_capacity_calculator_that_it_links_to(design):
    design = {"turrets": 2, **design}
    driver, values = ShipDriver(**design), calculate_values("magazine-capacity", design)
    [link] = driver.list_links()
    assert calculate_values(link.calculator, link.inputs) == values
    turn_count = values["turns_of_fire"] + (values["turns_lost"] or 0)
    fired_counts = driver.play_turns(turn_count + 7)
    full_turns = [turn for turn, count in enumerate(fired_counts, 1) if count == fired_counts[0]]
    assert (len(full_turns), full_turns[-1]) == (values["turns_of_fire"], turn_count)
    assert values["total"] - sum(fired_counts[:turn_count]) == values["unfired"]


def test_there_is_no_link_if_the_calculator_cannot_take_the_missiles_aboard():
    assert ShipDriver(edition="striker", aboard=9).list_links() == []


def test_one_reloaded_launcher_fires_one_a_turn():
    driver = ShipDriver(cargo=9)
    driver.play_turns(3)
    with pytest.raises(ValidationError, match="4 is more than the 3 available"):
        driver.run_form("reload", launchers=4)
    driver.run_form("reload", launchers=1)
    assert (driver.get_values("ready 1", "hold"), driver.try_launch()) == ((3, 6), 0)
    driver.advance_turn()
    assert (driver.try_launch(), driver.try_launch()) == (1, 0)
    with pytest.raises(ValidationError, match="cannot do that"):
        driver.run_form("reload")


def test_a_turn_of_fire_may_be_split_but_not_exceeded():
    driver = ShipDriver()
    driver.play_turns(2)
    assert [driver.try_launch(count=count) for count in (4, 1, 3, 2, 1)] == [0, 1, 0, 2, 0]


def test_a_reloader_serves_only_its_own_launcher():
    driver = ShipDriver(edition="ffs", cradles=5, reloaders=1)
    driver.try_launch()
    driver.advance_turn()
    driver.advance_turn()
    assert driver.get_values("ready 1", "stored 1") == (1, 4)


def test_an_ffs_facility_empties_its_cradles_before_it_loads_from_cargo():
    driver = ShipDriver(edition="ffs", launchers=1, cradles=1, cargo=5)
    driver.play_turns(2)
    assert driver.get_values("stored 1", "hold") == (0, 5)
    driver.play_turns(3)
    assert driver.get_values("ready 1", "stored 1", "hold") == (1, 0, 4)


def test_a_launch_opens_on_an_enemy_and_may_have_no_target():
    driver = ShipDriver()
    driver.run_form("add", "", name="Friend", side="A")
    assert driver.run_form("launch", count=1)["title"] == "Ship launches 1 missile as A1."
    driver.run_form("add", "", name="Enemy", side="B")
    driver.run_form("launch", count=1, target="Friend")
    assert driver.run_form("launch")["title"] == "Ship launches 1 missile at Enemy as A3."
    driver.run_form("retarget", "A3", target="none")
    assert [salvo.flight.target_id for salvo in driver.loaded.fight.salvos.values()] == [
        None,
        "2",
        None,
    ]


def test_entered_damage_destroys_only_a_ship_with_a_hull_figure():
    driver = ShipDriver()
    driver.run_form("add", "", name="Enemy", hull=10)
    driver.run_form("take-damage", damage=500)
    driver.try_launch()
    assert not driver.run_form("attack", "A1", hits=2, damage=9)["notes"]
    assert (driver.get_values("damage"), driver.get_attributes("Enemy")["hull"]) == ((500,), 1)
    assert driver.loaded.fight.sides["A"] == Side("Blue", 1, fired_count=3, hit_count=2, damage=9)
    assert driver.run_form("take-damage", "Enemy", damage=1)["notes"] == ["Enemy is destroyed."]
    with pytest.raises(ValidationError, match="cannot do that"):
        driver.run_form("launch", "Enemy")


def test_the_board_shows_a_reload_clock_and_counts_no_reload_as_spent():
    driver = ShipDriver(cargo=12)
    driver.play_turns(3)
    driver.run_form("reload", launchers=2)
    board = driver.send_request("show")["view"]["board"]
    assert "Turret 1 ready in turn 6" in board
    assert "<td>9 × missile</td>" in board
    assert "<dt>Can fire in</dt><dd><b>2 turns</b>" in driver.render_sheet("Ship")


def test_a_plain_count_draws_on_the_magazine_once_the_mounts_are_empty():
    driver = ShipDriver(edition="megatraveller", turrets=100, magazine_bays_100=1)
    assert driver.play_turns(2) == [300, 300]
    assert driver.get_values("ready 1", "hold") == (0, 13_200)


def test_with_no_rate_stated_the_default_count_is_the_last_salvo_size():
    driver = ShipDriver(edition="gurps")
    assert [driver.try_launch(), driver.try_launch(count=4), driver.try_launch()] == [1, 4, 4]
    assert driver.get_values("ready 1") == (3 * 77 - 9,)


def test_high_guard_needs_a_count_and_may_fire_it_all_at_once():
    with pytest.raises(ValidationError, match="how many missiles"):
        ShipDriver(edition="hg1")
    driver = ShipDriver(edition="hg1", aboard=30)
    assert driver.try_launch(high_intensity="yes") == 30
    assert driver.describe_entity("A1").status.endswith("DM +4")


def test_a_ship_may_have_40_mounts_that_reload():
    assert ShipDriver(edition="ss3", turrets=40).try_launch() == 120
    with pytest.raises(ValidationError, match="up to 40 mounts for a ship, not 41"):
        ShipDriver(edition="ss3", turrets=41)
    with pytest.raises(ValidationError, match="up to 40 mounts for a ship, not 41"):
        ShipDriver(edition="ss3").run_form("edit", turrets=41)


def test_missiles_stay_in_flight_until_they_attack():
    driver = ShipDriver()
    driver.try_launch()
    driver.advance_turn()
    with pytest.raises(ValidationError, match="Enter 0 to 1"):
        driver.run_form("attack", "A1", count=1, hits=2)
    assert not driver.run_form("attack", "A1", count=1, hits=1)["dice"]
    driver.run_form("remove")
    event = driver.run_form("attack", "A1", chance=40, resolve="typed", rolled="40 41")
    assert event["title"] == "A1 Ship salvo scores 1 hit with 2 missiles."
    recorded = {item["name"]: item["value"] for item in event["inputs"]}
    assert recorded == {"chance": "40", "target": "none"}
    assert (driver.loaded.fight.spent_count, driver.loaded.fight.entities) == (3, {})


@pytest.mark.parametrize("seed", range(10))
def test_an_attack_previews_the_binomial_odds_and_counts_the_dice_that_hit(seed):
    random = Random(seed)
    count, percent = random.randint(1, 12), random.randint(1, 99)
    driver = ShipDriver(edition="hg2", aboard=count)
    driver.try_launch(count=count)
    loaded = driver.loaded
    form = open_form(loaded.definition, GAME, loaded.fight, "attack", "2")
    preview = evaluate_form(loaded, "attack", form, [("chance", str(percent))])
    assert preview.event is None
    [chart] = preview.evaluation.answer.result.visualizations
    _, distribution, *_ = chart
    chance = Fraction(percent, 100)
    odds = [comb(count, n) * chance**n * (1 - chance) ** (count - n) for n in range(count + 1)]
    for hit_count in range(count + 1):
        assert distribution.get_chance_at_least(hit_count) == sum(odds[hit_count:])
    faces = [random.randint(1, 100) for _ in range(count)]
    dice = {"resolve": "typed", "rolled": " ".join(map(str, faces))}
    event = driver.run_form("attack", "A1", chance=percent, **dice)
    assert event["values"][0] == ["Hits", str(sum(face <= percent for face in faces))]


def test_a_ship_built_under_a_removed_house_rule_stops_neither_the_turn_nor_an_edit():
    rows = {"book2-figures": {"most-launchers": {"value": "4"}}}
    file = {"salvo": "house-rules", "version": 1, "game": "magazines", "rows": rows}
    game = with_house_rules(RULES, json.dumps(file))["magazines"]
    driver = ShipDriver(game, edition="ss3", launchers=4)
    assert driver.try_launch() == 4
    driver.loaded = driver.loaded._replace(game=GAME)
    assert "0 to 3 launchers" in driver.advance_turn()["notes"][0]
    driver.run_form("edit", turrets_1_stored="-2")
    driver.run_form("edit", launchers=3)
    assert driver.get_values("ready 1", "stored 1") == (5, 10)


def test_an_edited_design_keeps_the_expenditure_and_is_what_a_copy_gets():
    driver = ShipDriver()
    driver.try_launch()
    driver.run_form("edit", turrets=2, cargo="+5")
    assert driver.get_values("ready 1", "fired 1", "ready 2", "hold") == (6, 3, 9, 5)
    driver.run_form("edit", hold=22)
    driver.run_form("copy")
    attributes, status = driver.describe_entity("Ship 2")
    stores = [(item.value, item.capacity) for item in attributes if item.kind == "store"]
    assert (stores, status) == ([(9, 9), (9, 9), (22, 22)], "Book 2")


def test_an_edit_can_change_the_edition():
    driver = ShipDriver(cargo=5)
    driver.try_launch()
    driver.run_form("edit", edition="ss3")
    assert driver.get_values("ready 1", "stored 1", "hold") == (6, 12, 5)
    assert driver.describe_entity("Ship").status == "Special Supp. 3"


def test_an_edited_value_follows_its_mount_when_the_design_adds_another():
    driver = ShipDriver(edition="brilliant-lances", barbettes=1)
    driver.run_form("edit", turrets=2, barbettes_1_ready=1, barbettes_1_busy=2)
    assert driver.get_values("ready 2", "busy 2", "ready 3", "busy 3") == (2, 0, 1, 2)


@pytest.mark.parametrize(
    ("design", "name", "capacity"),
    [
        ({"edition": "ss3"}, "turrets-1-ready", 9),
        ({"edition": "ss3"}, "turrets-1-stored", 12),
        ({"edition": "megatraveller", "magazine_bays_100": 1}, "hold", 13_500),
    ],
)
def test_an_edit_cannot_exceed_a_capacity_that_the_rules_fix(design, name, capacity):
    driver = ShipDriver(**design)
    driver.run_form("edit", **{name: 0})
    driver.run_form("edit", **{name: capacity})
    with pytest.raises(ValidationError, match=f"Enter 0 to {capacity:,}"):
        driver.run_form("edit", **{name: "+1"})


@pytest.mark.parametrize("text", ["12.5", "100/3"])
def test_the_edit_form_shows_a_missile_mass_exactly(text):
    loaded = ShipDriver(edition="ss3", missile_kg=text).loaded
    form = open_form(loaded.definition, GAME, loaded.fight, "edit", "1")
    assert form.defaults["missile-kg"] == text


def test_a_format_1_fight_continues_its_reload():
    driver = load_sample("fight-1-magazines.json")
    driver.run_command("next-turn")
    notes = driver.run_command("next-turn").event["notes"]
    assert notes == ["Marigold can fire again from Turret 1."]
    title = driver.run_command("launch", "Marigold").event["title"]
    assert title == "Marigold launches 2 missiles as U5."


def test_a_format_1_fight_keeps_corrected_values_and_form_defaults():
    driver = load_sample("fight-1-magazines-corrected.json")
    sheets = "".join(driver.render_sheet(e.name) for e in driver.loaded.fight.entities.values())
    assert "<dt>Ready</dt><dd><b>20</b> of 9" in sheets
    assert "<dt>In cargo</dt><dd><b>50</b> of 50" in sheets
    assert "High-intensity fire: DM +4" in driver.send_request("show")["view"]["board"]
    assert sheets.count("Special Supp. 3") == 2  # the copy had no status
    assert driver.get_entity("Trader").design.crew_restocks
    assert driver.get_entity("Liner").state.last_salvo_size == 4
    assert driver.get_entity("Turn 1 salvo").flight.last_hit_percent == 40  # its ship is gone


def test_a_format_1_roster_entry_is_added_fully_loaded_with_its_edition():
    sample = json.loads((SAMPLES_DIRECTORY / "fight-1-magazines.json").read_bytes())
    roster = {"version": 1, "units": [sample["state"]["pieces"]["1"] | {"status": ""}]}
    body = send_request(GAME, "act", action="roster", roster=roster)["panel"]["body"]
    entry_id = body.partition('data-piece="')[2].partition('"')[0]
    added = send_request(GAME, "act", action="add-from-roster", piece=entry_id, roster=roster)
    sheet = send_request(GAME, "act", action="sheet", piece="1", state=added["state"])["panel"][
        "body"
    ]
    assert "<dt>Ready</dt><dd><b>9</b> of 9" in sheet
    assert "<dt>In cargo</dt><dd><b>12</b> of 12" in sheet
    assert "Book 2" in sheet
