"""Views, cards and mats as one self-contained HTML page."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from msgspec import Struct

from rulesets.core.game.base import AnyGame
from rulesets.core.game.printing import Mat, PaperCard, PaperDeck, Questions, Ruled, printing_of
from rulesets.core.plain_text import fact_value
from rulesets.core.text import clean, counted
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, Section, View
from saves.pictures import MEDIA_TYPE
from tui.print import cards, drawing, fitting, sheets, tables

MOST_BOXES = 40
_RED_CARD = re.compile(r"((?:\b(?:10|[2-9AJQK]))?[♥♦]\ufe0f?)")


class Document(Struct):
    title: str
    views: Sequence[View] = ()
    """Each view starts a new page."""
    decks: Sequence[PaperDeck] = ()
    rules_cards: Sequence[PaperCard] = ()
    mats: Sequence[Mat] = ()
    has_backs: bool = False
    saves_ink: bool = False


def as_html(
    game: AnyGame,
    document: Document,
    campaign: str,
    read_picture: Callable[[str], bytes | None] = lambda _: None,
) -> str:
    copies = sheets.copies_of(document.decks, document.rules_cards)
    layouts = {copy.layout.card: copy.layout for copy in copies}
    found = {name: read_picture(name) for name in {card.picture for card in layouts} if name}
    frames = [card.frame for card in layouts]
    frames += [zone.frame for mat in document.mats for zone in mat.zones]
    page = _templates().get_template("page.html")
    return page.render(
        game=game,
        document=document,
        campaign=campaign,
        lettering=printing_of(game).lettering,
        copies=copies,
        frames=list(dict.fromkeys(frames)),
        pictures={name: _as_address(data) for name, data in sorted(found.items()) if data},
        too_long=[_in_full(card) for card, layout in layouts.items() if layout.is_cut],
    )


def _as_address(picture: bytes) -> str:
    return f"data:{MEDIA_TYPE};base64,{b64encode(picture).decode()}"


def _in_full(card: PaperCard) -> Face:
    text = "\n".join(filter(None, (card.text, card.icon_text)))
    return Face(card.name, kind=card.kind, text=fitting.unmarked(text))


def _has_content(section: Section) -> bool:
    match section:
        case Facts():
            return bool(section.facts)
        case Rows():
            return bool(section.rows)
        case Cards():
            return bool(section.cards)
        case Ruled():
            return True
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
        fact_value=fact_value,
        inked=_inked,
    )
    templates.tests.update(
        filled=_has_content,
        sheet=lambda item: isinstance(item, sheets.Sheet),
        facts=lambda section: isinstance(section, Facts),
        rows=lambda section: isinstance(section, Rows),
        ruled=lambda section: isinstance(section, Ruled),
        questions=lambda section: isinstance(section, Questions),
        prose=lambda section: isinstance(section, Prose),
    )
    templates.globals.update(poker=cards, drawing=drawing, fitting=fitting, sheets=sheets)
    return templates
