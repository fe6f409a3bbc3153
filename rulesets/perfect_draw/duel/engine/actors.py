"""Who a line is about, when it does not say."""

from rulesets.core.errors import Invalid
from rulesets.core.table.state import Player
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.duel import Duelist


def duelist_of(reader: DuelReader, actor: Player | None) -> Duelist:
    if actor is None or not reader.duel.holds(actor.id):
        raise Invalid(f"{actor.name if actor else 'That seat'} is not in this duel.")
    return reader.duelist(actor.id)


def mover(reader: DuelReader, actor: Player | None) -> Duelist:
    """For a move of the turn. While play is held up, that is not who the duel waits for."""
    duelist = duelist_of(reader, actor)
    return reader.active if duelist is reader.waited_for else duelist


def player_of(reader: DuelReader, actor: Player | None, against: Duelist | None = None) -> Duelist:
    """For a move that only players have, and may make in someone else's turn."""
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
    """A player on the other side from the latest move, if there is one."""
    last = reader.duel.last
    by = reader.duelist(last.by) if last and last.kind != "clash" else None
    is_opposed = by is not None and any(map(reader.sheet, reader.foes(by)))
    return player_of(reader, actor, by if is_opposed else None)
