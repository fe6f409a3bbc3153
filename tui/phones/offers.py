"""Listed moves as buttons, and a tapped button as its move again."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct, json

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.errors import Invalid, Refusal
from saves.errors import Overtaken
from saves.meaning import names_other_things
from saves.session import AnySession
from tui.phones.messages import Among, Ask

PASSED_ON = "What you tapped has moved or has left the table."


class Button(NamedTuple):
    label: str
    hint: str
    json: str
    """The `Ask` that a tap sends."""
    opens_a_form: bool
    is_counter: bool
    """The button is meant to be tapped several times in a row."""


class Offer(Struct, eq=False):
    listed: ListedMove
    ask: Ask

    @property
    def opens_a_form(self) -> bool:
        move = self.listed.move
        return not move.is_finished or (self.ask.among == "verb" and bool(move.action.params))

    @property
    def button(self) -> Button:
        listed, ask = self.listed, json.encode(self.ask).decode()
        is_counter = listed.move.is_finished and listed.label.endswith(("+1", "−1"))
        return Button(listed.label, listed.hint, ask, self.opens_a_form, is_counter)


def offers(moves: Iterable[ListedMove], among: Among, of: str = "") -> list[Offer]:
    return [Offer(each, Ask("", among, of, n, each.label)) for n, each in enumerate(moves)]


def main_moves(session: AnySession) -> list[ListedMove]:
    """The main moves with the rare ones last, so that the others keep their page's indexes."""
    return sorted(session.main_moves(), key=lambda each: each.is_rare)


def moves_on(session: AnySession, thing: str) -> list[ListedMove]:
    """The moves on a thing, but only if it is in this seat's view: a phone can send any id."""
    return session.moves_on(thing) if thing in session.view().ids() else []


def has_passed_on(session: AnySession, ask: Ask) -> bool:
    """Whether the id of a thing that was tapped names another by now."""
    with suppress(Refusal):
        then = session.at(ask.version)
        for each in moves_on(then, ask.of) if then.version != session.version else ():
            if each.move.is_finished:
                return names_other_things(then.lasting(each.move), then.scope(), session.scope())
    return False


def tapped(session: AnySession, ask: Ask) -> ListedMove:
    """The move that was tapped, from the table that the phone saw, with ids for its things."""
    then = session.at(ask.version)
    listed = _listed(then, ask)
    alike = [
        each for each in (*listed[ask.place : ask.place + 1], *listed) if each.label == ask.label
    ]
    if not alike and ask.among != "verb":
        raise Overtaken("That can no longer be done.")
    found = (alike or listed)[0]
    return then.lasting(found.move).listed(found.label, hint=found.hint)


def _listed(session: AnySession, ask: Ask) -> list[ListedMove]:
    if ask.among == "main":
        usual = session.usual_moves()
        return usual if ask.place < len(usual) else main_moves(session)
    if ask.among == "thing":
        return moves_on(session, ask.of)
    if not (action := session.game.action(ask.of)):
        raise Invalid("There is no such action.")
    return session.follow_ups(action) if ask.among == "after" else [Move(action).listed()]
