"""Checking that a move chosen on an earlier table means the same on the present one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from rulesets.core.actions.action import Action
from rulesets.core.actions.forms import form_for
from rulesets.core.actions.moves import Answer, Move
from rulesets.core.actions.parsing import read_line, split
from rulesets.core.actions.scope import AnyScope
from rulesets.core.actions.writing import line_of
from rulesets.core.common import corrections
from rulesets.core.errors import Refusal
from rulesets.core.game.base import game_of
from rulesets.core.game.perform import Outcome
from rulesets.core.table.chance import is_luck
from rulesets.core.table.state import Tree
from saves.errors import Overtaken
from saves.patches import diff
from saves.records import Step


def need_same_meaning(
    move: Move | str, then: AnyScope, now: AnyScope, since: Sequence[Step]
) -> None:
    """Refuse a move whose meaning has changed. `since` are the records between the tables."""
    try:
        change = _change_in(move, then, now, since)
    except Refusal:
        raise Overtaken() from None
    if change:
        raise Overtaken(change)


def need_same_things(then: tuple[Tree, Outcome], now: tuple[Tree, Outcome]) -> None:
    """Refuse a move whose dry runs on the two tables affect different things.

    A lane, or a place in a list, may hold another card by now.
    """
    was, would = (set(_names_touched(tree, outcome.tree)) for tree, outcome in (then, now))
    if not is_luck([*then[1].chance, *now[1].chance]) and not was <= would:
        raise Overtaken("That would now affect something else.")


def _names_touched(before: Tree, after: Tree) -> Iterator[str]:
    """The names of the records that are changed or removed, and of those that hold them."""
    for change in diff(before, after):
        node: Any = before
        for key in change.path.split(".")[:-1]:
            node = node[int(key)] if isinstance(node, list) else node[key]
            yield from [node["name"]] if isinstance(node, dict) and "name" in node else ()
        yield from _names_in(change.old)


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and "name" in value:
        yield value["name"]
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _names_in(each)


def _change_in(move: Move | str, then: AnyScope, now: AnyScope, since: Sequence[Step]) -> str:
    if isinstance(move, Move):
        if _holds_things(move):
            raise Overtaken()
        if edited := _edited_elsewhere(move, then, now):
            return f"{edited} has been changed elsewhere."
    was, line = (move if isinstance(move, str) else line_of(move, each) for each in (then, now))
    action = read_line(was, then)[0]
    if action.is_question:
        return ""
    if action in corrections.actions.declared:  # they name steps by their place in the log
        raise Overtaken()
    read_line(line, now)
    if action.who != "anyone":
        if _actor(then) != _actor(now):
            return "The turn has moved on."
        if game_of(then).period(then.table) != game_of(now).period(now.table):
            return f"It is now {game_of(now).period(now.table) or 'later in the game'}."
    if any(_is_repeated(step, action, line, now) for step in since):
        return "That has just been done elsewhere."
    return _other_thing(then, now)


def names_other_things(move: Move, then: AnyScope, now: AnyScope) -> bool:
    """Whether a move's ids now mean other things, as they can after one is removed from a list."""
    for scope in (then, now):
        read_line(line_of(move, scope), scope)
    return bool(_other_thing(then, now))


def _other_thing(then: AnyScope, now: AnyScope) -> str:
    for old, new in zip(then.picked.values(), now.picked.values(), strict=False):
        if new.is_other_than(old):
            return f"That meant {old.label}, and would now mean {new.label}."
    return ""


def _holds_things(move: Move) -> bool:
    """Whether a move holds one table's objects, and not the ids that `lasting` gives."""
    lists = (each if isinstance(each, list) else [each] for each in move.arguments.values())
    return any(isinstance(v, Struct) and not isinstance(v, Answer) for each in lists for v in each)


def _edited_elsewhere(move: Move, then: AnyScope, now: AnyScope) -> str:
    """The label of a field that opened filled in, and whose answer would undo another's change."""
    for name, answer in move.arguments.items():
        if isinstance(answer, Answer):
            with suppress(StopIteration):
                forms = (form_for(move.given(**{name: None}), each) for each in (then, now))
                old, new = [next(f for f in form.fields if f.name == name) for form in forms]
                if old.answer != new.answer != answer.text:
                    return new.label
    return ""


def _is_repeated(step: Step, action: Action, line: str, scope: AnyScope) -> bool:
    """Whether another seat's step has already recorded this, such as the end of a turn."""
    if step.seat and step.seat == scope.seat.id:
        return False
    if action.who == "anyone":
        return not step.secret and _opening(step.line)[:2] == _opening(line)[:2]
    is_same_actor = action.who == "referee" or step.by == _actor(scope)
    return is_same_actor and _opening(step.line)[:1] == _opening(line)[:1]


def _opening(line: str) -> list[str]:
    return [word.rstrip("!").casefold() for word in split(line)[:3] if not word.startswith("@")]


def _actor(scope: AnyScope) -> str:
    return scope.actor.id if scope.actor else ""
