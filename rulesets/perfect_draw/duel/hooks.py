"""What the duel adds to the game as a whole."""

from collections.abc import Iterator

from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.perfect_draw.duel import questions, view
from rulesets.perfect_draw.duel.actions import (
    advantage,
    beginning,
    by_hand,
    clashes,
    opponents,
    playing,
    responses,
)
from rulesets.perfect_draw.duel.engine.choices import owed_by_another
from rulesets.perfect_draw.duel.engine.reader import opponents_met, running, shared_reader
from rulesets.perfect_draw.duel.engine.turns import acting
from rulesets.perfect_draw.duel.readings import readings
from rulesets.perfect_draw.duel.sections import sections
from rulesets.perfect_draw.state.caching import once_per_table
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import JUDGE, Table

__all__ = ["MODULES", "readings", "sections"]

MODULES = (
    playing.actions,
    clashes.actions,
    responses.actions,
    advantage.actions,
    opponents.actions,
    by_hand.actions,
    beginning.actions,
    questions.actions,
)


def waiting_for(table: Table) -> Player | None:
    reader = running(table)
    return reader.person(reader.waited_for) if reader else None


def actors(table: Table) -> Iterator[Option]:
    """The Judge's duelists."""
    for each in opponents_met(table):
        if table.duel and table.duel.holds(each.id):
            yield Option(each, each.name, each.id, offered=not table.duel.over)


def status(table: Table) -> str:
    reader = running(table)
    return view.spoken_status(reader) if reader else ""


@once_per_table
def seats_status(table: Table) -> str:
    """With no line to type."""
    return view.status(shared_reader(table))


def is_turn_of(table: Table, seat: Seat) -> bool:
    person, reader = waiting_for(table), running(table)
    is_quiet = reader and not (reader.dying or reader.duel.clash or reader.duel.declared)
    if reader and is_quiet and (offer := owed_by_another(reader, reader.active)):
        person = reader.person(reader.duelist(offer.owner))
    return person is not None and seat.id == (JUDGE if isinstance(person, Opponent) else person.id)


def standing(table: Table) -> str:
    reader = running(table)
    return f"{reader.duel.stakes.capitalize()}, turn {reader.duel.turns}" if reader else ""


def carry_on(table: Table, play: Play[Player]) -> None:
    corrected = play.scope.given.get("path")
    if isinstance(corrected, Reading) and corrected.name == "hand":
        play.has_revealed |= table.dealt  # it may have taken cards from the deck
    if running(table):
        with acting(table, play, answers=True):
            pass  # what a correction leads to is settled on the way out
