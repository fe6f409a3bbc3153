"""The lines that take steps back or correct them. The history carries them out."""

import re
from typing import Annotated, Any

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Either, Number, Taken, Text, Words
from rulesets.core.actions.options import LINE_BREAK
from rulesets.core.actions.parsing import split, take_actor, take_verb
from rulesets.core.actions.play import Play, Request
from rulesets.core.actions.scope import AnyScope
from rulesets.core.common.actions import NewName, Sentence
from rulesets.core.errors import Invalid, Refusal
from rulesets.core.table.state import AnyTable, Player

actions = Actions()

_STEP = Number(0, 100_000_000, "The step")
_PART = re.compile(r'(?:[^";]|"[^"]*"?)*')


class _Run(Number):
    """One step, or the first and last of several: `5-7`."""

    def take(self, words: Words, scope: AnyScope) -> Taken:
        count = 3 if words[1:2] in (["-"], ["–"]) else 1
        ends = re.fullmatch(r"(\d+)[-–](\d+)", "".join(words[:count]))
        first, last = (
            _STEP.take([end], scope)[0] for end in (ends.groups() if ends else words[:1] * 2)
        )
        if last < first:
            raise Invalid(f"Give the earlier step first: {last}-{first}")
        return (first, last), words[count if ends else 1 :]

    def write(self, value: Any, scope: AnyScope) -> str:
        return str(value) if isinstance(value, int) else f"{value[0]}-{value[1]}"


Step = Annotated[int, _STEP]
Run = Annotated[tuple[int, int], _Run(_STEP.least, _STEP.most, _STEP.noun)]


@actions.action(key="u", who="anyone")
def undo(table: AnyTable, play: Play[Player]) -> None:
    """Take back the last step."""
    play.request = Request("undo")


@actions.action(key="r", who="anyone")
def redo(table: AnyTable, play: Play[Player]) -> None:
    """Put back the step last undone."""
    play.request = Request("redo")


@actions.action(who="anyone")
def amend(table: AnyTable, play: Play[Player], step: Run, line: Sentence) -> None:
    """Retype a step of the log, or steps such as 5-7.

    Later steps are played again with the same dice and cards.
    """
    play.request = Request("amend", *step, _lines(line, play), play.forced)


@actions.action(who="anyone")
def insert(table: AnyTable, play: Play[Player], step: Step, line: Sentence) -> None:
    """Add a forgotten step after this one. Later steps are played again."""
    play.request = Request("insert", step, step, _lines(line, play), play.forced)


@actions.action(who="anyone")
def omit(table: AnyTable, play: Play[Player], step: Run) -> None:
    """Remove a step, or steps such as 5-7. Later steps are played again."""
    play.request = Request("omit", *step, is_forced=play.forced)


@actions.action(who="anyone")
def bookmark(table: AnyTable, play: Play[Player], name: NewName) -> None:
    """Name this moment, to rewind to later."""
    play.need(not name.isdecimal(), "A bookmark needs a word in its name; numbers mean steps.")
    play.bookmark = name
    play.announce(f"Bookmark: {name}")


@actions.action(who="referee")
def rewind(
    table: AnyTable, play: Play[Player], step: Annotated[int | str, Either(_STEP, Text())]
) -> None:
    """Go back to just after a step or a bookmark. One undo returns."""
    play.request = Request("rewind", step)


def ends_in_free_text(line: str, scope: AnyScope) -> bool:
    """Whether a line ends in prose, such as a note, which would include a semicolon after it."""
    try:
        action = take_verb(take_actor(split(line), scope)[1], scope)[0]
    except Refusal:
        return False
    return not line.rstrip().endswith('"') and any(
        param.kind.is_prose and (param.form == "positional" or f"{param.word}=" in line.casefold())
        for param in action.params
    )


def _lines(text: str, play: Play[Player]) -> list[str]:
    """Split text into lines, at each semicolon that a verb or `@WHO` follows."""
    scope, lines = play.scope, list[str]()
    for part in filter(None, _PART.findall(text.replace("\n", LINE_BREAK))):
        verb = "".join(part.split()[:1]).rstrip("!").casefold()
        is_line = verb.startswith("@") or verb in scope.game.actions
        if lines and (not is_line or ends_in_free_text(lines[-1], scope)):
            lines[-1] += f";{part}"
        else:
            lines.append(part)
    return play.need(lines, "Give the line that belongs there.")
