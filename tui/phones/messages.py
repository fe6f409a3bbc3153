"""What the page's script and the laptop send each other, as JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rulesets.core.table.state import LONGEST_TEXT

Part = tuple[str, str | None]
"""A key and its HTML. None stands for what was last sent under that key."""

Among = Literal["main", "thing", "after", "verb", "line", "paste"]
_Word = Annotated[str, Meta(max_length=1_000)]
_Text = Annotated[str, Meta(max_length=2 * LONGEST_TEXT)]


class Ask(Struct, omit_defaults=True):
    """A tap. It names a move by where it was listed, on the table that the phone had seen."""

    seen: Annotated[str, Meta(pattern=r"^[0-9]{0,40}\Z")] = ""
    """The version of the table that the phone saw. It is too large for a JSON number."""
    among: Among = "main"
    of: _Word = ""
    """The thing's id, the verb just made, the verb itself, or the seat wanted."""
    place: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """The move's index in its list. For the log, how many steps to show."""
    label: _Word = ""
    answers: Annotated[dict[_Word, _Text], Meta(max_length=100)] = {}
    is_forced: bool = False
    id: _Word = ""
    """The same on every retry, so that a move is made once."""
    run: _Word = ""
    """The server's `run` at the first try, so that a retry after a restart is noticed."""

    @property
    def version(self) -> int:
        return int(self.seen or 0)

    @property
    def text(self) -> str:
        """A typed line, a search or a newcomer's name."""
        return self.answers.get("text", "")


class Page(Struct, omit_defaults=True):
    title: str
    regions: dict[str, list[Part]]
    seen: str = ""
    run: str = ""
    is_seated: bool = False
    is_turn: bool = False


class Sheet(Struct, omit_defaults=True):
    """A menu, a form or something to read, over the page."""

    title: str
    parts: list[Part]
    path: str
    ask: Ask
    """Sent to `path` with the answers so far, to bring the sheet up to date."""
    seen: str
    foot: list[Part] = []
    values: dict[str, str | list[str]] = {}
    draft: str = ""
    """The name under which the phone keeps what is typed here."""
    is_instant: bool = False
    """The form has one field, and answering it makes the move."""


class Reply(Struct, omit_defaults=True):
    said: str = ""
    tone: Literal["", "made", "answer", "refused", "illegal", "changed"] = ""
    sheet: Sheet | None = None
    token: str = ""
