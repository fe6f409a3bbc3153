"""The moves that are rolled away from a duel."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.text import counted
from rulesets.perfect_draw.sheet import tracks
from rulesets.perfect_draw.sheet.arguments import character_in, distinct
from rulesets.perfect_draw.sheet.baggage import BaggageList
from rulesets.perfect_draw.sheet.content import Move
from rulesets.perfect_draw.sheet.duel_hooks import duel_hooks
from rulesets.perfect_draw.sheet.rolls import (
    Attempt,
    Total,
    With,
    arithmetic,
    make_roll,
    move_of,
    odds_in_words,
    offers,
    rolled_moves,
)
from rulesets.perfect_draw.state.character import Character, Roll
from rulesets.perfect_draw.state.table import Table, sheet_of

actions = Actions(page="sheet")

_PREP_FOR = {"success": 2, "partial": 1, "miss": 1}


def _moves(scope: AnyScope) -> Iterator[Option]:
    for move in rolled_moves(character_in(scope)):
        yield Option(move, move.id, move.id, (move.name,), f"{move.name}, +{move.stat}")


Rolled = Annotated[Move, Pick("move", _moves)]
Bonus = Annotated[int, Number(-9, 9, "The bonus")]


@actions.action()
def roll(
    table: Table,
    play: Play[Any],
    move: Rolled,
    total: Total = None,
    *,
    baggage: BaggageList = None,
    with_: With = None,
    bonus: Bonus = 0,
) -> None:
    """Roll a move. Give the total of real dice, or leave it out to have them rolled.

    Name the baggage that bears on it, and any ability whose condition holds.
    """
    character = sheet_of(table, play)
    attempt = _attempt(table, play, move, baggage, with_, bonus)
    if own := character.ability(move.id):
        tracks.hold_to_unspent(play, own)
    for offer in attempt.applied:
        play.rule(not offer.is_used, f"{offer.edge.name} has been used, and is not back yet.")
    terms, forward = attempt.modifiers, character.forward
    total = attempt.fixed_result or total
    made = make_roll(table, play, character, move.id, total, terms, attempt.cannot_miss)
    if attempt.fixed_result:  # no dice were rolled, so the +1 to the next roll keeps
        character.forward = forward
    _settle(play, character, move, made)
    for offer in attempt.applied:
        offer.ability.spent |= offer.edge.spends
        for choice in offer.ability.choices:
            choice.marked |= choice.what == offer.edge.marks
        if offer.edge.note:
            play.say(offer.edge.note)


@actions.action(question=True)
def odds(
    table: Table,
    play: Play[Any],
    move: Rolled,
    *,
    baggage: BaggageList = None,
    with_: With = None,
    bonus: Bonus = 0,
) -> None:
    """Give a roll's modifiers and its odds, without making it. Its value is the chance of 7+."""
    attempt = _attempt(table, play, move, baggage, with_, bonus)
    dice = str(attempt.fixed_result or "2d6")
    sum_shown = f"{dice} {arithmetic(attempt.modifiers)}".strip()
    sentence = f"{move.name}: {sum_shown}. {odds_in_words(attempt.odds)}."
    play.answer(1 - attempt.odds["miss"], sentence)


@actions.action()
def reroll(
    table: Table,
    play: Play[Any],
    total: Total = None,
    *,
    with_: Literal["armour", "prep"] | None = None,
) -> None:
    """Roll a miss again, for a box of Plot Armour or 1 prep."""
    last = play.need(table.last, "There is no roll to redo.")
    play.need(any(each.id == last.who for each in table.players), "There is no roll to redo.")
    character = table.player(last.who)
    move = move_of(character, last.move)
    play.rule(last.tier == "miss", "Only a miss can be rerolled.")
    payment = tracks.pay_for_reroll(play, character, with_ or "")
    if move.spent_on == last.tier and (own := character.ability(move.id)):
        own.spent = False
    forward = character.forward
    made = make_roll(table, play, character, move.id, total, last.modifiers, last.cannot_miss)
    character.forward = forward
    if move.in_duel:
        duel_hooks(play).redo_roll(table, play, made.tier)
    else:
        _settle(play, character, move, made, prep_spent=int(payment == "prep"))


def _attempt(
    table: Table, play: Play[Any], move: Move, baggage: BaggageList, with_: With, bonus: int
) -> Attempt:
    character = sheet_of(table, play)
    for offer in offers(character, table.present):
        if offer.edge.id in (with_ or ()):
            play.need(offer.edge.touches(move), f"{offer.edge.name} does nothing for {move.name}.")
    return Attempt(character, move, with_ or (), distinct(baggage), 0, bonus, table.present)


def _settle(
    play: Play[Any], character: Character, move: Move, made: Roll, prep_spent: int = 0
) -> None:
    if outcome := move.outcome(made.tier):
        play.say(outcome)
    own = character.ability(move.id)
    if own and move.spent_on == made.tier:
        own.spent = True
    if own and own.id == tracks.TRICK:
        own.marks = _PREP_FOR[made.tier] + character.has("extra-prepared") - prep_spent
        play.say(f"{character.name} has {counted(own.marks, 'prep', 'prep')}.")
