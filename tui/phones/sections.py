"""One section of a view as HTML, laid out for a narrow screen."""

from functools import lru_cache
from typing import Any
from zlib import crc32

from msgspec import msgpack
from msgspec.structs import astuple

from rulesets.core.text import spelled
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, Section
from tui.phones.rendering import card_called, html

_TINTS = 6
_LONGEST_TILE = 6  # characters
_WIDEST_TABLE = 44  # characters
_MOST_BUTTONS_ACROSS = 6


def section_html(section: Section, title: str = "", lit: frozenset[str] = frozenset()) -> str:
    """`lit` are the things that a main move belongs to."""
    own = lit and lit.intersection(section.things)
    return _html_of(section.encoded, title or section.title, own)


def tint_of(face: Face) -> str:
    """Cards of one kind share a colour."""
    kind = face.kind.partition("·")[0].casefold().split()[-1:]
    return face.colour or (f"tint{crc32(kind[0].encode()) % _TINTS}" if kind else "")


@lru_cache(maxsize=1024)  # most sections are the same for every seat, and after most steps
def _html_of(encoded: bytes, title: str, lit: frozenset[str]) -> str:
    section: Any = msgpack.decode(encoded, type=Section)
    body = _body(section, lit)
    return html("sections", "panel", section, title, body, lit) if body.strip() else ""


def _body(section: Section, lit: frozenset[str]) -> str:
    match section:
        case Facts(facts=[_, *_] as facts):
            tiles, lines = ([f for f in facts if _is_tile(f) is wanted] for wanted in (True, False))
            return html("sections", "facts", tiles, lines, lit)
        case Cards(cards=[_, *_] as cards):
            is_pack = all(_is_plain_card(each) for each in cards)
            drawn = [_card(astuple(each), is_pack, each.id in lit) for each in cards]
            return html("sections", "cards", drawn, is_pack)
        case Prose(paragraphs=[_, *_]):
            ids = section.ids + [""] * len(section.paragraphs)
            return html("sections", "prose", zip(section.paragraphs, ids, strict=False), lit)
        case Rows(rows=[_, *_]):
            return _rows(section, lit)
    return ""


@lru_cache(maxsize=1024)  # a step leaves most of a section's cards as they were
def _card(fields: tuple[Any, ...], is_pack: bool, is_lit: bool) -> str:
    face = Face(*fields)
    return html("sections", "one_card", face, is_pack, tint_of(face), [face.id] * is_lit)


def _rows(section: Rows, lit: frozenset[str]) -> str:
    ids = section.cell_ids or [[""] * len(row) for row in section.rows]
    rows = [list(zip(*pair, strict=False)) for pair in zip(section.rows, ids, strict=False)]
    if section.faces:
        return html("sections", "places", section.columns, rows, section.faces, tint_of, lit)
    columns = zip(section.columns, *section.rows, strict=False)
    width = sum(max(map(_longest_word, column)) + 1 for column in columns)
    has_room = not section.cell_ids or len(section.columns) <= _MOST_BUTTONS_ACROSS
    layout = "table" if width <= _WIDEST_TABLE and has_room else "records"
    return html("sections", layout, section.columns, rows, lit)


def _is_tile(fact: Fact) -> bool:
    value = spelled(fact.value)
    is_figure = any(map(str.isdecimal, value)) and not set(value) & set(" ♣♦♥♠")
    return is_figure and len(value) <= _LONGEST_TILE and len(fact.label) < 24


def _is_plain_card(face: Face) -> bool:
    return not face.text and bool(card_called(face.title) or face.is_face_down)


def _longest_word(cell: Any) -> int:
    return max(map(len, spelled(cell).split()), default=0)
