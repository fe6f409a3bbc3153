"""What a board says under the table until the next key."""

from typing import NamedTuple

from tui.widgets.canvas import Handler


class Notice(NamedTuple):
    """One too long for the message rows, or with a title, opens over the board."""

    text: str
    ink: str = ""
    title: str = ""
    then: Handler | None = None
    """What `!` would do about it."""
