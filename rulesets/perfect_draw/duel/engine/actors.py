"""Finding which duelist a line is about, which decides whose seat may use it."""

from collections.abc import Callable

from rulesets.core.actions.action import HandOf, Who
from rulesets.core.errors import Invalid
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.perfect_draw.duel.engine.reader import DuelReader, FixedReader, shared_reader
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import PerfectDrawScope

Finder = Callable[[DuelReader, PerfectDrawScope], Duelist | None]


def reader_in(scope: PerfectDrawScope) -> FixedReader:
    if scope.is_saved:
        return shared_reader(scope.table)
    if "reader" not in scope.memo:
        scope.memo["reader"] = FixedReader(scope.table)
    reader: FixedReader = scope.memo["reader"]
    return reader


def _found(find: Finder, scope: PerfectDrawScope) -> Player | None:
    """The person that `find` finds. If there is nobody, the action itself gives the error."""
    try:
        reader = DuelReader(scope.table)
        duelist = find(reader, scope)
    except Invalid:
        return None
    return reader.person(duelist) if duelist else None


def only(find: Finder) -> Who:
    """An action's `who`, allowing only the duelist that `find` finds."""
    return lambda scope: [person] if (person := _found(find, scope)) else None


def dealt_hand_of(find: Finder) -> HandOf:
    """An action's `hand_of`. Only characters have a hidden hand, and only with dealt cards."""

    def owner(scope: PerfectDrawScope) -> Player | None:
        person = _found(find, scope) if scope.table.dealt else None
        return person if isinstance(person, Character) else None

    return owner


def acting_player(reader: DuelReader, scope: PerfectDrawScope) -> Duelist:
    return player_of(reader, scope.actor)


def may_use_hand(seat: Seat, reader: DuelReader, duelist: Duelist) -> bool:
    return not (reader.table.dealt and reader.sheet(duelist)) or seat.may_look_at(duelist.id)


def duelist_of(reader: DuelReader, actor: Player | None) -> Duelist:
    if actor is None or not reader.duel.holds(actor.id):
        raise Invalid(f"{actor.name if actor else 'That seat'} is not in this duel.")
    return reader.duelist(actor.id)


def mover(reader: DuelReader, scope: PerfectDrawScope) -> Duelist:
    """Who makes a move that belongs to the turn.

    While the duel waits for someone else, the Judge and the shared window still mean the active
    duelist.
    """
    duelist = duelist_of(reader, scope.actor)
    return reader.active if duelist is reader.waited_for and scope.seat.runs_the_table else duelist


def player_of(reader: DuelReader, actor: Player | None, against: Duelist | None = None) -> Duelist:
    """Who makes a move that only players have, which may be in someone else's turn."""
    duelist = duelist_of(reader, actor)
    if against is None and reader.sheet(duelist):
        return duelist
    last = reader.duel.last
    likeliest = [
        duelist.id,
        last.against if last else "",
        last.attack.defender if last and last.attack else "",
        reader.table.selected,
    ]
    players = [each for each in reader.foes(against or duelist) if reader.sheet(each)]
    found = [each for seat in likeliest for each in players if each.id == seat] + players
    if not found:
        raise Invalid("That is a player's move, and no player is on the other side.")
    return found[0]


def counterer(reader: DuelReader, actor: Player | None) -> Duelist:
    """The player who would counter: one on the other side from the latest move, if there is one."""
    last = reader.duel.last
    by = reader.duelist(last.by) if last and last.kind != "clash" else None
    is_opposed = by is not None and any(map(reader.sheet, reader.foes(by)))
    return player_of(reader, actor, by if is_opposed else None)
