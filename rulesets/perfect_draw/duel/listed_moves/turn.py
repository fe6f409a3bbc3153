"""The moves that are left in the active duelist's turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.options import Option
from rulesets.perfect_draw.cards.records import Staple
from rulesets.perfect_draw.duel import ids
from rulesets.perfect_draw.duel.actions import opponents, playing
from rulesets.perfect_draw.duel.actions.arguments import Playable, own_cards, playable
from rulesets.perfect_draw.duel.engine import battle
from rulesets.perfect_draw.duel.engine.actors import reader_in
from rulesets.perfect_draw.duel.engine.casting import has_ace_play_left, is_behind, is_repeat
from rulesets.perfect_draw.duel.engine.choices import owed_by_another
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.view import can_draw
from rulesets.perfect_draw.state.duel import Duelist, Offer
from rulesets.perfect_draw.state.table import PerfectDrawScope


def is_free_to_move(reader: DuelReader, duelist: Duelist) -> bool:
    is_held_up = reader.duel.over or reader.duel.clash or reader.duel.declared or reader.dying
    return duelist is reader.active and not is_held_up and not owed_by_another(reader, duelist)


def can_play(reader: DuelReader, duelist: Duelist, playable: Playable) -> bool:
    """Whether they could play a card or staple, given that it is their turn and they hold it."""
    card, is_judges = playable.card, not reader.sheet(duelist)
    if not _can_meet_its_costs(reader, duelist, playable):
        return False
    if isinstance(card, Staple):
        return is_judges or (duelist.staple_plays > 0 and not is_repeat(reader, duelist, card))
    has_play = duelist.can_play_card or (card.type == "invocation" and duelist.staple_plays)
    is_paid = opponents.has_room(reader, duelist) if is_judges else bool(has_play)
    return is_paid and duelist.turns >= reader.earliest_turn(card, duelist)


def _can_meet_its_costs(reader: DuelReader, duelist: Duelist, playable: Playable) -> bool:
    """Whether its costs could be paid, once the card itself has left the hand."""
    effects = reader.effects(playable.card, duelist)
    owed = (e.choices[0] for e in effects if e.moment == "played" and not e.is_optional)
    is_held = playable.number is not None and playable.number not in duelist.graveyard
    costs = [
        replace(step, count=step.count + (is_held and step.verb == "discard"))
        for steps in owed
        for step in steps
        if step.is_cost and step.target != "self"
    ]
    return reader.can_pay(Offer(duelist.id, "", ""), costs)


def _as_the_mover(scope: PerfectDrawScope) -> PerfectDrawScope:
    reader = reader_in(scope)
    own = scope.afresh(reader.person(reader.active))
    own.memo, own.wants_hints = scope.memo, False
    return own


def plays(scope: PerfectDrawScope) -> list[Option]:
    """The cards and staples that could be played, as far as this seat can tell."""
    reader = reader_in(scope)
    if not is_free_to_move(reader, reader.active):
        return []
    offered = (each for each in playable(_as_the_mover(scope)) if each.offered)
    return [each for each in offered if can_play(reader, reader.active, each.value)]


def discards(scope: PerfectDrawScope) -> list[Playable]:
    reader = reader_in(scope)
    active = reader.active
    if not (is_free_to_move(reader, active) and active.can_play_card and active.hand):
        return []
    cards = own_cards(_as_the_mover(scope), reader, active).values()
    if scope.table.dealt and scope.seat.owns(active.id):
        return [each.value for each in cards if each.value.number in active.hand]
    unseen = {reader.card(number).name for number in reader.unseen(active)}
    return [each.value for each in cards if each.label in unseen]


def usual_moves(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    reader = reader_in(scope)
    active, field = reader.active, reader.field(reader.active)
    if not reader.sheet(active):
        if opponents.has_room(reader, active):
            yield Move(opponents.summon).by(active.id).listed()
    elif can_draw(active) and active.deck:
        yield Move(playing.draw).by(active.id).listed()
    elif can_draw(active):
        reshuffle = Move(playing.draw).by(active.id).among(reshuffle=["reshuffle"]).asking()
        yield reshuffle.listed("Reshuffle and draw", hint="It costs 1 life.")
    if cards := plays(scope):
        yield Move(playing.play_).by(active.id).among(card=(each.value for each in cards)).listed()
        yield from _ace_from_behind(scope, [each.value for each in cards if each.value.card.ace])
    if ready := [each.id for each in field if reader.is_ready(each)]:
        attack = Move(playing.attack).by(active.id).among(card=ready)
        yield attack.listed()
        if battle.can_team_up(reader):
            yield attack.among(with_=ready).listed("Attack as a team", thing=ids.FIELD + active.id)
    if usable := [each.id for each in field if reader.is_usable(each)]:
        yield Move(playing.use).by(active.id).among(card=usable).listed()
    if not any(map(reader.must_still_attack, field)):
        yield Move(playing.end).by(active.id).listed()


def _ace_from_behind(scope: PerfectDrawScope, aces: list[Playable]) -> Iterator[ListedMove]:
    """A separate move to claim being behind, since a tap on the Ace would play it at once."""
    reader = reader_in(scope)
    active = reader.active
    is_open = has_ace_play_left(reader, active) and not is_behind(reader, active)
    if aces and is_open and scope.seat.owns(active.id):
        is_outnumbered = any(len(foe.field) > len(active.field) for foe in reader.foes(active))
        move = Move(playing.play_, behind=True).by(active.id).among(card=aces)
        hint = "It earns 1 Advantage, if the table agrees."
        yield move.listed("Play an Ace from behind", hint=hint, rare=not is_outnumbered)


def on_cards(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    """One move for each card that can still be used this turn, so that a phone highlights it."""
    reader = reader_in(scope)
    active = reader.active
    if not is_free_to_move(reader, active):
        return
    if scope.table.dealt and scope.seat.owns(active.id):
        by_name = {each.label: each.value for each in plays(scope) if each.value.number is not None}
        for number in active.hand:
            if card := by_name.get(reader.card(number).name):
                move = Move(playing.play_, card=card).by(active.id).asking()
                yield move.listed("Play it", thing=f"{ids.HELD}{number}")
    for each in reader.field(active):
        if reader.is_ready(each):
            move = Move(playing.attack, card=each.id).by(active.id).asking()
            yield move.listed("Attack with it", thing=ids.PIECE + each.id)
        elif reader.is_usable(each):
            move = Move(playing.use, card=each.id).by(active.id).asking()
            yield move.listed("Use it", thing=ids.PIECE + each.id)
