"""A view as one self-contained HTML page."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from rulesets.core.game.base import AnyGame
from rulesets.core.plain_text import fact_value
from rulesets.core.text import clean, counted
from rulesets.core.view import Cards, Fact, Facts, Prose, Rows, Section, View
from tui.print import cards, fitting, tables

MOST_BOXES = 40
_RED_CARD = re.compile(r"((?:\b(?:10|[2-9AJQK]))?[♥♦]\ufe0f?)")


def as_html(game: AnyGame, view: View, campaign: str) -> str:
    sections = [
        (section, _sheets_to_cut(section)) for section in view.sections if _has_content(section)
    ]
    page = _templates().get_template("page.html")
    return page.render(game=game, view=view, campaign=campaign, sections=sections)


def _sheets_to_cut(section: Section) -> list[list[cards.Card]]:
    return cards.sheets(section.cards) if isinstance(section, Cards) and section.to_cut else []


def _has_content(section: Section) -> bool:
    match section:
        case Facts():
            return bool(section.facts)
        case Rows():
            return bool(section.rows)
        case Cards():
            return bool(section.cards)
        case Prose():
            return any(paragraph.strip() for paragraph in section.paragraphs)


def _boxes(fact: Fact) -> list[bool]:
    """A meter's boxes, ticked or not. Past a few rows of them the figure alone is clearer."""
    if not isinstance(fact.value, int) or fact.most > MOST_BOXES:
        return []
    return [box < fact.value for box in range(fact.most)]


def _inked(text: str) -> Markup:
    """Text made safe for the page, with hearts and diamonds in red."""
    red = Markup('<span class="red">{}</span>')
    parts = enumerate(_RED_CARD.split(clean(text)))
    return Markup().join(red.format(part) if at % 2 else escape(part) for at, part in parts)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("tui.print"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(
        bands=tables.bands,
        boxes=_boxes,
        clean=clean,
        counted=counted,
        cut_short=cards.cut_short,
        fact_value=fact_value,
        inked=_inked,
    )
    templates.tests.update(
        facts=lambda section: isinstance(section, Facts),
        rows=lambda section: isinstance(section, Rows),
        prose=lambda section: isinstance(section, Prose),
    )
    templates.globals.update(poker=cards, fitting=fitting)
    return templates
