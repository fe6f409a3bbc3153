"""A table as neutral data, secrets left out. Plain text, JSON and print are all made from it."""

from msgspec import Struct

Cell = int | bool | str | None


class Fact(Struct, omit_defaults=True):
    """One reading. With `most` it is a meter, such as 3 Stamina of 4."""

    label: str
    value: Cell
    most: int = 0


class Face(Struct, omit_defaults=True):
    """A card as it looks."""

    title: str
    corner: str = ""
    """Its main number or strength."""
    kind: str = ""
    text: str = ""
    foot: str = ""


class _Section(Struct, tag_field="type", tag=str.lower):
    title: str


class Facts(_Section):
    facts: list[Fact]


class Rows(_Section):
    """A table or a grid. The first cell of a row names it."""

    columns: list[str]
    rows: list[list[Cell]]


class Cards(_Section):
    cards: list[Face]
    to_cut: bool = False
    """Print these at poker size, to cut out and play with."""


class Prose(_Section):
    paragraphs: list[str]


Section = Facts | Rows | Cards | Prose


class View(Struct):
    title: str
    status: str
    sections: list[Section]
    oddities: list[str] = []
