"""Derives every card of a game from its tables."""

from collections.abc import Collection

from calc.cards.figures import create_default_rules
from calc.cards.model import Card, CardPresenter
from calc.rules.rule_set import RuleSet
from calc.rules.tables import Game
from calc.rules.variants import RuleVariant
from calc.text.errors import UnknownReferenceError, ValidationError


def create_cards(
    presenter: CardPresenter, game: Game, variants: Collection[RuleVariant]
) -> list[Card]:
    cards = []
    for source in presenter.list_sources(RuleSet(game)):
        card, rules = Card(source.id, source.name), create_default_rules(game, variants)
        try:
            source.fill_card(card, rules, source.key)
        except (ValidationError, UnknownReferenceError) as error:
            card.error = str(error)
        card.has_house_rules = any(step.kind == "house" for step in rules.trace.steps)
        cards.append(card)
    return cards
