"""Declaring an action once. Its typed line, form, completion and help all come from this."""

import re
from collections.abc import Callable
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import Struct

from rulesets.core.actions.kinds import SWITCH, Kind, Many, Pick

F = TypeVar("F", bound=Callable[..., None])
Secret = Literal["", "actor", "referee"]
"""Whose secret the arguments of an action are."""


class Param(Struct):
    name: str
    kind: Kind
    required: bool
    form: Literal["positional", "keyword", "flag"]

    @property
    def word(self) -> str:
        """The name as it is typed: `from` for `from_`."""
        return self.name.rstrip("_").replace("_", "-")

    @property
    def usage(self) -> str:
        many = "…" if isinstance(self.kind, Many) else ""
        value = self.word.upper()
        if self.form == "keyword":
            each = self.kind.each if isinstance(self.kind, Many) else self.kind
            value = self.word + (" " if self.required else "=") + each.placeholder
        text = self.word if self.form == "flag" else value + many
        return text if self.required else f"[{text}]"


class Action:
    """A function of `(table, play, arguments…)`.

    Positional parameters are typed in order. Keyword-only ones are flags if they are `bool`,
    `key=value` if they have a default, and otherwise follow their bare name: `redraw 2h for 3c`.
    """

    def __init__(
        self, function: Callable[..., None], verb: str, is_question: bool, secret: Secret
    ) -> None:
        self.function = function
        self.verb = verb or function.__name__.rstrip("_").replace("_", "-")
        self.is_question, self.secret = is_question, secret

    @cached_property
    def help(self) -> str:
        return re.sub(r"\s+", " ", self.function.__doc__ or "").strip()

    @property
    def summary(self) -> str:
        return self.help.partition(". ")[0].rstrip(".")

    @cached_property
    def params(self) -> list[Param]:
        from inspect import signature

        params = []
        for each in list(signature(self.function).parameters.values())[2:]:
            kind, required = kind_of(each.annotation, each.name), each.default is each.empty
            if each.kind is not each.KEYWORD_ONLY:
                params.append(Param(each.name, kind, required, "positional"))
            else:
                is_flag = each.annotation is bool
                params.append(Param(each.name, kind, required, "flag" if is_flag else "keyword"))
        return params

    @property
    def usage(self) -> str:
        return " ".join([self.verb, *(param.usage for param in self.params)])


class Shortcut(Struct):
    """A key on the board. A line that ends in a space asks for the rest; any other is performed."""

    key: str
    line: str
    label: str
    page: str = ""
    """The page of the board on which the key works; empty for all of them."""

    @property
    def verb(self) -> str:
        return self.line.split()[0]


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
    ) -> Callable[[F], F]:
        """Declare an action. A question changes nothing and is not a step.

        A key performs the action at once if it needs no argument, unless it `asks` anyway.
        A `secret` action's arguments are never shown again, except a referee's to the referee.
        """

        def declare(function: F) -> F:
            action = Action(function, verb, question, secret)
            self.declared.append(action)
            if key:
                line = action.verb + (" " if asks or _needs_arguments(function) else "")
                self.shortcut(key, line, label or action.verb.capitalize())
            return function

        return declare

    def shortcut(self, key: str, line: str, label: str) -> None:
        self.shortcuts.append(Shortcut(key, line, label, self.page))


def _needs_arguments(function: Callable[..., None]) -> bool:
    # Reading every signature would slow the launch.
    return function.__code__.co_argcount - len(function.__defaults__ or ()) > 2


def kind_of(annotation: Any, name: str) -> Kind:
    """The kind that a type annotation declares."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        declared = [each for each in arguments[1:] if isinstance(each, Kind)]
        return declared[-1] if declared else kind_of(arguments[0], name)
    if origin in (Union, UnionType):
        (present,) = (each for each in arguments if each is not NoneType)
        return kind_of(present, name)
    if origin is list:
        return Many(kind_of(arguments[0], name))
    if origin is Literal:
        return Pick(name.rstrip("_").replace("_", " "), arguments)
    if annotation is bool:
        return SWITCH
    raise TypeError(f"{name}: {annotation} declares no kind of argument")
