"""The fields that an unfinished move asks for. Any interface draws its forms from these."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from rulesets.core.actions.action import Param
from rulesets.core.actions.kinds import Kind, Many, Number, Pick, Text
from rulesets.core.actions.moves import Answer, Move
from rulesets.core.actions.options import Option, meanings, spellings, word_for
from rulesets.core.actions.parsing import read_line
from rulesets.core.actions.scope import AnyScope
from rulesets.core.actions.writing import scope_for, write_argument
from rulesets.core.errors import Refusal
from rulesets.core.text import capitalised, spelled


class FieldChoice(Struct):
    answer: str
    label: str
    hint: str = ""
    key: str = ""
    is_playing_card: bool = False
    """The label's last word is a playing card, as in "Second Joker"."""


class Field(Struct):
    """One question in a form.

    Its answer is text: a number, a choice's `answer`, several of those with commas, or yes or no.
    """

    name: str
    label: str
    type: Literal["number", "text", "paragraphs", "choice", "choices", "switch"]
    is_required: bool = False
    answer: str = ""
    """What has been given, or else the default."""
    choices: list[FieldChoice] = []
    """For a number or text, these are only suggestions."""
    least: int = 0
    most: int = 0
    """A number's range, or the length of a text."""
    about: str = ""
    example: str = ""
    """A sample answer, for a field that is quicker to type than to pick."""
    is_list: bool = False
    """The answer is several names with commas between them."""


class Form(Struct):
    title: str
    about: str
    fields: list[Field]
    """The fields that apply, given the answers so far. Ask for the form again after each answer."""
    move: Move
    """The move with its defaults filled in, and without answers that no longer apply."""
    given: dict[str, Any] = {}
    """The arguments that can be read so far, for a forecast of the move."""


def form_for(move: Move, scope: AnyScope) -> Form:
    """The form for a move. It has the arguments that are missing or were answered in a form."""
    scope, fields, filled = scope_for(move, scope), [], move.given()
    filled.asks = False
    for param in move.action.params:  # keywords have no order, so any field may depend on one
        value = move.arguments.get(param.name)
        if param.form == "keyword" and move.has(param) and not isinstance(value, Answer):
            write_argument(param, value, scope)
    for param in move.action.params:
        value = filled.arguments.get(param.name)
        if value is None or isinstance(value, Answer):
            field = _field(param, move, scope)
            fields += [field] if field else []
            filled.arguments[param.name] = Answer(field.answer if field else "")
        if filled.has(param):
            write_argument(param, filled.arguments[param.name], scope)
    return Form(move.action.label, f"{move.action.summary}.", fields, filled, scope.given)


def move_of(line: str, scope: AnyScope) -> Move:
    """A typed line as a move whose form opens filled in. Unedited, it does what the line did."""
    action, is_forced = read_line(line, scope)
    values, move = scope.given, Move(action)
    scope.given = {}
    for param in action.params:
        if param.name in values:
            move = _with_typed(move, param, values[param.name], scope)
            scope.given[param.name] = values[param.name]
        elif param.asked.default:
            move = move.answered({param.name: ""})
    move = move.by(scope.actor) if scope.actor else move
    return move.forced() if is_forced else move


def _with_typed(move: Move, param: Param, value: Any, scope: AnyScope) -> Move:
    """Add a typed argument to a move, even one that its form would not ask for or offer."""
    field, kind = _field(param, move, scope), param.kind.settled(scope)
    if field is None and param.asked.when:
        return move.given(**{param.name: value})
    each, values = (kind.each, value) if isinstance(kind, Many) else (kind, [value])
    if not isinstance(each, Pick):
        return move.answered({param.name: _as_answer(kind, value, scope)})
    words = [_word_picked(each, one, scope) for one in values]
    offered = [choice.answer for choice in field.choices] if field else []
    if others := [word for word in words if word not in offered]:
        move = move.among(**{param.name: map(Answer, offered + others)})
    return move.answered({param.name: ",".join(words)})


def _word_picked(kind: Pick, value: Any, scope: AnyScope) -> str:
    """The word for a picked value.

    Some values are rebuilt with each list of options, so this searches the list that was read.
    """
    for picked in () if isinstance(value, str | int) else scope.picked.values():
        for option in picked.among:
            if option.value is value:
                return word_for(option, spellings(picked.among))
    return kind.write(value, scope)


def lasting(move: Move, scope: AnyScope) -> Move:
    """The move with ids in place of the table's objects, so that it works on a later table."""
    scope, named = scope_for(move, scope), {}
    for param in filter(move.has, move.action.params):
        value = move.arguments[param.name]
        if isinstance(value, Struct) and not isinstance(value, Answer):
            kind = param.kind.settled(scope)
            if option := kind.option_for(value, kind.options(scope)):
                named[param.name] = option.id or option.label
        write_argument(param, value, scope)
    return move.given(**named)


def _field(param: Param, move: Move, scope: AnyScope) -> Field | None:
    asked = param.asked
    try:
        if asked.when and not asked.when(scope):
            return None
        kind = param.kind.settled(scope)
        label = asked.label(scope) if callable(asked.label) else asked.label
        field = field_for(kind, scope, param.name, move.limits.get(param.name))
        default = asked.default(scope) if asked.default else param.default
    except (KeyError, Refusal):  # it depends on an argument that is not given yet
        return None
    field.label = label or capitalised(param.word.replace("-", " "))
    field.about = asked.about
    field.is_required = param.required or asked.is_required or param.name in move.limits
    if param.form == "flag":
        field.type = "switch"
    if isinstance(given := move.arguments.get(param.name) or default, Answer):
        field.answer = given.text
    elif default not in (None, "", (), []):
        field.answer = _as_answer(kind, default, scope)
    if field.type == "choice":
        _settle_choice(field)
    is_empty = field.type in ("choice", "choices") and not field.choices
    return None if is_empty and not field.is_required else field


def field_for(kind: Kind, scope: AnyScope, name: str, limits: Sequence[Any] | None = None) -> Field:
    """An unanswered field for a kind of argument, labelled with its name."""
    each = kind.item_kind
    if isinstance(each, Number) and each is kind and limits is None:
        return Field(name, name, "number", least=each.least, most=each.most)
    choices = _choices(each, scope, limits)
    if isinstance(kind, Many):
        if isinstance(each, Text):
            return Field(
                name, name, "text", choices=choices, example="with commas between", is_list=True
            )
        return Field(name, name, "choices", choices=choices, example=each.example)
    if isinstance(kind, Text):
        type_: Any = "paragraphs" if kind.is_prose else "text"
        return Field(name, name, type_, choices=choices, most=kind.longest)
    is_closed = limits is not None or isinstance(kind, Pick)
    return Field(
        name, name, "choice" if is_closed else "text", choices=choices, example=kind.example
    )


def _choices(kind: Kind, scope: AnyScope, limits: Sequence[Any] | None) -> list[FieldChoice]:
    options = kind.options(scope)
    index = spellings(options)

    def choice(option: Option) -> FieldChoice:
        answer = option.label if isinstance(kind, Text) else word_for(option, index)
        label = option.title or option.label
        return FieldChoice(answer, label, option.hint, option.key, option.is_playing_card)

    if limits is None:
        return [choice(each) for each in options if each.offered]

    def limit(value: Any) -> FieldChoice:
        if isinstance(value, Answer):
            meant = meanings(value.text, index)
            return choice(meant[0]) if meant else FieldChoice(value.text, value.text.strip('"'))
        if option := kind.option_for(value, options):
            return choice(option)
        return FieldChoice(_as_answer(kind, value, scope), spelled(value))

    return list(map(limit, limits))


def _as_answer(kind: Kind, value: Any, scope: AnyScope) -> str:
    if isinstance(kind, Many):
        return ",".join(kind.each.write(each, scope) for each in value)
    return value if isinstance(kind, Text) and isinstance(value, str) else kind.write(value, scope)


def _settle_choice(field: Field) -> None:
    """Drop an answer that is no longer a choice. A required field takes its only choice."""
    answers = [each.answer for each in field.choices]
    if field.answer not in answers:
        field.answer = answers[0] if field.is_required and len(answers) == 1 else ""
