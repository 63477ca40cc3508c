"""URLs on the site, relative to the page that shows an answer."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from calc.rules.trace import Step

HOUSE_RULES_INPUT = "house"  # the input in which a link carries house rules
FORCE_SOURCE_INPUT = "from"  # names the calculator whose inputs a link to the forces page carries


class Links(NamedTuple):
    """`root` is the relative URL from the page to the top of the site."""

    root: str
    game: str
    calculator: str
    rule: str
    table_page_urls: Mapping[str, str]
    # Takes a calculator id and its inputs, and encodes the house rules that they use.
    get_house_rules_token: Callable[[str, Mapping[str, str]], str] | None = None
    page_token: str = ""  # the house rules that the page of a step's table or ruling must show

    def get_rule_url(self) -> str:
        page, _, heading = self.rule.partition("#")
        return f"{self.root}{self.game}/{'' if page == 'index' else page + '/'}#{heading}"

    def get_calculator_url(self, calculator: str, inputs: Mapping[str, str]) -> str:
        if self.get_house_rules_token and (token := self.get_house_rules_token(calculator, inputs)):
            inputs = {**inputs, HOUSE_RULES_INPUT: token}
        query = urlencode(inputs, errors="replace")
        return f"{self.root}calculators/{calculator}/?{query}".rstrip("?")

    def get_card_url(self, card_id: str) -> str:
        return f"{self.root}{self.game}/cards/#{get_card_anchor(card_id)}"

    def get_force_url(self, inputs: Mapping[str, str]) -> str:
        """The forces page, which opens a new unit with this calculator's `inputs`."""
        query = urlencode({FORCE_SOURCE_INPUT: self.calculator, **inputs}, errors="replace")
        return f"{self.root}{self.game}/forces/?{query}"

    def get_step_url(self, step: Step) -> str:
        query = f"?{HOUSE_RULES_INPUT}={self.page_token}" if self.page_token else ""
        if step.row:
            anchor = get_cell_anchor(step.reference, step.row, step.column)
            return f"{self.root}{self.table_page_urls[step.reference]}{query}#{anchor}"
        if step.kind == "ruling":
            return f"{self.root}{self.game}/errata/{query}#{step.reference.lower()}"
        return self.get_rule_url() if step.kind == "rule" else ""


def get_card_anchor(card_id: str) -> str:
    return f"card-{_slugify_name(card_id)}"


def get_row_anchor(table: str, row: str) -> str:
    return f"table-{table}-{_slugify_name(row)}"


def get_cell_anchor(table: str, row: str, column: str) -> str:
    """If `column` is empty, returns the anchor of the row."""
    return f"{get_row_anchor(table, row)}--{_slugify_name(column)}".removesuffix("--")


def _slugify_name(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")
