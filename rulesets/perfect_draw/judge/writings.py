"""Scenes, secrets and notes: writing them in private, and revealing them to the table."""

from collections.abc import Iterator
from typing import Annotated, Literal

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import NewName, Sentence
from rulesets.core.table.state import Player, SecretNote
from rulesets.core.text import sentence
from rulesets.perfect_draw.sheet.arguments import knows_prepared
from rulesets.perfect_draw.state.character import brief
from rulesets.perfect_draw.state.prep import Writing
from rulesets.perfect_draw.state.table import JUDGE, PerfectDrawScope, Table

actions = Actions(page="judge")


def _writings(scope: PerfectDrawScope) -> Iterator[Option]:
    for each in scope.table.writings:
        if knows_prepared(scope):
            offered = each.revealed or scope.seat.is_referee
            yield Option(each, each.label, each.id, hint=each.kind, offered=offered)
        elif each.revealed:  # without its id, which would count the hidden ones
            yield Option(each, each.label, hint=each.kind)


def _hidden(scope: PerfectDrawScope) -> Iterator[Option]:
    yield from (each for each in _writings(scope) if not each.value.revealed)
    for n, each in enumerate(scope.table.secrets_of(JUDGE) * scope.seat.is_referee, 1):
        yield Option(each, brief(each.text, 60), f"s{n}", hint="secret")


def _revealed(scope: PerfectDrawScope) -> Iterator[Option]:
    return (each for each in _writings(scope) if each.value.revealed)


AnyWriting = Annotated[Writing, Pick("scene or note", _writings), Asked("Which")]


def _add(table: Table, kind: Literal["scene", "note", "secret"], text: str) -> Writing:
    number = max((int(each.id[1:]) for each in table.writings), default=0) + 1
    table.writings.append(Writing(id=f"w{number}", kind=kind, text=text))
    return table.writings[-1]


@actions.action(key="s", label="New scene", secret="referee", asks=True)
def scene(
    table: Table,
    play: Play[Player],
    title: NewName,
    *,
    text: Annotated[Sentence, Asked("Words", "Only you can read it until you reveal it.")] = "",
) -> None:
    """Write a scene, secret until it is revealed."""
    _add(table, "scene", text).title = title
    play.say("The Judge prepares a scene.")


@actions.action(label="Private note", secret="referee")
def private_note(
    table: Table, play: Play[Player], text: Annotated[Sentence, Asked("Note")]
) -> None:
    """Write a note that only the Judge can read. In the Judge's window, note does this."""
    _add(table, "note", text)
    play.say("The Judge writes a private note.")


@actions.action(key="N", label="Note for the table", who="referee")
def announce(table: Table, play: Play[Player], text: Annotated[Sentence, Asked("Note")]) -> None:
    """Write in the journal as the Judge, for everyone to read."""
    play.announce(f"Note: {text}")


@actions.action(label="Edit a scene or note", secret="referee")
def rewrite(
    table: Table,
    play: Play[Player],
    what: AnyWriting,
    text: Annotated[Sentence, Asked("Words", default=lambda scope: scope.given["what"].text)],
) -> None:
    """Edit a scene or a note. If it is revealed, the table sees the change."""
    what.text = text
    play.say(f"The Judge rewrites a {what.kind}.")


@actions.action(label="Retitle a scene", secret="referee")
def retitle(
    table: Table,
    play: Play[Player],
    what: AnyWriting,
    title: Annotated[NewName, Asked(default=lambda scope: scope.given["what"].title)],
) -> None:
    """Retitle a scene or a note."""
    what.title = title
    play.say(f"The Judge rewrites a {what.kind}.")


@actions.action(secret="referee")
def reveal(
    table: Table,
    play: Play[Player],
    what: Annotated[Writing | SecretNote, Pick("hidden scene, secret or note", _hidden)],
) -> None:
    """Show the table a scene, a secret or a note."""
    if isinstance(what, SecretNote):
        table.secrets = [each for each in table.secrets if each is not what]
        what = _add(table, "secret", what.text)
    what.revealed = True
    words = filter(None, (what.title and sentence(what.title), what.text))
    play.announce(f"The Judge reveals a {what.kind}: {' '.join(words)}")


@actions.action(label="Hide again", secret="referee")
def conceal(
    table: Table,
    play: Play[Player],
    what: Annotated[Writing, Pick("revealed scene, secret or note", _revealed)],
) -> None:
    """Hide something revealed, though the log still has it."""
    what.revealed = False
    if what.kind == "secret":
        table.writings.remove(what)
        table.secrets.append(SecretNote(JUDGE, what.text))
    play.say(f"The Judge puts a {what.kind} away.")


@actions.action(label="Delete a scene or note", secret="referee")
def scrap(table: Table, play: Play[Player], what: AnyWriting) -> None:
    """Delete a scene or a note."""
    table.writings.remove(what)
    play.say(f"The Judge deletes a {what.kind}.")
