"""From a tap to the frame that paints its result, in a short fight and in a very long one."""

from pathlib import Path
from random import Random

from playwright.sync_api import Page

from benchmark.taps import time_taps
from calc.rules.tables import Game
from tests.harness.fights import FightDriver

# One round of play.
TAPS = (
    ("open a sheet", "[data-open=sheet]"),
    ("open Launch", "dialog [data-open=launch]"),
    ("Launch", "[data-action=confirm]"),
    ("open Attack", ".board [data-open=attack]"),
    ("Roll", "[data-action=roll]"),
    ("", "[data-close]"),
    ("Next turn", "[data-command=next]"),
    ("Undo", "[data-command=undo]"),
    ("", "[data-command=next]"),
)


def create_fight_file(game: Game, unit_count: int, event_count: int) -> str:
    """Full Thrust ships that launch at one another and attack, with hull to last."""
    random, driver = Random(1), FightDriver(game)
    ship = {"hull": 99_000, "armour": "8/4", "beams": 2, "racks": 0, "magazine": 900, "tubes": 4}
    while (remaining_count := event_count - len(driver.events)) > 0:
        fight = driver.loaded.fight
        ready_names = [unit.name for unit in fight.units.values() if not unit.state.tube_shots]
        if len(fight.units) < unit_count:
            driver.run_command("add", inputs=ship)
        elif fight.salvos and remaining_count > 1:
            dice = {"resolve": "roll", "seed": len(driver.events)}
            driver.run_command("attack", next(iter(fight.salvos.values())).name, dice)
        elif len(driver.events) % 5 == 0 or remaining_count < 4 or not ready_names:
            driver.run_command("next-turn")
        else:
            driver.run_command("launch", random.choice(ready_names))
    return driver.export_file()


def time_fight_taps(page: Page, url: str, file: Path) -> dict[str, float]:
    page.goto(url)
    page.wait_for_selector("salvo-fight[data-live]")
    page.set_input_files("[type=file]", file)
    page.wait_for_selector(".notice:has-text('Imported')")
    return time_taps(page, TAPS)
