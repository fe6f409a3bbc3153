"""A table as neutral data, secrets left out. Plain text, JSON and print are all made from it.

Anything that can have moves has an `id`. The id of a number that can be corrected is its
reading's `seat_path`.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Literal

from msgspec import Struct, msgpack

Cell = int | bool | str | None


class Fact(Struct, omit_defaults=True):
    """One reading. With `most` it is a meter, such as 3 Stamina of 4."""

    label: str
    value: Cell
    most: int = 0
    id: str = ""


class Face(Struct, omit_defaults=True):
    """A card as it looks."""

    title: str
    corner: str = ""
    """Its main number or strength."""
    kind: str = ""
    text: str = ""
    foot: str = ""
    id: str = ""
    is_face_down: bool = False
    colour: Literal["", "red", "black"] = ""
    """Set in games where a card's colour shows whose it is."""
    picture: str = ""
    """The name of its art among the campaign's pictures."""


class _Section(Struct, tag_field="type", tag=str.lower, kw_only=True, dict=True):
    """A part of a view. Do not change one after that: seats share it, and results are cached."""

    id: str = ""
    owner: str = ""
    """The id of the player whose things these are."""
    prominence: Literal["first", "usual", "folded", "paper"] = "usual"
    """Where a phone puts it: beside the moves, in order, collapsed, or nowhere."""

    @cached_property
    def things(self) -> list[str]:
        """The section's id, and the ids of the things in it."""
        return [each for each in (self.id, *ids_in(self)) if each]

    @cached_property
    def encoded(self) -> bytes:
        """The whole section as bytes, for use as a cache key."""
        return msgpack.encode(self)


class Facts(_Section):
    title: str
    facts: list[Fact]


class Rows(_Section):
    """A table or a grid. The first cell of a row names it."""

    title: str
    columns: list[str]
    rows: list[list[Cell]]
    cell_ids: list[list[str]] = []
    """The cells' ids in the shape of `rows`, or empty. A row's id is its first cell's."""
    faces: list[list[Face | None]] = []
    """For places on the table: each cell after a row's first as a card, or None if it is empty."""


class Cards(_Section):
    title: str
    cards: list[Face]


class Prose(_Section):
    title: str
    paragraphs: list[str]
    ids: list[str] = []
    """An id for each paragraph, or empty."""


Section = Facts | Rows | Cards | Prose


class View(Struct):
    title: str
    status: str
    sections: list[Section]
    oddities: list[str] = []
    waiting_for: str = ""
    """The id of whoever is to act, if anyone in particular is."""

    def ids(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(each.things for each in self.sections)))

    def pictures(self) -> set[str]:
        faces = (face for section in self.sections for face in faces_in(section))
        return {each.picture for each in faces if each.picture}


def faces_in(section: Section) -> Iterator[Face]:
    match section:
        case Cards(cards=cards):
            yield from cards
        case Rows(faces=rows):
            yield from (each for row in rows for each in row if each)


def ids_in(section: _Section) -> Iterator[str]:
    match section:
        case Facts(facts=facts):
            yield from (each.id for each in facts)
        case Cards(cards=cards):
            yield from (each.id for each in cards)
        case Prose(ids=ids):
            yield from ids
        case Rows(cell_ids=rows):
            yield from (each for row in rows for each in row)
