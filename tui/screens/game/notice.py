"""What a board says under the table until the next key."""

from typing import NamedTuple

from tui.widgets.canvas import Handler


class Notice(NamedTuple):
    """A message. If it has a title or is too long for the message rows, it opens over the board."""

    text: str
    ink: str = ""
    title: str = ""
    then: Handler | None = None
    """What pressing `!` does while this notice shows."""
