"""Cards of the standard pack."""

from collections.abc import Callable, Iterable
from functools import partial

from rulesets.core.cards.pack import JOKER, RANKS, SUIT_SIGNS, SUITS, is_red, shown
from tui.widgets.canvas import Canvas, Part
from tui.widgets.shapes import Border, box

CARD_WIDTH = 5
CARD_HEIGHT = 3
PACK_WIDTH = 2 + 3 * len(RANKS)


def suit_ink(card: str) -> str:
    return "violet" if card == JOKER else "red" if is_red(card) else ""


def short_name(card: str) -> str:
    return "JK" if card == JOKER else shown(card)


def inline(cards: Iterable[str]) -> list[Part]:
    """Cards within a line of text."""
    return [(f"{short_name(card)} ", suit_ink(card)) for card in cards]


def draw_card(area: Canvas, card: str | None, border: Border = "round", ink: str = "muted") -> None:
    """One card filling an area of at least `CARD_WIDTH` by `CARD_HEIGHT`. None is face down."""
    box(area, ink, border)
    face = area.inset()
    if card is None:
        for y in range(face.height):
            face.put(0, y, "░" * face.width, "blue")
        return
    name = (short_name(card), f"bold {suit_ink(card)}")
    face.line(0, name, align="left" if face.height > 2 else "centre")
    if face.height > 2:
        face.line(face.height // 2, (SUIT_SIGNS.get(card[-1], "★"), name[1]), align="centre")
        face.line(face.height - 1, name, align="right")


def draw_pack(
    area: Canvas,
    look: Callable[[str], tuple[str, str] | None],
    on_click: Callable[[str], object] | None = None,
    cell: int = 3,
) -> None:
    """The pack as four rows of thirteen. `look` gives a card's text and ink, or None for plain."""
    for y, suit in enumerate(SUITS):
        ink = suit_ink(f"2{suit}")
        area.put(0, y, SUIT_SIGNS[suit], f"bold {ink}")
        for column, rank in enumerate(RANKS):
            card, x = rank + suit, 2 + column * cell
            text, its_ink = look(card) or (rank.upper(), ink)
            if on_click:
                area.button(
                    x, y, partial(on_click, card), " " * (cell - len(text)), (text, its_ink)
                )
            else:
                area.put(x + cell - len(text), y, text, its_ink)
