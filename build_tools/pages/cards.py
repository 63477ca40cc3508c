"""A game's page of missile cards."""

from collections.abc import Mapping

from build_tools.data.game_files import GameFiles
from build_tools.pages.page import Block, Page
from build_tools.pages.templating import render_template
from calc.views.html import render_html
from calc.worker.cards import render_game_cards

CARDS = "cards"


def build_cards_page(game: GameFiles, table_page_urls: Mapping[str, str]) -> Page | None:
    """None if the game has no cards."""
    if game.has_errors:
        return None
    page = Page(f"{game.id}/{CARDS}.md", meta={"hide": ["toc"]})
    cards = render_game_cards(game.data, table_page_urls, page.root)
    if not cards:
        return None
    accent = game.about["order"]
    html = render_html(t'<div class="cards" data-accent="{accent}">{cards}</div>')
    page.markdown = render_template("cards.md", game=game, cards=page.insert_block(Block(html)))
    return page
