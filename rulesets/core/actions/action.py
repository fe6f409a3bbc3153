"""An action and its parameters. Its typed line, form, completion and help all come from these."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Struct

from rulesets.core.actions.kinds import SWITCH, Kind, Many, Pick
from rulesets.core.actions.scope import AnyScope
from rulesets.core.table.state import Player

Secret = Literal["", "actor", "referee"]
"""Whose secret an action's line is. The log hides the line from every other seat."""

Who = Literal["actor", "anyone", "referee"] | Callable[[AnyScope], Sequence[Player] | None]
"""Which players may use an action from their own seats. The shared window and the referee may.

- `actor`: each player, for themselves.
- `anyone`: each player, whoever is selected, since the action is about nobody in particular.
- `referee`: no player.
- A function of what is public, for an action that finds its own subject, such as whoever must
  block. It gives those players, or None if there is nobody yet and the action will say so.
"""

HandOf = Callable[[AnyScope], Player | None]
"""Gives the player whose hidden cards an action uses.

Only that player's seat and the shared window may then use the action.
"""


class Asked(Struct, frozen=True):
    """How a form asks for an argument: `Annotated[int, Number(0, 9), Asked("Cards drawn")]`.

    Each function is given the arguments before it and the keywords that the move came with. It may
    raise `KeyError` if one is missing.
    """

    label: str | Callable[[AnyScope], str] = ""
    about: str = ""
    when: Callable[[AnyScope], object] | None = None
    default: Callable[[AnyScope], Any] | None = None
    is_required: bool = False
    """A form that asks for it needs an answer, although a typed line may leave it out."""


NOT_ASKED = Asked(when=lambda _: False)
"""Marks an argument that can be typed, but that no form asks for."""


def as_typed(name: str) -> str:
    """A Python name as players type it: `from` for `from_`, and `new-deck` for `new_deck`."""
    return name.rstrip("_").replace("_", "-")


class Param(Struct):
    name: str
    kind: Kind
    required: bool
    form: Literal["positional", "keyword", "flag"]
    default: Any = None
    asked: Asked = Asked()

    @property
    def word(self) -> str:
        return as_typed(self.name)

    @property
    def usage(self) -> str:
        many = "…" if isinstance(self.kind, Many) else ""
        value = self.word.upper()
        if self.form == "keyword":
            value = self.word + (" " if self.required else "=") + self.kind.item_kind.placeholder
        text = self.word if self.form == "flag" else value + many
        return text if self.required else f"[{text}]"


class Action:
    """A function of `(table, play, arguments…)`.

    Positional parameters are typed in order. Keyword-only ones are flags if they are `bool`,
    `key=value` if they have a default, and otherwise follow their bare name: `redraw 2h for 3c`.
    """

    def __init__(
        self,
        function: Callable[..., None],
        verb: str,
        label: str,
        is_question: bool,
        secret: Secret,
        who: Who,
        hand_of: HandOf | None,
    ) -> None:
        self.function = function
        self.verb = verb or as_typed(function.__name__)
        self.label = label or self.verb.replace("-", " ").capitalize()
        self.is_question, self.secret, self.hand_of = is_question, secret, hand_of
        self.who: Who = "referee" if secret == "referee" else who
        _declared[function] = self

    @cached_property
    def help(self) -> str:
        return re.sub(r"\s+", " ", self.function.__doc__ or "").strip()

    @property
    def is_personal(self) -> bool:
        """Whether it matters which player acts."""
        return self.who not in ("anyone", "referee")

    @property
    def summary(self) -> str:
        return self.help.partition(". ")[0].rstrip(".")

    @cached_property
    def params(self) -> list[Param]:
        return [_param(each) for each in list(signature(self.function).parameters.values())[2:]]

    @property
    def usage(self) -> str:
        return " ".join([self.verb, *(param.usage for param in self.params)])


_declared: dict[Callable[..., None], Action] = {}


def action_of(function: Callable[..., None]) -> Action:
    return _declared[function]


def _param(parameter: Parameter) -> Param:
    name, annotation = parameter.name, parameter.annotation
    param = Param(
        name, kind_of(annotation, name), parameter.default is parameter.empty, "positional"
    )
    if parameter.kind is parameter.KEYWORD_ONLY:
        is_annotated = get_origin(annotation) is Annotated
        is_flag = (get_args(annotation)[0] if is_annotated else annotation) is bool
        param.form = "flag" if is_flag else "keyword"
    param.default = None if param.required else parameter.default
    param.asked = _asked(annotation) or param.asked
    return param


def _asked(annotation: Any) -> Asked | None:
    """The outermost `Asked` in an annotation."""
    if isinstance(annotation, Asked):
        return annotation
    return next(filter(None, map(_asked, reversed(get_args(annotation)))), None)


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
