"""Notes that only the seat that wrote them can read, edit and delete."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.common.actions import Sentence
from rulesets.core.table.state import AnyTable, Player, SecretNote
from rulesets.core.text import quoted

actions = Actions()

_OWN_WINDOW = "A secret belongs to one seat, so open the campaign --as that seat"


def _own(scope: AnyScope) -> list[Option]:
    numbered = enumerate(scope.table.secrets_of(scope.seat.id), 1)
    return [Option(each, str(number), hint=quoted(each.text)) for number, each in numbered]


Own = Annotated[SecretNote, Pick("secret of yours numbered", _own), Asked("Secret")]


@actions.action(secret="actor", who="anyone", label="Write a secret")
def secret(table: AnyTable, play: Play[Player], text: Sentence) -> None:
    """Write a note that only your own seat can read."""
    play.need(not play.seat.is_shared or play.is_actor_named, f"{_OWN_WINDOW}, or start with @WHO.")
    author = play.actor.id if play.seat.is_shared else play.seat.id
    play.need(table.person_in(author) is not None or play.seat.is_referee, f"{_OWN_WINDOW}.")
    table.secrets.append(SecretNote(author, text))
    play.say(f"{_writer(play)} writes a secret.")


@actions.action(secret="actor", who="anyone", label="Edit a secret")
def edit_secret(
    table: AnyTable,
    play: Play[Player],
    number: Own,
    text: Annotated[Sentence, Asked(default=lambda scope: scope.given["number"].text)],
) -> None:
    """Rewrite one of your secrets."""
    number.text = text
    play.say(f"{_writer(play)} rewrites a secret.")


@actions.action(secret="actor", who="anyone", label="Delete a secret")
def delete_secret(table: AnyTable, play: Play[Player], number: Own) -> None:
    """Delete one of your secrets."""
    table.secrets = [each for each in table.secrets if each is not number]
    play.say(f"{_writer(play)} deletes a secret.")


@actions.action(question=True, who="anyone")
def secrets(table: AnyTable, play: Play[Player]) -> None:
    """Read your secrets."""
    play.need(not play.seat.is_shared, f"{_OWN_WINDOW}.")
    own = [f"{n}. {each.text}" for n, each in enumerate(table.secrets_of(play.seat.id), 1)]
    play.answer(len(own), "\n".join(own) or "You have no secrets.")


def _writer(play: Play[Player]) -> str:
    return play.referee_name if play.seat.is_referee else play.actor.name
