"""The worker's entry point: passes each message to the handler that its `to` key names."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from calc import registry
from calc.rules.tables import Game
from calc.text.errors import InputError
from calc.worker import calculator

type JsonObject = dict[str, Any]
type Handler = Callable[[Game, Mapping[str, str], JsonObject], JsonObject]

# An import inside a function is of a lazy part, which the browser fetches on first use.


def handle_calculation(
    game: Game, table_page_urls: Mapping[str, str], message: JsonObject
) -> JsonObject:
    request = calculator.CalculationRequest(**message)
    if request.link or any(game["house"].values()):
        from calc.worker.house_rules import calculation

        return calculation.handle_request(game, table_page_urls, request)
    return calculator.handle_request(game, table_page_urls, request)


def handle_editor(game: Game, _: Mapping[str, str], message: JsonObject) -> JsonObject:
    from calc.worker.house_rules import editor, editor_session

    return editor.handle_request(game, editor_session.EditorRequest(**message))


def handle_merge(game: Game, _: Mapping[str, str], message: JsonObject) -> JsonObject:
    from calc.worker.house_rules import merge

    return merge.handle_request(game, merge.MergeRequest(**message))


def handle_annotations(game: Game, _: Mapping[str, str], message: JsonObject) -> JsonObject:
    from calc.worker.house_rules import annotations

    return annotations.handle_request(game, annotations.AnnotationRequest(**message))


def handle_fight(game: Game, table_page_urls: Mapping[str, str], message: JsonObject) -> JsonObject:
    from calc.worker.fight import handlers, session

    return handlers.handle_request(game, table_page_urls, session.FightRequest(**message))


def handle_cards(game: Game, table_page_urls: Mapping[str, str], message: JsonObject) -> JsonObject:
    from calc.worker import cards

    return {"html": cards.render_game_cards(game, table_page_urls, message["root"])}


def handle_forces(game: Game, _: Mapping[str, str], message: JsonObject) -> JsonObject:
    from calc.worker.forces import handlers, session

    return handlers.handle_request(game, session.ForcesRequest(**message))


HANDLERS: Mapping[str, Handler] = {
    "widget": handle_calculation,
    "house": handle_editor,
    "house_merge": handle_merge,
    "house_marks": handle_annotations,
    "fight": handle_fight,
    "cards": handle_cards,
    "forces": handle_forces,
}


class Dispatcher:
    """Takes and returns JSON text, which crosses to JavaScript with no proxies to free."""

    def __init__(self, published: str) -> None:
        self.published = json.loads(published)

    def __call__(self, message_json: str) -> str:
        try:
            message = json.loads(message_json)
            printed, table_page_urls = self.published[message.pop("game")]
            handle = HANDLERS[message.pop("to", "widget")]
            game, warning = _apply_house_rules(_pop_house_rules(message), printed)
            return json.dumps(handle(game, table_page_urls, message) | warning)
        except Exception as error:  # a failure in one message must not stop the next
            return json.dumps({"fault": f"{type(error).__name__}: {error}"})


def _pop_house_rules(message: JsonObject) -> str:
    """A moved fight's own house rules replace the user's."""
    user_text: str = message.pop("house", "")
    state = message.get("state")
    fight_text = state.get("house_rules") if isinstance(state, dict) else None
    return fight_text if isinstance(fight_text, str) else user_text


def _apply_house_rules(text: str, printed: Game) -> tuple[Game, dict[str, str]]:
    """If `text` is invalid, returns the printed game and a warning for the response."""
    if not text:
        return printed, {}
    from calc.house_rules.cache import apply_cached

    try:
        applied = apply_cached(printed, text, registry)
    except InputError as error:
        return printed, {"house_fault": f"Your house rules were not used. {error.message}"}
    has_rules = applied.diagnostics or any(applied.game["house"].values())
    return applied.game if has_rules else printed, {}
