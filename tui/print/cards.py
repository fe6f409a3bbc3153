"""Laying out cards to cut: poker size, nine to a sheet."""

from msgspec import Struct

from rulesets.core.view import Face
from tui.print.fitting import LEADING, Box, Fitted
from tui.print.widths import BOLD, ems

# In millimetres. Three cards and their cut marks just fit the height of Letter and the width of A4.
WIDTH, HEIGHT, PADDING, MARK = 63, 88, 3, 3.5
ACROSS, DOWN = 3, 3

# In points.
GAP = 3
NOTE_SIZE = 5.5
_INNER_WIDTH = (WIDTH - 2 * PADDING) * 72 / 25.4
_INNER_HEIGHT = (HEIGHT - 2 * PADDING) * 72 / 25.4
_GAPS_AND_RULE = 4 * GAP + 1
_CORNER_SIZE, _WIDEST_CORNER = 15, 62
_HEAD_HEIGHT = 36
_TEXT_SIZE = 10.5


class Card(Struct):
    face: Face
    title: Fitted
    corner: Fitted
    corner_width: float
    kind: Fitted
    text: Fitted
    foot: Fitted
    is_cut: bool
    """Some of it did not fit, so the page also gives it in full."""


def lay_out(face: Face) -> Card:
    corner_width = min(ems(face.corner) * BOLD * _CORNER_SIZE + 1, _WIDEST_CORNER)
    corner = Box(corner_width, 22, _CORNER_SIZE, is_bold=True).fit(face.corner)
    title = Box(_INNER_WIDTH - corner_width - GAP, _HEAD_HEIGHT, 12, is_bold=True).fit(face.title)
    kind = Box(_INNER_WIDTH, 18, 7.5).fit(face.kind)
    foot = Box(_INNER_WIDTH, 26, 7).fit(face.foot)
    taken = max(title.height, corner.height) + kind.height + foot.height + _GAPS_AND_RULE
    text = Box(_INNER_WIDTH, _INNER_HEIGHT - taken, _TEXT_SIZE).fit(face.text)
    is_cut = any(part.is_cut for part in (title, corner, kind, text, foot))
    if is_cut:
        taken += NOTE_SIZE * LEADING + GAP
        text = Box(_INNER_WIDTH, _INNER_HEIGHT - taken, _TEXT_SIZE).fit(face.text)
    return Card(face, title, corner, corner_width, kind, text, foot, is_cut)


def sheets(faces: list[Face]) -> list[list[Card]]:
    cards, per_sheet = [lay_out(face) for face in faces], ACROSS * DOWN
    return [cards[first : first + per_sheet] for first in range(0, len(cards), per_sheet)]


def cut_short(sheets: list[list[Card]]) -> list[Face]:
    """The cards that could not hold all their words, with copies left out."""
    faces = (card.face for sheet in sheets for card in sheet if card.is_cut)
    return list({repr(face): face for face in faces}.values())
