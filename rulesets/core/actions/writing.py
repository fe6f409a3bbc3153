"""A move as a typed line, which is how it is performed and how the history keeps it."""

from contextlib import suppress
from typing import Any

from rulesets.core.actions.action import Param
from rulesets.core.actions.kinds import Kind, Number
from rulesets.core.actions.moves import Answer, Move
from rulesets.core.actions.parsing import ACTOR, split
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Invalid, Refusal
from rulesets.core.text import capitalised, quoted

_ORDER = ("positional", "flag", "keyword")  # a flag after a keyword would join its text


def scope_for(move: Move, scope: AnyScope) -> AnyScope:
    is_same = scope.actor and scope.actor.id == move.actor
    actor = scope.actor if is_same else scope.actor_with(move.actor)
    if move.actor and actor is None:
        raise Invalid("Whoever was to do that has left the table.")
    return scope.afresh(actor)


def line_of(move: Move, scope: AnyScope) -> str:
    """The line for a move, even an unfinished one. It has `@WHO` only if the actor changes."""
    params, own = move.action.params, scope_for(move, scope)
    if unknown := move.arguments.keys() - {each.name for each in params}:
        raise TypeError(f"{move.action.verb} has no argument {min(unknown)}")
    words = {
        each.name: write_argument(each, move.arguments[each.name], own)
        for each in params
        if move.has(each)
    }
    for each in params:
        if each.form == "positional" and not each.required and words.get(each.name):
            _need_whole(each, move.arguments[each.name], own)
    who = f"@{ACTOR.write(own.actor, scope)}" if own.actor is not scope.actor else ""
    in_order = sorted(params, key=lambda each: _ORDER.index(each.form))
    parts = [who, move.action.verb + "!" * move.is_forced, *(words.get(p.name) for p in in_order)]
    return " ".join(filter(None, parts))


def need_no_gap(move: Move) -> None:
    """Refuse a move that skips a required argument: the next would be read in its place."""
    in_line = [each for each in move.action.params if each.form == "positional"]
    for place, each in enumerate(in_line):
        if each.required and not move.has(each) and any(map(move.has, in_line[place:])):
            label = each.asked.label if isinstance(each.asked.label, str) else ""
            raise Invalid(f"{label or capitalised(each.word)} is still needed.", each.word)


def write_argument(param: Param, value: Any, scope: AnyScope) -> str:
    """The words for an argument. It is also put in `scope.given`, for later ones to depend on."""
    if param.form == "flag":
        scope.given[param.name] = value is True or value == Answer("yes")
        return param.word if scope.given[param.name] else ""
    try:
        kind = param.kind.settled(scope)
        words = _words(kind, value, scope)
    except KeyError:  # it depends on an earlier argument, and performing the line will say which
        return ""
    with suppress(Refusal, KeyError):
        scope.given[param.name] = kind.take(split(words) or ['""'], scope)[0]
    return f"{param.word}={words}" if param.form == "keyword" else words


def _need_whole(param: Param, value: Any, scope: AnyScope) -> None:
    """Refuse an answer that is not one number: the rest would be read as the next argument."""
    if isinstance(value, Answer) and isinstance(kind := param.kind.settled(scope), Number):
        rest = kind.take(split(value.text) or ['""'], scope)[1]
        if rest:
            raise Invalid(f"{kind.noun} must be one number, not {quoted(value.text)}.")


def _words(kind: Kind, value: Any, scope: AnyScope) -> str:
    if isinstance(value, Answer):
        return kind.write_answer(value.text, scope)
    return kind.write(value, scope)
