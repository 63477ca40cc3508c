"""A game's missile cards as HTML, for the page, the worker and the handbook."""

from collections.abc import Sequence
from string.templatelib import Template

from calc.cards.figures import Cell, Figure
from calc.cards.model import Card, RuleLine, Statistic
from calc.rules.tables import NOT_STATED
from calc.views.card_chart import Scale, render_bar_chart
from calc.views.html import Html, render_html
from calc.views.links import Links, get_card_anchor, get_cell_anchor

MAX_NARROW_LABEL_LENGTH = 18  # longer labels get two columns instead of three


def render_cards(cards: Sequence[Card], scale: Scale, links: Links) -> Html:
    items = [t'<li><a href="{links.get_card_url(c.id)}">{c.name}</a></li>' for c in cards]
    articles = [_render_card(card, scale, links) for card in cards]
    return render_html(
        t'<ul class="card-index" data-search-exclude>{items}</ul>'
        t'<div class="card-grid">{articles}</div>'
    )


def _render_card(card: Card, scale: Scale, links: Links) -> Template:
    category = f"{card.category} · House rules" if card.has_house_rules else card.category
    chart = card.chart and render_bar_chart(card.chart, scale)
    options = [
        t'<p class="card-label">{heading}</p>{_render_tiles(statistics, "options", links)}'
        for heading, statistics in card.options.items()
    ]
    # What stops a missile comes first, so that it has the same position on every card.
    lines = sorted(card.rule_lines, key=lambda line: line.label != "Stopped by")
    error = card.error and t'<p class="card-error">This card is incomplete. {card.error}</p>'
    anchors = [
        t'<a href="{links.get_calculator_url(link.calculator, link.inputs)}" '
        t'aria-label="{link.label}: {card.name}">{link.label}</a>'
        for link in card.calculator_links
    ]
    footer = anchors and t'<p class="card-links" data-search-exclude>{anchors}</p>'
    return (
        t'<section class="card" data-card="{card.id}"><div class="card-title">'
        t'<h2 id="{get_card_anchor(card.id)}">{card.name}</h2><p>{category}</p></div>'
        t"{error}{_render_tiles(card.statistics, 'statistics', links)}{chart}"
        t'<ul class="card-rules">{[_render_rule(line, links) for line in lines]}</ul>'
        t"{options}{footer}</section>"
    )


def _render_tiles(statistics: Sequence[Statistic], class_name: str, links: Links) -> Template:
    tiles = []
    for label, figure, note in statistics:
        tag = "i" if figure.text == NOT_STATED else "b"
        notes = [t" <small>{text}</small>" for text in (note, figure.replaced) if text]
        tiles.append(
            t'<li><a href="{_get_source_url(figure.source, links)}"><span>{label}</span> '
            t"<{tag}>{figure.text}</{tag}>{notes}</a></li>"
        )
    if any(len(statistic.label) > MAX_NARROW_LABEL_LENGTH for statistic in statistics):
        class_name += " wide"
    return t'<ul class="card-{class_name}">{tiles}</ul>'


def _render_rule(line: RuleLine, links: Links) -> Template:
    parts = [
        part if isinstance(part, str) else _render_value(part.value, links) for part in line.text
    ]
    url = _get_source_url(line.rule, links)
    return t'<li><strong><a href="{url}">{line.label}.</a></strong> {parts}</li>'


def _render_value(value: Figure | str, links: Links) -> Template | str:
    if isinstance(value, str):
        return value
    replaced = value.replaced and t" <small>({value.replaced})</small>"
    return t'<a href="{_get_source_url(value.source, links)}">{value.text}</a>{replaced}'


def _get_source_url(source: Cell | str, links: Links) -> str:
    if isinstance(source, str):
        return links._replace(rule=source).get_rule_url()
    anchor = get_cell_anchor(*source) if source.key else f"table-{source.table_id}"
    return f"{links.root}{links.table_page_urls[source.table_id]}#{anchor}"
