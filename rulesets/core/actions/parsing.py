"""Reading a typed line: `[@WHO] VERB[!] ARGUMENT… [KEY=VALUE]… [FLAG]…`."""

import re
from typing import Any

from rulesets.core.actions.action import Action, Param
from rulesets.core.actions.kinds import Kind, Many, Pick, Text, Words
from rulesets.core.actions.options import LINE_BREAK
from rulesets.core.actions.permissions import check_permission
from rulesets.core.actions.scope import AnyScope, GameActions
from rulesets.core.errors import Invalid, Mismatch
from rulesets.core.table.state import LONGEST_TEXT
from rulesets.core.text import fold, nearest, one_line, quoted

LONGEST_LINE = LONGEST_TEXT + 4_000

_WORD = re.compile(r'(?:[^\s"]|"[^"]*"?)+')

ACTOR = Pick("player", lambda scope: scope.game.actors(scope.table))


def split(line: str) -> Words:
    """The words of a line, with their double quotes. An apostrophe is a letter."""
    if len(line) > LONGEST_LINE:
        raise Invalid(f"That line is too long: the limit is {LONGEST_LINE:,} characters.")
    need_utf8(line, "line")
    if "\n" in line:  # a shell can pass line breaks between quotes
        line = re.sub(r'"[^"]*"', lambda text: LINE_BREAK.join(text[0].splitlines()), line)
    return _WORD.findall(one_line(line).removeprefix(":"))


def need_utf8(text: str, what: str) -> None:
    """Refuse bytes that did not decode. They arrive as surrogates, which `clean` would drop."""
    if re.search("[\udc80-\udcff]", text):
        raise Invalid(f"That {what} is not UTF-8 text. Set the file or the terminal to UTF-8.")


def take_actor(words: Words, scope: AnyScope) -> tuple[Any, Words]:
    """Whoever a leading `@WHO` names, or None, and the words after it."""
    if not words or not words[0].startswith("@"):
        return None, words
    rest = [word for word in (words[0][1:], *words[1:]) if word]
    if len(rest) < 2:
        raise Invalid("Say who acts and then what they do, as in: @p1 note hello")
    # The last word is left out, so that the verb is never read as part of a name.
    actor, left = ACTOR.take(rest[:-1], scope)
    return actor, [*left, rest[-1]]


def take_verb(words: Words, scope: AnyScope) -> tuple[Action, bool, Words]:
    """The action, whether it is forced, and its arguments."""
    if not words:
        raise Invalid("The line is empty. Type help to see what you can do.")
    verb, forced, rest = fold(words[0]).rstrip("!"), words[0].endswith("!"), words[1:]
    if rest[:1] == ["!"]:
        forced, rest = True, rest[1:]
    action: Action | None = scope.game.action(verb)
    if action is None:
        advice = nearest(verb, scope.game.actions) or " Type help to see what you can do."
        raise Invalid(f"There is no action {quoted(words[0])}.{advice}")
    return action, forced, rest


def actions_named(game: GameActions, line: str) -> list[Action]:
    """The actions that a line may use, found without the table.

    After `@WHO`, or in a correction, any word could be the verb.
    """
    words = [word.rstrip("!") for word in re.split("[ ;]", fold(line).removeprefix(":"))]
    first = game.action(words[0])
    if first and first.verb not in ("amend", "insert"):
        return [first]
    return [action for word in words if (action := game.action(word))]


def take_opening(words: Words, scope: AnyScope) -> tuple[Action, bool, Words]:
    """Like `take_verb` for a whole line. It also sets `scope.actor` and checks the permission."""
    named, rest = take_actor(words, scope)
    action, forced, rest = take_verb(rest, scope)
    if named:
        scope.actor = named
    elif action.who == "anyone" and scope.seat.is_player:
        scope.actor = scope.actor_with(scope.seat.id)
    check_permission(action, scope)
    return action, forced, rest


def read_line(line: str, scope: AnyScope) -> tuple[Action, bool]:
    """The action and whether it is forced. Its actor and its arguments are left in `scope`."""
    action, forced, rest = take_opening(split(line), scope)
    arguments = Arguments(action, scope)
    arguments.read(rest)
    arguments.require_all()
    return action, forced


def with_force(line: str, scope: AnyScope) -> str:
    """The same line with `!` on its verb."""
    words = split(line)
    rest = take_actor(words, scope)[1]
    return " ".join([*words[: len(words) - len(rest)], rest[0].rstrip("!") + "!", *rest[1:]])


class Arguments:
    """Reads an action's arguments into `scope.given`, left to right."""

    def __init__(self, action: Action, scope: AnyScope) -> None:
        self.action, self.scope = action, scope
        self.waiting = [param for param in action.params if param.form == "positional"]
        self.keywords = {each.word: each for each in action.params if each.form == "keyword"}
        self.flags = {each.word: each for each in action.params if each.form == "flag"}

    def read(self, words: Words) -> None:
        while words:
            end = next((n for n in range(1, len(words)) if self.keyword(words[n])), len(words))
            run, words = words[:end], words[end:]
            if param := self.keyword(run[0]):
                run = self._read_keyword(param, run)
            while run:
                run = self._read_one(run)

    def keyword(self, word: str) -> Param | None:
        """The keyword parameter that this word introduces."""
        name, equals, _ = word.partition("=")
        param = self.keywords.get(name.casefold())
        return param if param and (equals or param.required) else None

    @property
    def missing(self) -> list[Param]:
        given = self.scope.given
        return [each for each in self.action.params if each.required and each.name not in given]

    @property
    def next_params(self) -> list[Param]:
        """The positional parameters that the next word could fill."""
        missing = self.missing
        end = next((n for n, each in enumerate(self.waiting) if each in missing), len(self.waiting))
        return self.waiting[: end + 1]

    def require_all(self) -> None:
        if missing := self.missing:
            raise Invalid(self._lack_of(missing[0]), missing[0].word)

    def _lack_of(self, param: Param) -> str:
        verb = "are" if re.search("[^su]s$", param.word) else "is"
        return f"The {param.word} {verb} missing. Type: {self.action.usage}"

    def _read_keyword(self, param: Param, run: Words) -> Words:
        run = [word for word in (run[0].partition("=")[2], *run[1:]) if word]
        if not run:
            raise Invalid(f"{param.word}= needs a value after it.")
        if param.name in self.scope.given and not isinstance(param.kind, Many):
            raise Invalid(f"{param.word}= is given twice.")
        return self._fill(param, run)

    def _read_one(self, run: Words) -> Words:
        flag = self.flags.get(run[0].casefold())
        faults = []
        for param in self.next_params:
            try:
                rest = self._fill(param, run)
            except Mismatch as fault:
                faults.append(fault)
                continue
            # A list keeps waiting for items, so that a bad item gets the list's own message.
            self.waiting = self.waiting[
                self.waiting.index(param) + (not isinstance(param.kind, Many)) :
            ]
            return rest
        if flag:
            self.scope.given[flag.name] = True
            return run[1:]
        if faults:
            raise faults[-1] if self.missing else faults[0]
        names = [*self.flags, *(f"{name}=" for name in self.keywords)]
        advice = nearest(run[0], names) or f" Type: {self.action.usage}"
        raise Invalid(f"{quoted(run[0])} does not belong there.{advice}")

    def _fill(self, param: Param, run: Words) -> Words:
        kind = param.kind.settled(self.scope)
        end = self._end_of_text(param, kind, run)
        if not end:
            raise Mismatch(self._lack_of(param))
        value, rest = kind.take(run[:end], self.scope)
        given = self.scope.given
        given[param.name] = given.get(param.name, []) + value if isinstance(kind, Many) else value
        return rest + run[end:]

    def _end_of_text(self, param: Param, kind: Kind, run: Words) -> int:
        """How many of the words an argument may take. Only free text needs a limit."""
        text = kind.item_kind
        if not isinstance(text, Text):
            return len(run)
        later = self.waiting[self.waiting.index(param) + 1 :] if param in self.waiting else []
        if later and kind is text and run[0].startswith('"'):
            return 1
        known = text.known_length(run, self.scope)
        if known == len(run) or (known and self._begins_any(later, run[known:])):
            return known
        for end in range(1, len(run) if later else 0):
            if self._begins_any(later[:1], run[end:]):
                return end
        end = len(run)
        while end and run[end - 1].casefold() in self.flags:
            end -= 1
        return end

    def _begins_any(self, params: list[Param], words: Words) -> bool:
        for param in params:
            try:
                param.kind.settled(self.scope).take(words, self.scope)
            except Mismatch:
                continue
            return True
        return False
