"""Declaring a game's actions, and the keys that start them."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from rulesets.core.actions.action import Action, HandOf, Secret, Who
from rulesets.core.actions.moves import Move
from rulesets.core.actions.scope import AnyScope

F = TypeVar("F", bound=Callable[..., None])
Caution = Callable[[AnyScope], str]


class Shortcut(Struct):
    """A key on the board. It works even if its move is not listed, so the move can be forced."""

    key: str
    move: Move
    label: str
    page: str = ""
    """The page of the board on which the key works; empty for all of them."""
    caution: Caution | None = None
    """Gives a warning to show in place of a legal move, if the key is probably a mistake."""


class Actions:
    """The actions of one module."""

    def __init__(self, page: str = "") -> None:
        self.page = page
        self.declared: list[Action] = []
        self.shortcuts: list[Shortcut] = []

    def action(
        self,
        verb: str = "",
        *,
        key: str = "",
        label: str = "",
        asks: bool = False,
        question: bool = False,
        secret: Secret = "",
        who: Who = "actor",
        hand_of: HandOf | None = None,
    ) -> Callable[[F], F]:
        """Declare an action. A question changes nothing and is not a step.

        A key performs the action at once if it needs no argument, unless it `asks` anyway.
        """

        def declare(function: F) -> F:
            action = Action(function, verb, label, question, secret, who, hand_of)
            self.declared.append(action)
            if key:
                self.shortcut(key, Move(action).asking() if asks else Move(action), action.label)
            return function

        return declare

    def shortcut(self, key: str, move: Move, label: str, caution: Caution | None = None) -> None:
        self.shortcuts.append(Shortcut(key, move, label, self.page, caution))
