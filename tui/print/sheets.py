"""Putting cards on pages in two grids. The page's styles show the one that fits the paper.

Nine cards need margins of 4 mm. A browser that forces wider ones, up to half an inch, gets eight
on their sides, at the same size.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal

from msgspec import Struct

from rulesets.core.game.printing import PaperCard, PaperDeck
from tui.print.cards import HEIGHT, WIDTH, Layout, lay_out


class Grid(Struct, frozen=True):
    name: str
    across: int
    down: int
    width: int
    height: int
    """`width` and `height` are those of one card's place, in millimetres."""

    @property
    def size(self) -> int:
        return self.across * self.down


GRIDS = Grid("nine", 3, 3, WIDTH, HEIGHT), Grid("eight", 2, 4, HEIGHT, WIDTH)


class Copy(Struct):
    layout: Layout
    deck: str
    number: str = ""
    """Its place in its deck, such as 4/23."""


class Sheet(Struct):
    side: Literal["front", "back"]
    grid: Grid
    copies: Sequence[Copy]
    number: str


def copies_of(decks: Sequence[PaperDeck], rules: Sequence[PaperCard]) -> list[Copy]:
    distinct = {card for deck in decks for card in deck.cards}
    layouts = {card: lay_out(card) for card in distinct}
    return [
        Copy(layouts[card], deck.name, f"{number}/{len(deck.cards)}" if deck.is_whole else "")
        for deck in decks
        for number, card in enumerate(deck.cards, 1)
    ] + [Copy(lay_out(card, has_art=False), "") for card in rules]


def in_order(copies: Sequence[Copy], has_backs: bool) -> Iterator[Copy | Sheet]:
    """Each card once, with the start of each grid's sheets, and their backs, in between."""

    def sheet(side: Literal["front", "back"], grid: Grid, at: int) -> Sheet:
        page, pages = at // grid.size, ceil(len(copies) / grid.size)
        on_it = copies[page * grid.size : (page + 1) * grid.size]
        return Sheet(side, grid, on_it, f"{page + 1} of {pages}")

    for at, copy in enumerate(copies):
        yield from (sheet("front", grid, at) for grid in GRIDS if at % grid.size == 0)
        yield copy
        for grid in GRIDS if has_backs else ():
            if (at + 1) % grid.size == 0 or at + 1 == len(copies):
                yield sheet("back", grid, at)
