"""What the GM and the players can do now, and with each card and player on the table."""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common import dealing, party
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import MOST_PLAYERS
from rulesets.tarrasque import actions, days, holding, odds, planning
from rulesets.tarrasque.hands import high_first
from rulesets.tarrasque.state import (
    MOST_ENCOUNTERS,
    Hero,
    Table,
    TarrasqueScope,
    could_be_flipped,
    could_be_held,
    unseen,
)
from rulesets.tarrasque.view import CARD, LINE, PLAN


def moves(scope: TarrasqueScope) -> Iterator[ListedMove]:
    table, seat, actor = scope.table, scope.seat, scope.actor
    if table.under_way:
        yield from _in_an_encounter(table, seat, actor)
    elif table.present:
        can_start = table.can_lay_a_line and len(table.today) < MOST_ENCOUNTERS
        if can_start:
            yield Move(actions.encounter).asking().listed("Start an encounter")
        label = "New day" if table.has_begun else "Deal the day again"
        yield Move(days.day).asking().listed(label, rare=can_start and not table.has_begun)
    yield from _sharing(table, seat)
    if seat.runs_the_table and len(table.players) < MOST_PLAYERS:
        yield Move(party.join).listed(rare=bool(table.present))
    if actor:
        yield from _coming_back(table, actor) if actor.away else _showing(table, seat, actor)
    yield dealing.switch(table)


def moves_on(scope: TarrasqueScope, thing: str) -> Iterator[ListedMove]:
    table, seat = scope.table, scope.seat
    if thing == LINE and _is_flip_due(table):
        yield flipping(table).listed()
    elif thing == PLAN and table.under_way:
        yield Move(planning.plan).listed("See the cheaper ways")
    elif thing.startswith(CARD):
        yield from _on_card(table, seat, thing.removeprefix(CARD))
    for hero in table.players:
        if thing == hero.id and seat.acts_for(hero.id):
            yield from _coming_back(table, hero) if hero.away else _on_hero(table, seat, hero)
            yield Move(party.remove, who=hero.id).by(hero).listed("Leave the party", rare=True)


def flipping(table: Table) -> Move:
    """A real card has to be named."""
    move = Move(actions.flip)
    return move if table.dealt else move.among(card=could_be_flipped(table)).asking()


def _is_flip_due(table: Table) -> bool:
    has_card = table.line.size and not table.is_partys_turn
    return bool(has_card and (table.dealt or could_be_flipped(table)))


def _in_an_encounter(table: Table, seat: Seat, actor: Hero | None) -> Iterator[ListedMove]:
    if table.is_partys_turn:
        heroes = sorted(table.with_cards, key=lambda hero: hero is not actor)
        due = [each for hero in heroes for each in _playing(table, seat, hero)]
    elif table.line.size:
        due = [flipping(table).listed(key="f")] if _is_flip_due(table) else []
    else:
        due = [Move(actions.tally).listed()]
    yield from due
    plan = planning.quick_plan(table, seat) if seat.is_player else None
    if table.is_partys_turn and actor and actor in table.with_cards and seat.owns(actor.id):
        for card in high_first(actor.known_to(seat)):
            if not plan or card in plan.way.cards:
                play = Move(actions.play_, card=card).by(actor)
                yield play.listed("Play it", thing=CARD + card)
    yield Move(planning.plan).listed("See the plan", rare=seat.is_referee)
    yield Move(odds.odds).listed(rare=True)
    is_lost = plan and not (plan.wins or plan.others)
    yield Move(actions.flee).listed(rare=bool(due or table.is_partys_turn) and not is_lost)


def _playing(table: Table, seat: Seat, hero: Hero) -> Iterator[ListedMove]:
    if not (table.is_partys_turn and hero in table.with_cards):
        return
    if cards := could_be_held(table, hero, seat):
        label = "Play a card" if seat.owns(hero.id) else f"{hero.name} plays"
        yield Move(actions.play_).among(card=cards).by(hero).listed(label)
    elif table.dealt and seat.may_look_at(hero.id):  # a list may not name hidden cards
        yield Move(holding.hold).by(hero).listed(f"{hero.name} shows their hand, to play from it")


def _sharing(table: Table, seat: Seat) -> Iterator[ListedMove]:
    if not (heroes := holding.sharers(table, seat)):
        return
    if table.dealt:
        yield Move(holding.share).listed("Share your hand" if seat.is_player else "Share all hands")
    elif cards := high_first(unseen(table)):
        if seat.is_player:
            yield (
                Move(holding.hold)
                .among(cards=cards)
                .asking()
                .by(heroes[0])
                .listed("Enter your cards")
            )
        else:
            yield Move(holding.share).asking().listed("Enter all hands", rare=seat.is_referee)


def _coming_back(table: Table, hero: Hero) -> Iterator[ListedMove]:
    yield Move(party.back, who=hero.id).by(hero).listed("Come back", rare=bool(table.present))


def _showing(table: Table, seat: Seat, hero: Hero) -> Iterator[ListedMove]:
    cards = [card for card in could_be_held(table, hero, seat) if card not in hero.shown]
    if cards and (table.dealt or not seat.is_player):
        yield Move(holding.hold).among(cards=cards).asking().by(hero).listed(rare=True)
    if table.dealt and hero.unshown and seat.is_shared and seat.may_look_at(hero.id):
        yield Move(holding.hold).by(hero).listed("Show the whole hand", rare=True)


def _on_hero(table: Table, seat: Seat, hero: Hero) -> Iterator[ListedMove]:
    yield from _playing(table, seat, hero)
    yield from _showing(table, seat, hero)
    if hero.shown:
        yield Move(holding.forget).among(cards=hero.shown).asking().by(hero).listed(rare=True)
    if table.deck.size and not table.returned:
        counts = range(1, table.deck.size + 1)
        yield Move(days.draw).among(count=counts).asking().by(hero).listed(rare=True)
    yield Move(party.away, who=hero.id).by(hero).listed("Sit out", rare=True)


def _on_card(table: Table, seat: Seat, card: str) -> Iterator[ListedMove]:
    """For any card of the pack. The view has only those that the seat knows to be in a hand."""
    if _is_flip_due(table) and card in could_be_flipped(table):
        yield Move(actions.flip, card=card).listed("The GM flips it")
    for hero in table.players:
        if card not in could_be_held(table, hero, seat):
            continue
        if table.is_partys_turn and hero in table.with_cards:
            label = "Play it" if seat.owns(hero.id) else f"{hero.name} plays it"
            yield Move(actions.play_, card=card).by(hero).listed(label)
        elif card not in hero.shown and not hero.away:
            yield (
                Move(holding.hold, cards=[card]).by(hero).listed(f"{hero.name} shows it", rare=True)
            )
        if card in hero.shown:
            forget = Move(holding.forget, cards=[card]).by(hero)
            yield forget.listed(f"{hero.name} takes it back", rare=True)
