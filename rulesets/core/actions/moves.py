"""A move: an action, who makes it, and as many of its arguments as are known."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct

from rulesets.core.actions.action import Action, Param, action_of
from rulesets.core.table.state import Player


class Answer(Struct, frozen=True):
    """An argument as a person gave it in a form, not yet read."""

    text: str


class Move:
    """`Move(strike, lane=2).by(witch)`. Each method gives a new move.

    An argument is the value that the action takes. One of a known set may be given by its id.
    """

    def __init__(self, action: Action | Callable[..., None], /, **arguments: Any) -> None:
        self.action = action if isinstance(action, Action) else action_of(action)
        self.arguments = arguments
        self.actor = ""
        """The id of who makes the move. If it is empty, the window's current actor does."""
        self.is_forced = self.asks = False
        self.limits: dict[str, list[Any]] = {}

    def __repr__(self) -> str:
        return f"Move({self.action.verb}, actor={self.actor!r}, {self.arguments}, {self.limits})"

    def by(self, actor: Player | str) -> "Move":
        return self._with(actor=actor if isinstance(actor, str) else actor.id)

    def given(self, **arguments: Any) -> "Move":
        return self._with(arguments=self.arguments | arguments)

    def asking(self) -> "Move":
        """The same move, but it opens its form even if no required argument is missing."""
        return self._with(asks=True)

    def among(self, **limits: Iterable[Any]) -> "Move":
        """The same move, with a form that offers only these values for these arguments."""
        return self._with(limits=self.limits | {name: list(each) for name, each in limits.items()})

    def forced(self) -> "Move":
        return self._with(is_forced=True)

    def answered(self, answers: Mapping[str, str]) -> "Move":
        """The move with its form's answers, by field name. An empty answer omits the argument."""
        return self.given(**{name: Answer(text) for name, text in answers.items()})

    def listed(
        self, label: str = "", *, key: str = "", thing: str = "", hint: str = "", rare: bool = False
    ) -> "ListedMove":
        return ListedMove(label or self.action.label, self, key, thing, hint, rare)

    def has(self, param: Param) -> bool:
        value = self.arguments.get(param.name)
        return value is not None and value != Answer("") and value != []

    @property
    def is_finished(self) -> bool:
        return not self.asks and all(self.has(p) for p in self.action.params if p.required)

    @property
    def can_be_typed_on(self) -> bool:
        """Whether its missing arguments all come at the end of its line."""
        has = [self.has(each) for each in self.action.params if each.form == "positional"]
        return has == sorted(has, reverse=True) and sum(has) == len(self.arguments)

    def _with(self, **changes: Any) -> "Move":
        changed = object.__new__(Move)  # copy() is slow for the hundreds that one page lists
        changed.__dict__ = vars(self) | changes
        return changed


class ListedMove(Struct):
    """A move that makes sense now, as a key bar, a menu or a phone offers it."""

    label: str
    move: Move
    key: str = ""
    """A key for this move at this moment. Without one, the move's usual shortcut applies."""
    thing: str = ""
    """The id of the thing in the view that the move is for. Such a move is not on the key bar."""
    hint: str = ""
    is_rare: bool = False
