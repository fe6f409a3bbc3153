"""A duel's main moves, most pressing first, and what is asked straight after a move."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.perfect_draw.duel import ids, notices, questions
from rulesets.perfect_draw.duel.actions import (
    advantage,
    beginning,
    by_hand,
    clashes,
    opponents,
    playing,
    responses,
)
from rulesets.perfect_draw.duel.actions.arguments import offer_to_answer, summary
from rulesets.perfect_draw.duel.engine import answers
from rulesets.perfect_draw.duel.engine.actors import may_use_hand, reader_in
from rulesets.perfect_draw.duel.engine.choices import next_offer
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import DuelReader, shared_reader
from rulesets.perfect_draw.duel.listed_moves import turn
from rulesets.perfect_draw.duel.listed_moves.abilities import ability_moves, loan
from rulesets.perfect_draw.sheet.forge import forge
from rulesets.perfect_draw.sheet.moves import reroll
from rulesets.perfect_draw.state.caching import once_per_table
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

_MAY_LEAVE_A_CHOICE = (
    playing.play_,
    playing.use,
    playing.choose,
    playing.second_ace,
    opponents.summon,
    by_hand.effect,
)


def moves(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    table = scope.table
    if table.is_duelling:
        yield from _in_a_duel(scope)
    else:
        if table.duel:
            yield Move(beginning.rematch).listed()
        if table.present and not table.sheet_for(scope.actor).away:
            yield Move(beginning.duel).listed()
        if table.duel:
            yield from _answers_to_the_move(scope)


def _in_a_duel(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    reader, seat = reader_in(scope), scope.seat
    ours = [each for each in reader.standing if seat.acts_for(each.id)]
    players = [each for each in ours if reader.sheet(each)]
    players.sort(key=lambda each: each is not reader.waited_for)
    if (dying := reader.dying) and reader.sheet(dying):
        if dying.can_pay:
            yield _by(
                scope, dying, Move(advantage.control).among(option=["life"]), "Stay at 1 life"
            )
        yield _by(scope, dying, Move(advantage.risk).asking(), "Risk everything")
        yield _by(scope, dying, Move(beginning.concede))
    elif not dying and (clash := reader.duel.clash):
        yield _decide_clash(reader).listed(
            "Decide the clash" if clash.is_split else "Roll the clash"
        )
    if notices.has_baggage_to_name(reader):
        yield from _name_baggage(reader, players)
    if reader.active in ours and turn.is_free_to_move(reader, reader.active):
        # The Judge may move for a player, but must not take that for the opponent's turn.
        is_anothers = seat.is_referee and reader.sheet(reader.active)
        whose = f"{reader.name(reader.active)}: " if is_anothers else ""
        yield from (replace(each, label=whose + each.label) for each in turn.usual_moves(scope))
    for owner in dict.fromkeys(each.owner for each in reader.duel.offers):
        offer = next_offer(reader, owner)
        assert offer
        yield _by(scope, reader.duelist(owner), Move(playing.choose), f"Choose for {offer.source}")
    yield from _answers_to_the_roll(scope)
    yield from _answers_to_the_move(scope)
    for each in players:
        yield from _spending_advantage(scope, each)
    if scope.wants_rare:
        yield from _rarely(scope, ours, players)
    if not seat.is_shared and reader.active in ours:
        yield from turn.on_cards(scope)


def _rarely(
    scope: PerfectDrawScope, ours: list[Duelist], players: list[Duelist]
) -> Iterator[ListedMove]:
    reader = reader_in(scope)
    if reader.active in ours and (cards := turn.discards(scope)):
        yield _by(scope, reader.active, Move(playing.discard).among(card=cards), rare=True)
    for each in players:
        yield from _at_any_time(scope, each)
    yield from _loans(reader)
    yield from _by_hand(scope, ours)


def _at_any_time(scope: PerfectDrawScope, player: Duelist) -> Iterator[ListedMove]:
    reader = reader_in(scope)
    yield from ability_moves(scope, player)
    if player is not reader.dying:
        yield _by(scope, player, Move(advantage.risk).asking(), "Risk everything", rare=True)
    yield _by(scope, player, Move(advantage.tension), rare=True)
    if scope.table.dealt and (player is reader.active or scope.seat.owns(player.id)):
        yield _by(scope, player, Move(questions.hand), rare=True)


def _loans(reader: DuelReader) -> Iterator[ListedMove]:
    """The loans that are not already listed among a duelist's own abilities."""
    for giver in reader.table.present:
        is_duelling = reader.duel.holds(giver.id)
        if not (is_duelling and giver.has("gift-card")) and (move := loan(reader, giver)):
            thing = ids.DUELIST + giver.id if is_duelling else ""
            yield move.listed("Lend a card", thing=thing, rare=True)


def _by(
    scope: PerfectDrawScope, duelist: Duelist, move: Move, label: str = "", rare: bool = False
) -> ListedMove:
    """List a duelist's move. If the seat acts for several players, the label names this one."""
    reader, label = reader_in(scope), label or move.action.label
    players = sum(bool(reader.sheet(each)) for each in reader.duel.duelists)
    if scope.seat.runs_the_table and players > 1:
        label = f"{reader.name(duelist)}: {label}"
    return move.by(duelist.id).listed(label, rare=rare)


def _decide_clash(reader: DuelReader) -> Move:
    clash = reader.duel.clash
    assert clash
    move = Move(clashes.clash).by(clash.roller).asking()
    return move.among(result=["both", "neither"]) if clash.is_split else move


def _name_baggage(reader: DuelReader, players: list[Duelist]) -> Iterator[ListedMove]:
    texts = (text for each in players for text in notices.uncounted_baggage(reader, each))
    if unnamed := list(dict.fromkeys(texts)):
        yield Move(beginning.relevant).among(baggage=unnamed).listed("Name relevant baggage")


def _answers_to_the_roll(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    reader = reader_in(scope)
    if roller := answers.could_raise_clash(reader):
        move = Move(clashes.clash, advantage=True)
        yield _by(scope, roller, move, "Raise the clash, for 1 Advantage")
    if roller := answers.could_pay_to_protect(reader):
        move = Move(responses.protect, advantage=True)
        yield _by(scope, roller, move, "Stop the response, for 1 Advantage")
    if roller := answers.could_reroll(reader):
        yield _by(scope, roller, Move(reroll).asking())


class _Answers(Struct):
    """Who could answer the latest move. It is the same for every seat."""

    defenders: dict[str, list[Placed]]
    """By the label of the move that they would make."""
    protectors: list[Duelist]
    counterers: list[Duelist]
    can_respond: bool


@once_per_table
def _answers(table: Table) -> _Answers:
    reader = shared_reader(table)
    defenders = {"Block": answers.blockers(reader), "Defend as a team": answers.team_mates(reader)}
    players = answers.protectors(reader), answers.counterers(reader)
    return _Answers(defenders, *players, answers.can_respond(reader))


def _answers_to_the_move(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    reader, could = reader_in(scope), _answers(scope.table)
    for label, cards in could.defenders.items():
        own = [each for each in cards if scope.seat.acts_for(each.controller.id)]
        block, pieces = Move(playing.block), [each.id for each in own]
        if len(own) == 1 and not scope.seat.is_shared:
            yield block.given(cards=pieces).listed(f"{label} with {own[0].name}")
        elif own:
            yield block.among(cards=pieces).listed(label)
    if not reader.duel.over:
        for each in could.protectors:
            yield _by(scope, each, Move(responses.protect).asking())
        for each in could.counterers:
            yield _by(scope, each, Move(responses.counter).asking())
    if could.can_respond:
        # The winning move stays open until the next duel, but is rarely answered by then.
        is_late = reader.duel.over and not scope.seat.is_shared
        label = "Respond to the winning blow" if is_late else ""
        yield Move(responses.respond).listed(label, rare=is_late)


def _spending_advantage(scope: PerfectDrawScope, duelist: Duelist) -> Iterator[ListedMove]:
    reader = reader_in(scope)
    is_on_turn = turn.is_free_to_move(reader, duelist)
    if duelist.cards_owed:
        yield _by(scope, duelist, Move(forge, for_="prepared"), "Make the card to shuffle in")
    if not duelist.can_pay:
        return
    if duelist.draws_missed or (is_on_turn if duelist.draws else duelist.just_drawn):
        yield _by(scope, duelist, Move(forge, for_="perfect"), "Draw the Perfect Card", rare=True)
    options = {
        "draw": is_on_turn,
        "top": duelist.deck and may_use_hand(scope.seat, reader, duelist),
    }
    if allowed := [each for each, is_allowed in options.items() if is_allowed]:
        yield _by(scope, duelist, Move(advantage.control).among(option=allowed), rare=True)


def _by_hand(scope: PerfectDrawScope, ours: list[Duelist]) -> Iterator[ListedMove]:
    reader = reader_in(scope)
    if reader.field():
        yield Move(questions.read).listed("Read a card", rare=True)
    if acting := next((each for each in ours if reader.person(each) is scope.actor), None):
        yield Move(by_hand.effect).listed("Carry out an effect", rare=True)
        if by_hand.has_card_to_move(scope, acting):
            yield Move(by_hand.move).listed("Move a card", rare=True)
    if cards := [piece.id for each in ours for piece in each.field]:
        yield Move(by_hand.adjust).among(card=cards).listed("Change a card", rare=True)
    yield Move(beginning.call_off).asking().listed("Call the duel off", rare=True)


def follow_ups(scope: PerfectDrawScope, made: Callable[..., None]) -> Iterator[ListedMove]:
    if not scope.table.is_duelling:
        return
    reader = reader_in(scope)
    if made is questions.hand:
        yield from _plays_from_hand(scope)
    elif made in (clashes.clash, reroll) and reader.duel.clash and reader.duel.clash.is_split:
        yield _decide_clash(reader).listed("Decide the clash")
    elif made in _MAY_LEAVE_A_CHOICE or (made is playing.attack and reader.duel.declared):
        offer = offer_to_answer(reader, scope)
        # The Judge may make a player's choice, but is not asked for it.
        is_players = offer and scope.seat.is_referee and reader.sheet(reader.duelist(offer.owner))
        is_own = offer and scope.actor and offer.owner == scope.actor.id
        if offer and not offer.is_reaction and (is_own or not is_players):
            yield Move(playing.choose).listed(f"Choose for {offer.source}")


def _plays_from_hand(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    """A move for every card of a dealt hand that its owner has asked to see, playable or not."""
    reader, owner = reader_in(scope), scope.actor
    may_look = owner and scope.table.dealt and scope.seat.may_look_at(owner.id)
    if owner and may_look and reader.duel.holds(owner.id):
        for card in map(reader.card, reader.duelist(owner.id).hand):
            move = Move(playing.play_, card=card.name).by(owner).asking()
            yield move.listed(card.name, hint=summary(card))
