"""Keys, and the bar that shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.widgets.canvas import Canvas, Handler, width_of

_NAMES = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "ctrl+p": "^P"}


class Key(NamedTuple):
    key: str
    """A character, or Textual's name for any other key."""
    label: str
    press: Handler
    about: str = ""
    """A sentence for the help and the manual, where the label is not enough."""
    page: str = ""
    """The page of a board on which it works; empty for all of them."""

    @property
    def name(self) -> str:
        return (
            self.key
            if len(self.key) == 1 or self.key[0] == "^"
            else _NAMES.get(self.key, self.key.capitalize())
        )


def draw_keys(area: Canvas, keys: Sequence[Key], always: Sequence[Key] = ()) -> None:
    """Draw as many of `keys` as fit, and then `always` at the end of the last row."""
    reserved = sum(_width(key) for key in always)
    x = y = 0
    for key in keys:
        if x + _width(key) > area.width + 2 and y < area.height - 1:
            x, y = 0, y + 1
        if x + _width(key) > area.width + 2 - reserved * (y == area.height - 1):
            break
        x = _draw(area, x, y, key)
    x = max(0, area.width + 2 - reserved)
    for key in always:
        x = _draw(area, x, area.height - 1, key)


def _width(key: Key) -> int:
    return width_of(key.name, key.label) + 3


def _draw(area: Canvas, x: int, y: int, key: Key) -> int:
    return area.button(x, y, key.press, (key.name, "bold accent"), (f" {key.label}", "muted")) + 2
