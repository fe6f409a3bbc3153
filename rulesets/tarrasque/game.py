"""The `Game` for Tarrasque Hold'em."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.cards.pack import PACK, shown
from rulesets.core.common import dealing, party
from rulesets.core.common import moves as common_moves
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import counted
from rulesets.core.view import Section
from rulesets.tarrasque import actions, days, holding, odds, planning, switching, view
from rulesets.tarrasque.hands import FULL_HAND
from rulesets.tarrasque.moves import moves, moves_on
from rulesets.tarrasque.state import GM, HIGHEST_LEVEL, Hero, Packet, Rules, Table, TarrasqueScope

_CARD_COUNT = Number(0, len(PACK), "The number of cards")


class Tarrasque(party.PartyGame[Table]):
    table_type = Table
    rules_type = Rules
    referee = GM

    carry_on = staticmethod(actions.tally_if_due)
    status = staticmethod(view.status)
    status_for = staticmethod(view.status_for)
    sections = staticmethod(view.sections)
    moves = staticmethod(moves)
    moves_on = staticmethod(moves_on)

    def modules(self) -> Sequence[Actions]:
        return (
            actions.actions,
            holding.actions,
            planning.actions,
            odds.actions,
            days.actions,
            dealing.actions,
            party.actions,
            *common_moves.MODULES,
        )

    def empty_table(self, rules: Rules) -> Table:
        return Table(
            rules=rules, players=[], day=1, deck=Packet(), line=Packet(), unturned=Packet()
        )

    def set_up(self, table: Table, play: Play[Player]) -> None:
        table.deal_day(play)

    def switch_cards(self, table: Table, play: Play[Player]) -> None:
        (switching.to_dealt if table.dealt else switching.to_real)(table, play)
        actions.tally_if_due(table, play)

    def waiting_for(self, table: Table) -> Hero | None:
        hero, holders = table.current, table.with_cards
        return holders[0] if table.is_partys_turn and hero not in holders else hero

    def is_turn_of(self, table: Table, seat: Seat) -> bool:
        if table.is_partys_turn:
            return any(seat.owns(hero.id) for hero in table.with_cards)
        return seat.is_referee and bool(table.under_way)

    def standing(self, table: Table) -> str:
        if not (now := table.under_way):
            return f"Day {table.day}"
        return f"Day {table.day}, {now.name or f'encounter {len(table.today) + 1}'}"

    def forecast(self, scope: TarrasqueScope, action: Callable[..., None]) -> list[Section]:
        return view.ways(scope.table, scope.seat) if action is actions.play_ else []

    def readings(self, table: Table) -> Iterator[Reading]:
        gm, ours = table.hands()
        for hero in table.players:
            yield replace(_count(table, "cards", hero.hand, hero), called=f"{hero.name}'s cards")
        line = _count(table, "gm.cards", table.line) if table.under_way else Reading("gm.cards", 0)
        yield replace(line, called="The GM's face-down cards")
        yield replace(_count(table, "gm.deck", table.deck), called="The GM's deck")
        yield stored(table.rules, "level", Number(1, HIGHEST_LEVEL, "The level"))
        yield stored(table, "day", Number(1, 9_999, "The day"))
        yield Reading("gm.hand", gm.category)
        yield Reading("party.hand", ours.category)
        yield Reading("leader", table.leader(gm, ours))
        yield Reading("result", table.result)

    def oddities(self, table: Table) -> Iterator[str]:
        if now := table.under_way:
            for card in (each.card for each in now.party if each.card in now.gm):
                yield f"{shown(card)} is in both the GM's line and the party's hand."
        for hero in table.players:
            if len(hero.shown) > hero.hand.size:
                count = counted(hero.hand.size, "card")
                yield f"{hero.name} has {count}, but has told the table of {len(hero.shown)}."

    def load_errors(self, table: Table) -> Iterator[str]:
        packets = table.packets
        if any(packet.count if table.dealt else packet.cards for packet in packets):
            yield "dealt: dealt cards are listed, and real ones are only counted"
        if table.line.size > FULL_HAND + HIGHEST_LEVEL:
            yield "line: no challenge has so many cards"
        seen = table.flipped + table.played
        told = [card for hero in table.players for card in hero.shown]
        hidden = [card for packet in packets for card in packet.cards]
        yield from _twice("played", seen + table.returned + told)
        yield from _twice("deck", seen + hidden)
        if table.encounter:
            yield from _twice("encounter.gm", table.encounter.gm)
            yield from _twice("encounter.party", table.encounter.party_cards)
        if table.line.size and not table.under_way:
            yield "line: cards are face down, but no encounter is under way"
        if table.dealt and table.under_way:
            yield from _twice(
                "encounter", hidden + table.under_way.gm + table.under_way.party_cards
            )


def _count(table: Table, name: str, packet: Packet, owner: Hero | None = None) -> Reading:
    """Real cards can be recounted, as far as the deck can make them up. Dealt ones never are."""
    store = None if table.dealt else partial(_recount, table, packet)
    spare = table.deck.size
    from_deck = Number(0, packet.size + spare, f"With {spare} in the GM's deck, it")
    return Reading(
        name, packet.size, owner, _CARD_COUNT if packet is table.deck else from_deck, store
    )


def _recount(table: Table, packet: Packet, count: int) -> None:
    """A card too many or too few was the deck's."""
    if packet is not table.deck:
        table.deck.count = min(len(PACK), table.deck.count + packet.count - count)
    packet.count = count


def _twice(key: str, cards: list[str]) -> Iterator[str]:
    if len(set(cards)) < len(cards):
        yield f"{key}: {Counter(cards).most_common(1)[0][0]} is in two places at once"


GAME = Tarrasque()
