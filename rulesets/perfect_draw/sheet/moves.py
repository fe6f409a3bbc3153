"""The moves that are rolled away from a duel."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.core.text import counted
from rulesets.perfect_draw.sheet import tracks
from rulesets.perfect_draw.sheet.arguments import character_in, distinct, no_default
from rulesets.perfect_draw.sheet.baggage import BaggageList
from rulesets.perfect_draw.sheet.content import MoveRules
from rulesets.perfect_draw.sheet.duel_hooks import duel_hooks
from rulesets.perfect_draw.sheet.rolls import (
    Attempt,
    Total,
    With,
    make_roll,
    move_of,
    odds_in_words,
    offers,
    rolled_moves,
)
from rulesets.perfect_draw.state.character import Character, Roll
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")

_PREP_FOR = {"success": 2, "partial": 1, "miss": 1}


def _moves(scope: PerfectDrawScope) -> Iterator[Option]:
    for move in rolled_moves(character_in(scope)):
        yield Option(move, move.id, move.id, (move.name,), f"{move.name}, +{move.stat}")


Rolled = Annotated[MoveRules, Pick("move", _moves)]
Bonus = Annotated[
    int, Number(-9, 9, "The bonus"), Asked("Bonus from the Judge", default=no_default)
]


@actions.action()
def roll(
    table: Table,
    play: Play[Player],
    move: Rolled,
    total: Total = None,
    *,
    baggage: BaggageList = None,
    with_: With = None,
    bonus: Bonus = 0,
) -> None:
    """Roll a move.

    Give the dice total, or none to have them rolled. Name any baggage and abilities that apply.
    """
    character = sheet_of(table, play)
    attempt = _attempt(table, play, move, baggage, with_, bonus)
    if own := character.ability(move.id):
        tracks.check_unspent(play, own)
    for offer in attempt.applied:
        play.rule(not offer.is_used, f"{offer.edge.name} has been used, and is not back yet.")
    terms, forward = attempt.modifiers, character.forward
    total = attempt.fixed_result or total
    made = make_roll(table, play, character, move.id, total, terms, attempt.cannot_miss)
    if attempt.fixed_result:  # no dice were rolled, so the bonus to the next roll is not used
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
    play: Play[Player],
    move: Rolled,
    *,
    baggage: BaggageList = None,
    with_: With = None,
    bonus: Bonus = 0,
) -> None:
    """Give a roll's modifiers and odds. Its value is the chance of 7+."""
    attempt = _attempt(table, play, move, baggage, with_, bonus)
    sentence = f"{move.name}: {attempt.formula}. {odds_in_words(attempt.odds)}."
    play.answer(1 - attempt.odds["miss"], sentence)


def _last_to_roll(scope: PerfectDrawScope) -> list[Character] | None:
    last = scope.table.last
    return [each for each in scope.table.players if last and each.id == last.who] or None


def _has_choice_of_payment(scope: PerfectDrawScope) -> bool:
    return any(len(tracks.reroll_payments(each)) > 1 for each in _last_to_roll(scope) or ())


@actions.action(who=_last_to_roll)
def reroll(
    table: Table,
    play: Play[Player],
    total: Total = None,
    *,
    with_: Annotated[
        Literal["armour", "prep"] | None, Asked("Pay with", when=_has_choice_of_payment)
    ] = None,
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


def attempt_of(table: Table, character: Character, given: Mapping[str, Any]) -> Attempt:
    """The roll that a form's answers so far describe."""
    with_, baggage, bonus = given.get("with_", ()), given.get("baggage", ()), given.get("bonus", 0)
    return Attempt(character, given["move"], with_, baggage, 0, bonus, table.present)


def _attempt(
    table: Table, play: Play[Player], move: MoveRules, baggage: BaggageList, with_: With, bonus: int
) -> Attempt:
    character = sheet_of(table, play)
    for offer in offers(character, table.present):
        if offer.edge.id in (with_ or ()):
            play.need(
                offer.edge.applies_to(move), f"{offer.edge.name} does nothing for {move.name}."
            )
    return Attempt(character, move, with_ or (), distinct(baggage), 0, bonus, table.present)


def _settle(
    play: Play[Player], character: Character, move: MoveRules, made: Roll, prep_spent: int = 0
) -> None:
    made.is_open_miss = made.tier == "miss"
    if outcome := move.outcome(made.tier):
        play.say(outcome)
    own = character.ability(move.id)
    if own and move.spent_on == made.tier:
        own.spent = True
    if own and own.id == tracks.TRICK:
        own.marks = _PREP_FOR[made.tier] + character.has("extra-prepared") - prep_spent
        play.say(f"{character.name} has {counted(own.marks, 'prep', 'prep')}.")
