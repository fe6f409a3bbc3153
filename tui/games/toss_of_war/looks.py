"""How the two colours are told apart, with colour and without."""

from rulesets.core.cards.pack import SUIT_SIGNS
from rulesets.toss_of_war.state import DECK_SUIT, FIELD_SUIT, Colour
from tui.widgets.shapes import Border

INKS: dict[Colour, str] = {"red": "red", "black": "blue"}
BORDERS: dict[Colour, Border] = {"red": "heavy", "black": "double"}
FIELD_SIGNS = {colour: SUIT_SIGNS[suit] for colour, suit in FIELD_SUIT.items()}
DECK_SIGNS = {colour: SUIT_SIGNS[suit] for colour, suit in DECK_SUIT.items()}
ARROWS = {
    (0, 1): "↑",
    (0, -1): "↓",
    (-1, 0): "←",
    (1, 0): "→",
    (-1, 1): "↖",
    (1, 1): "↗",
    (-1, -1): "↙",
    (1, -1): "↘",
}
