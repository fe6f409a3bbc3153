"""What could come next in a line that is still being typed."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rulesets.core.actions.action import Action, Param
from rulesets.core.actions.kinds import Kind, KnownOrNew, Many, Number, Words
from rulesets.core.actions.options import Option, spellings, word_for
from rulesets.core.actions.parsing import ACTOR, Arguments, split, take_actor, take_opening
from rulesets.core.actions.permissions import why_forbidden
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Refusal
from rulesets.core.text import fold, unaccented

_LONGEST_FRAGMENT = 5  # words


class Choice(Struct):
    line: str
    """The whole line after this choice is taken."""
    label: str
    hint: str = ""
    key: str = ""
    is_number: bool = False
    is_card: bool = False
    is_extra: bool = False
    """The choice is a flag or a `key=`, and not a value for the current argument."""


class Completion(Struct):
    choices: list[Choice] = []
    action: Action | None = None
    param: Param | None = None
    fragment: str = ""
    """The part of an argument typed so far."""
    is_whole: bool = False
    """The fragment is a complete value, and no longer value begins with it."""
    takes_digits: bool = False
    """A digit could begin the argument, so it cannot serve as a menu's key."""
    is_number: bool = False
    """The fragment is a number, which a letter would end."""
    is_repeating: bool = False
    """The argument is a list that has an item already."""
    could_be_new: bool = False
    """The fragment begins a name, which need not be one of the choices."""
    is_finished: bool = False
    """The line has all it needs and can take no more."""
    given: dict[str, Any] = {}
    """The arguments before the fragment."""


def complete(line: str, scope: AnyScope) -> Completion:
    """Complete a partial line. `scope.actor` acts unless the line names someone."""
    try:
        words = split(line)
        if not words or (line.endswith(" ") and line.count('"') % 2 == 0):
            words.append("")
        if words[0].startswith("@") and len(words) == 1:
            return Completion(_choices("@", words[0][1:], ACTOR, scope), fragment=words[0])
        actor, rest = take_actor([*words[:-1], words[-1] or "?"], scope)
        rest[-1] = words[-1]
        scope = scope.afresh(actor)
        if len(rest) == 1:
            return _verbs(_joined(words[:-1]), rest[0], scope)
        action, _, arguments = take_opening([*words[:-1], words[-1] or "?"], scope)
        arguments[-1:] = words[-1:] if arguments else []
    except Refusal:
        return Completion()
    return _arguments(action, words[: len(words) - len(arguments)], arguments or [""], scope)


def _joined(words: Words) -> str:
    return "".join(f"{word} " for word in words)


def _verbs(head: str, fragment: str, scope: AnyScope) -> Completion:
    typed = fold(fragment).rstrip("!")
    choices = [
        Choice(f"{head}{verb} ", verb, action.summary)
        for verb, action in scope.game.actions.items()
        if verb.startswith(typed) and (action.who == "anyone" or not why_forbidden(action, scope))
    ]
    return Completion(sorted(choices, key=lambda each: each.label != typed), fragment=fragment)


def _arguments(action: Action, opening: Words, words: Words, scope: AnyScope) -> Completion:
    """Complete an argument, trying the longest fragment first: a name may be several words."""
    found = Completion(action=action)
    for start in range(max(0, len(words) - _LONGEST_FRAGMENT), len(words)):
        scope.given = {}
        arguments = Arguments(action, scope)
        fragment = " ".join(words[start:])
        try:
            arguments.read(words[:start])
            found = _at(arguments, _joined(opening + words[:start]), fragment)
        except Refusal:
            continue
        if found.choices and not fragment.endswith(" "):
            break
        begun = unaccented(fragment) + " "
        if any(unaccented(each.label).startswith(begun) for each in found.choices):
            break
    return found


def _at(arguments: Arguments, head: str, fragment: str) -> Completion:
    scope, params = arguments.scope, arguments.next_params
    extras = [
        each
        for each in arguments.action.params
        if each.form != "positional" and each.name not in scope.given
    ]
    keyword = arguments.keyword(fragment.partition(" ")[0])
    if keyword and (opened := re.match(r"[^= ]*[= ]", fragment)):
        if isinstance(keyword.kind, Many):
            opened = re.match(r'[^= ]*[= ](?:[^"]*,|.*",|(?:\S{1,3} )*)', fragment) or opened
        head, fragment = head + opened[0], fragment[opened.end() :]
        params, extras = [keyword], []
    kinds = [param.kind.settled(scope) for param in params]
    choices = [choice for kind in kinds for choice in _choices(head, fragment, kind, scope)]
    if not any(param in arguments.missing for param in params):
        choices += _extras(head, fragment, extras)
    return Completion(
        choices,
        arguments.action,
        params[0] if params else None,
        fragment,
        is_whole=bool(kinds) and kinds[0].is_whole(fragment, scope),
        takes_digits=any(kind.may_start_with_digit(scope) for kind in kinds),
        is_number=fragment.isdecimal() and bool(kinds) and isinstance(kinds[0], Number),
        is_repeating=bool(params) and params[0].name in scope.given,
        could_be_new=bool(fragment) and any(isinstance(k.item_kind, KnownOrNew) for k in kinds),
        given=scope.given,
        is_finished=not (params or extras or fragment),
    )


def _extras(head: str, fragment: str, params: Sequence[Param]) -> list[Choice]:
    words = (each.word + (" " if each.form == "flag" or each.required else "=") for each in params)
    return [
        Choice(head + word, word.strip(), is_extra=True)
        for word in words
        if word.startswith(fragment.casefold())
    ]


def _choices(head: str, fragment: str, kind: Kind, scope: AnyScope) -> list[Choice]:
    options = kind.options(scope)
    typed = unaccented(fragment)
    ranked = [(rank, each) for each in options if each.offered and (rank := _rank(each, typed))]
    if typed:  # of two that differ only in accents, the one spelt as typed comes first
        exact = fold(fragment)
        ranked.sort(key=lambda pair: exact not in fold(pair[1].label))
    index = spellings(options) if ranked else {}
    return [
        Choice(
            f"{head}{word_for(option, index)} ",
            option.label,
            option.hint,
            option.key,
            is_card=option.is_playing_card,
            is_number=type(option.value) is int and option.label == str(option.value),
        )
        for _, option in sorted(ranked, key=lambda pair: pair[0])
    ]


def _rank(option: Option, typed: str) -> int:
    """1 for an exact name, 2 for a name's start, 3 for a later word's start, 0 for no match."""
    if not typed:
        return 2
    names = [unaccented(name) for name in (option.label, option.id, *option.aliases)]
    if typed in names:
        return 1
    for name in names:  # a plain loop, since a key may rank hundreds of options
        if name.startswith(typed):
            return 2
    return 3 if f" {typed}" in names[0].replace(".", " ") else 0
