"""Answers a calculator's request under house rules: the user's own, or those of a link."""

from collections.abc import Mapping
from time import monotonic
from typing import Any

from calc.forms.calculator import evaluate_calculator
from calc.house_rules import cache
from calc.registry import load_calculator
from calc.rules.overrides import describe_base_rules
from calc.rules.tables import Game
from calc.text.errors import InputError
from calc.views.answer import render_note
from calc.views.house_rules.link_notices import (
    render_link_notice,
    render_own_rules_button,
)
from calc.views.html import Html, render_html
from calc.views.links import HOUSE_RULES_INPUT, Links
from calc.worker.calculator import CalculationRequest, create_response, evaluate_request
from calc.worker.house_rules.link_tokens import apply_token, compute_token, iterate_added_counts

MAX_TOKEN_LENGTH = 1600  # some chat apps truncate a URL at 2,000 characters
LINK_TIMEOUT_SECONDS = 1.5
LONG_TOKEN_MESSAGE = (
    "This answer uses so many house rules that a chat app may cut its link short. "
    "Send your exported house rules too."
)


class HouseRulesCalculation:
    """A request evaluated under one set of house rules. `token` encodes those that it used."""

    def __init__(
        self,
        game: Game,
        table_page_urls: Mapping[str, str],
        request: CalculationRequest,
        *,
        is_linked: bool = False,
    ) -> None:
        self.is_linked = is_linked  # whether the rules are a link's, which the user may lack
        self.game, self.table_page_urls, self.request = game, table_page_urls, request
        self.applied = cache.find_applied_rules(game)
        calculator = load_calculator(game["id"], request.id)
        self.evaluated = evaluate_request(calculator, game, request)
        self.token = compute_token(self.applied, self.evaluated.evaluation)

    def create_response(self, status: str = "", *notices: Html) -> dict[str, Any]:
        request, has_links = self.request, False
        deadline = monotonic() + LINK_TIMEOUT_SECONDS

        def get_link_token(calculator_id: str, inputs: Mapping[str, str]) -> str:
            nonlocal has_links
            has_links = True
            if request.thorough and monotonic() < deadline:
                return self._compute_link_token(calculator_id, inputs)
            return self.token

        game_id, rule = self.game["id"], self.evaluated.rule
        links = Links(request.root, game_id, request.id, rule, self.table_page_urls, get_link_token)
        if self.is_linked:
            links = links._replace(page_token=self.token)
        response = create_response(request, self.evaluated, links)
        inputs = self.evaluated.evaluation.context.inputs
        unused_names = {
            name for name, _ in iterate_added_counts(inputs) if not inputs.is_changed(name)
        }
        response["inputs"] = [pair for pair in response["inputs"] if pair[0] not in unused_names]
        if self.token:
            response["inputs"].append((HOUSE_RULES_INPUT, self.token))
        if len(self.token) > MAX_TOKEN_LENGTH:
            response["body"] = render_note(LONG_TOKEN_MESSAGE) + response["body"]
        if notices:
            notice_box = render_html(t'<div id="{request.id}--house">{notices}</div>')
            response["form"] = notice_box + response["form"]
        response["status"] = response["status"] or status
        return response | {"unsure": bool(has_links and self.applied and not request.thorough)}

    def _compute_link_token(self, calculator_id: str, inputs: Mapping[str, str]) -> str:
        calculator = load_calculator(self.game["id"], calculator_id)
        evaluation = evaluate_calculator(calculator, self.game, inputs.items(), load_calculator)
        return compute_token(self.applied, evaluation)


def handle_request(
    game: Game, table_page_urls: Mapping[str, str], request: CalculationRequest
) -> dict[str, Any]:
    """`game` has the user's own house rules applied, if there are any."""
    if request.link is None or request.arriving:
        own = HouseRulesCalculation(game, table_page_urls, request)
        # A link with exactly the rules that the user's own answer uses counts as their own.
        if request.link is None or request.link == own.token:
            return own.create_response("Under your house rules." if own.token else "")
    response = _answer_link(game, table_page_urls, request, request.link)
    return response | {"link": request.link}


def _answer_link(
    game: Game, table_page_urls: Mapping[str, str], request: CalculationRequest, token: str
) -> dict[str, Any]:
    own_rules = cache.find_applied_rules(game)
    printed = own_rules.printed if own_rules else game
    button = render_own_rules_button(game, has_own_rules=own_rules is not None)
    if not token:
        calculation = HouseRulesCalculation(printed, table_page_urls, request)
        if own_rules is None:
            return calculation.create_response()
        notice = render_note(f"This link uses {describe_base_rules(game)}, not your house rules.")
        basis = "Under this edition's rules" if any(game["edition"].values()) else "As printed"
        return calculation.create_response(f"{basis}, without your house rules.", notice, button)
    try:
        linked_rules = apply_token(printed, token)
    except InputError as error:
        notice = render_note(f"This link cannot be answered. {error.message}")
        calculation = HouseRulesCalculation(printed, table_page_urls, request)
        return _remove_answer(calculation.create_response("", notice, button), token)
    notice = render_link_notice(linked_rules, request.root, token)
    calculation = HouseRulesCalculation(linked_rules.game, table_page_urls, request, is_linked=True)
    return calculation.create_response("Under this link's house rules.", notice, button)


def _remove_answer(response: dict[str, Any], token: str) -> dict[str, Any]:
    """The answer under the printed rules could be mistaken for the one that was sent."""
    status = "No answer: this link's house rules cannot be used."
    return response | {
        "state": "invalid",
        "headline": "",
        "body": "",
        "status": status,
        "spoken": status,
        "inputs": [*response["inputs"], (HOUSE_RULES_INPUT, token)],
    }
