"""A game's cards as HTML. The build renders the published ones, and the worker a reader's."""

from collections.abc import Mapping

from calc import registry
from calc.cards.deck import create_cards
from calc.rules.tables import Game
from calc.views.card_chart import create_scale
from calc.views.cards import render_cards
from calc.views.html import Html
from calc.views.links import Links


def render_game_cards(game: Game, table_page_urls: Mapping[str, str], root: str) -> Html:
    """Empty for a game that has no cards."""
    presenter = registry.find_card_presenter(game["id"])
    if presenter is None:
        return Html()
    cards = create_cards(presenter, game, registry.get_variants(game).values())
    scale = create_scale(cards, is_logarithmic=presenter.has_logarithmic_scale)
    return render_cards(cards, scale, Links(root, game["id"], "", "", table_page_urls))
