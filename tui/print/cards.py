"""Laying out one card. Lengths are in millimetres from its top left corner, and type in points."""

from msgspec import Struct

from rulesets.core.game.printing import PaperCard
from tui.print.drawing import DISPLAY
from tui.print.fitting import Box, Fitted

WIDTH, HEIGHT = 63, 88
LEFT, RIGHT, BOTTOM = 4.2, 58.8, 81.2
"""The edges of the art box and the text box."""
TITLE_TOP, TITLE_HEIGHT, ART_TOP, BAR_HEIGHT = 4, 8.6, 13.6, 5.6
PADDING, ICON_WIDTH = 1.5, 12.5
TEXT_WIDTH = RIGHT - LEFT - 2 * PADDING
GAP = 1.2

_LEAST_ICON_BOX = 11.5
_CHOICES = (
    (38, 9.0, True),
    (33, 8.0, True),
    (27, 7.25, True),
    (21, 6.5, True),
    (27, 7.0, False),
    (21, 6.25, False),
    (15, 5.5, False),
)
"""The art's height, the smallest text worth that much art, and whether reminders stay."""
_LEAST_ART = 15
_REMINDER_SIZE = 6.25
_SHARING_THE_ROOM = ("text", "icon-text", "reminders")


class Placed(Struct):
    text: Fitted
    x: float
    y: float
    width: float
    height: float


class Layout(Struct):
    card: PaperCard
    art_height: float
    icon_height: float
    """The height of the box at the foot, or 0 if there is none."""
    parts: dict[str, Placed]
    """The card's texts, by their CSS class."""

    @property
    def bar_top(self) -> float:
        return _bar_top(self.art_height)

    @property
    def is_brief(self) -> bool:
        """Whether the text is short enough to be centred in its box."""
        return len(self.card.text) <= 36 and "\n" not in self.card.text

    @property
    def is_cut(self) -> bool:
        """Whether some of the card's text did not fit, so the page must also give it in full."""
        own = ("title", "text", "icon-text")
        return any(self.parts[each].text.is_cut for each in own if each in self.parts)


def lay_out(card: PaperCard, has_art: bool = True) -> Layout:
    """Lay out a card, shrinking the art and then dropping reminders until the text is readable."""
    for art_height, smallest, has_reminders in _CHOICES if has_art else ():
        layout = _with_art(card, art_height, has_reminders)
        text, at_foot, reminders = (layout.parts[each].text for each in _SHARING_THE_ROOM)
        is_readable = text.size >= smallest and at_foot.size >= min(smallest, 8)
        if is_readable and reminders.size >= min(smallest, _REMINDER_SIZE) - 0.75:
            break
    else:
        needs_art = card.results or card.costs[1:]
        layout = _with_art(card, _LEAST_ART if needs_art or card.picture else 0, False)
        if layout.is_cut and not needs_art:
            layout = _with_art(card, 0, False)
    layout.parts["title"] = _title(card)
    if card.appearance and layout.art_height and not card.picture:
        box = Box(44, 5.5, 5.5)
        layout.parts["appearance"] = _place(box, card.appearance, 9.5, layout.bar_top - 7.3)
    return layout


def _bar_top(art_height: float) -> float:
    """The top of the bar with the card's kind. Even with no art, it is below the corner number."""
    return ART_TOP + max(art_height, 2.6)


def _place(box: Box, text: str, x: float, y: float) -> Placed:
    return Placed(box.fit(text), x, y, box.width, box.height)


def _title(card: PaperCard) -> Placed:
    left, right = 17.8 if card.costs else 15.6, RIGHT - (9.5 if card.is_ace else 1.5)
    fitted = Box((right - left) / DISPLAY, TITLE_HEIGHT - 1, 12, True).fit(card.name)
    return Placed(fitted, left, TITLE_TOP + 0.7, right - left, TITLE_HEIGHT - 1)


def _with_art(card: PaperCard, art_height: float, has_reminders: bool) -> Layout:
    left, top = LEFT + PADDING, _bar_top(art_height) + BAR_HEIGHT + PADDING
    # Each of the two texts has a share of the room that goes with its length.
    share = len(card.icon_text) / (len(card.icon_text) + len(card.text) + 1)
    indent = ICON_WIDTH - PADDING if card.icon else 0
    most = max(_LEAST_ICON_BOX - 2, (BOTTOM - top - 4) * min(share * 1.1, 0.8))
    at_foot = Box(TEXT_WIDTH - indent, most, 8.5).fit(card.icon_text)
    icon_height = max(_LEAST_ICON_BOX, at_foot.height + 2) if card.icon or card.icon_text else 0
    bottom = BOTTOM - icon_height - 1
    notes = Box(TEXT_WIDTH, (bottom - top) * (0.55 if card.text else 1), _REMINDER_SIZE)
    reminders = notes.fit("\n".join(card.reminders) if has_reminders else "")
    room = bottom - top - (reminders.height + GAP if reminders.paragraphs else 0)
    foot_top = BOTTOM - icon_height
    parts = {
        "text": _place(Box(TEXT_WIDTH, room, 9.5), card.text, left, top),
        "reminders": Placed(
            reminders, left, bottom - reminders.height, TEXT_WIDTH, reminders.height
        ),
        "icon-text": Placed(at_foot, left + indent, foot_top, TEXT_WIDTH - indent, icon_height),
    }
    return Layout(card, art_height, icon_height, parts)
