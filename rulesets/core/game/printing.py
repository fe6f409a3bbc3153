"""What a game puts on paper, as neutral data: cards to cut out, rules cards and play mats."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from rulesets.core.game.base import AnyGame
from rulesets.core.table.state import AnyTable
from rulesets.core.view import Prose, View

T = TypeVar("T", bound=AnyTable)

Pattern = Literal["chevrons", "scales", "stars", "dots", "lattice", "stripes", "bricks", "waves"]
Window = Literal["square", "pointed", "round", "arch", "notched", "cut", "slanted"]


class Frame(Struct, frozen=True):
    """How one kind of card looks. All but the colour tell kinds apart in greyscale too."""

    symbol: str
    """A symbol's name in tui/print/templates/symbols.html, like every `symbol` here."""
    colour: str
    """As #rrggbb, and dark enough to carry white type."""
    pattern: Pattern
    window: Window
    """The shape of the art box."""


PLAIN = Frame("card", "#5d6470", "dots", "square")


class Figure(Struct, frozen=True):
    """A number printed large."""

    shape: Literal["triangle", "circle", "clock", "burst", "shield"]
    value: str
    label: str = ""


class Tag(Struct, frozen=True):
    """A word or two, and a symbol to know it by."""

    words: str
    symbol: str = ""


class PaperCard(Struct, frozen=True):
    name: str
    kind: str = ""
    frame: Frame = PLAIN
    text: str = ""
    """A paragraph to a line. Keywords, which are printed in bold, are in braces."""
    costs: tuple[Figure, ...] = ()
    """Two at most, in the corner that shows in a fanned hand."""
    results: tuple[Figure, ...] = ()
    """Two at most, at the foot of the art."""
    tag: Tag | None = None
    """Printed beside the card's kind."""
    icon: Tag | None = None
    icon_text: str = ""
    """Text beside the icon, in a box at the foot. It has the same format as `text`."""
    reminders: tuple[str, ...] = ()
    """Each has the same format as `text`. They are left out where there is no room."""
    appearance: str = ""
    small_print: str = ""
    is_ace: bool = False
    picture: str = ""
    """The name of the card's art among the campaign's pictures."""


class PaperDeck(Struct):
    name: str
    cards: list[PaperCard]
    """One item for each copy."""
    is_whole: bool = True
    """Only a whole deck's cards are numbered."""


class Zone(Struct, kw_only=True):
    """A place on a mat, in millimetres from its top left corner."""

    x: float
    y: float
    width: float
    height: float
    label: str
    note: str = ""
    frame: Frame = PLAIN
    tracks: list[list[str]] = []
    """Rows of spaces to put a counter on."""


class Mat(Struct):
    """One page: 252 mm by 176, or the other way round if it is upright."""

    zones: list[Zone]
    is_upright: bool = False


class Ruled(Prose):
    """Prose followed by empty lines to write on."""

    lines: int = 1


class Questions(Prose):
    """Prose in which each paragraph has a box to tick."""


class Printing(Generic[T]):
    """Subclassed in `rulesets/<game>/printing.py`, whose `PRINTING` is the one instance."""

    lettering: Literal["serif", "slanted", "block"] = "serif"

    def decks(self, table: T) -> list[PaperDeck]:
        """The decks to print for a whole campaign. They hold no secret card."""
        return []

    def deck_of(self, table: T, piece: Any) -> PaperDeck | None:
        """The cards of one of the game's exportable pieces."""
        return None

    def pages(self, game: AnyGame, table: T) -> list[View]:
        """The pages of a whole campaign: the table, and then each character's sheet."""
        views = [game.view(table)]
        if (characters := game.exportable) and characters.noun == "character":
            views += [characters.sheet(table, each.value) for each in characters.pieces(table)]
        return views

    def rules_cards(self, table: T) -> Sequence[PaperCard]:
        return ()

    def mats(self, table: T) -> Sequence[Mat]:
        return ()


def printing_of(game: AnyGame) -> Printing[Any]:
    module = f"{game.package}.printing"
    return import_module(module).PRINTING if find_spec(module) else Printing()


def rules_card(name: str, colour: str, *points: str) -> PaperCard:
    return PaperCard(name, "Rules", Frame("book", colour, "lattice", "square"), "\n".join(points))
