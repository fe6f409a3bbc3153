"""A table as neutral data, secrets left out. Plain text, JSON and print are all made from it.

A thing that moves can belong to has an `id`. That of a number which can be corrected is its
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
    """Where a card's side shows by its colour."""
    picture: str = ""
    """The name of its art among the campaign's pictures."""


class _Section(Struct, tag_field="type", tag=str.lower, kw_only=True, dict=True):
    """Once it is in a view it does not change, and it may be in every seat's."""

    id: str = ""
    owner: str = ""
    """The id of the player whose things these are."""
    prominence: Literal["first", "usual", "folded", "paper"] = "usual"
    """On a phone: beside the moves, in its place, behind its title, or left out."""

    @cached_property
    def things(self) -> list[str]:
        """Its own id, and those in it."""
        return [each for each in (self.id, *ids_in(self)) if each]

    @cached_property
    def encoded(self) -> bytes:
        """To look up what was made from an equal section."""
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
    """Laid out as `rows` is, if any cell has one. A row's own id is its first cell's."""
    faces: list[list[Face | None]] = []
    """For places on the table: each cell after a row's first as a card, or None if it is empty."""


class Cards(_Section):
    title: str
    cards: list[Face]


class Prose(_Section):
    title: str
    paragraphs: list[str]
    ids: list[str] = []
    """One for each paragraph, if they are things."""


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
