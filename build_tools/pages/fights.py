"""What the fight page's templates need from `calc`."""

from calc.combat.fight_file import MAX_FILE_BYTES
from calc.combat.serialization import FORMAT_VERSION
from calc.combat.state import FightState
from calc.registry import find_fight_definition, load_fight_definition
from calc.rules.tables import Game
from calc.views.fight.board import render_board
from calc.views.html import Html


def has_fights(game_id: str) -> bool:
    return find_fight_definition(game_id) is not None


def render_blank_board(game: Game) -> Html:
    return render_board(load_fight_definition(game["id"]), game, FightState(game["id"]))


TEMPLATE_GLOBALS = {
    "has_fights": has_fights,
    "render_blank_board": render_blank_board,
    "MAX_FIGHT_BYTES": MAX_FILE_BYTES,
    "FIGHT_FORMAT_VERSION": FORMAT_VERSION,
}
