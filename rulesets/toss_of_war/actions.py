"""What the players do in a round."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Either, Pick
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import JOKER, rank_of, shown
from rulesets.toss_of_war import decks, paths
from rulesets.toss_of_war.arguments import (
    ANY_STACK,
    NEXT_STACK,
    RETRIEVED,
    TOSSED,
    UNREAD_STACK,
    face_up_number,
)
from rulesets.toss_of_war.field import (
    adjacent,
    blocked_stack,
    field_card,
    takes_all_power,
    under_opposing_card,
    whereabouts,
)
from rulesets.toss_of_war.rounds import can_touch, carry_on, tossed, up_next
from rulesets.toss_of_war.state import Side, Stack, Table, Toss, TossScope
from rulesets.toss_of_war.view import what_is_next

actions = Actions()

FaceUp = Depends(face_up_number)


def _shows_a_new_number(scope: TossScope) -> bool:
    stack = scope.table.stack(scope.given["stack"])
    return stack.is_unread or (stack.owner is None and not stack.value(scope.actor.colour))


@actions.action()
def toss(
    table: Table,
    play: Play[Side],
    card: Annotated[str, TOSSED, Asked("The card tossed")],
    stack: Annotated[str, ANY_STACK, Asked("On stack", "The one that most of the card lies on.")],
    *,
    touching: Annotated[
        bool, Asked("The two cards touch", when=lambda scope: can_touch(scope.table))
    ] = False,
) -> None:
    """Record a tossed card and its stack, the aggressor's first.

    Add touching to the defender's if the cards touch.
    """
    side = _thrower(table, play, card)
    under_theirs = under_opposing_card(table, side)
    play.need(under_theirs or not touching, "There is no other card on the field to touch.")
    side.toss = Toss("landed", card, stack)
    table.clash = touching or stack == under_theirs
    play.say(f"{side.name} tosses {_named(card)} on {stack}{', touching' if touching else ''}.")
    carry_on(table, play)


@actions.action()
def miss(
    table: Table,
    play: Play[Side],
    card: Annotated[str | None, TOSSED, Asked("The card, if seen")] = None,
) -> None:
    """Record a toss lost by missing the field. Name the card if it showed."""
    side = _thrower(table, play, card)
    side.toss = Toss("missed", card)
    play.say(f"{side.name} misses the field{f' with {_named(card)}' if card else ''}.")
    carry_on(table, play)


@actions.action(label="Step")
def move(
    table: Table,
    play: Play[Side],
    stack: Annotated[str, NEXT_STACK, Asked("Onto")],
    value: Annotated[
        str | None, FaceUp, Asked("The number it shows", when=_shows_a_new_number)
    ] = None,
) -> None:
    """Step onto an adjacent stack, pay its value and flip it. Give the value if it is new."""
    side = _due(table, play, "move")
    here, there = tossed(table, side)[1], table.stack(stack)
    play.need(there is not here, f"{side.name}'s card is on {stack} already.")
    is_adjacent = stack in adjacent(here.name, table.rules.diagonal)
    play.rule(is_adjacent, f"{stack} is not adjacent to {here.name}.")
    play.rule(stack != blocked_stack(table, side), f"The opposing card is on {stack}.")
    play.rule(there.owner != side.colour, f"{stack} is {side.colour} already.")
    was_neutral = there.owner is None
    if value and not was_neutral:
        _read(table, play, there, value)
    play.say(f"{side.name} flips {_step(table, play, side, there)}.")
    if value and was_neutral:
        _read(table, play, there, value)
    carry_on(table, play)


@actions.action()
def stop(table: Table, play: Play[Side]) -> None:
    """End the move with power to spare."""
    side = _due(table, play, "move")
    moving, here = tossed(table, side)
    play.say(f"{side.name} stops on {here.name} with {moving.power} power left.")
    moving.stage = "done"
    carry_on(table, play)


@actions.action(question=True, label="Find the best path")
def best(table: Table, play: Play[Side]) -> None:
    """Find the path that flips the most stacks."""
    position = paths.position_for(table, _due(table, play, "move"))
    path = paths.best_path(position)
    play.answer(" ".join(path) or None, paths.described(position, path))


@actions.action(label="Take the best path")
def follow(table: Table, play: Play[Side]) -> None:
    """Take the path that flips the most stacks."""
    side = _due(table, play, "move")
    position = paths.position_for(table, side)
    path = paths.best_path(position)
    play.need(path, paths.described(position, path))
    moving = tossed(table, side)[0]
    power = moving.power
    for stack in path:
        _step(table, play, side, table.stack(stack))
    play.say(f"{side.name} flips {' '.join(path)} for {power - moving.power} power.")
    carry_on(table, play)


@actions.action()
def retrieve(
    table: Table,
    play: Play[Side],
    card: Annotated[
        str,
        Either(Pick("choice", ["discard", "nothing"]), RETRIEVED),
        Asked("The card retrieved"),
    ],
    number: Annotated[
        str | None,
        RETRIEVED,
        Asked("The card, if seen", when=lambda scope: scope.given["card"] == "discard"),
    ] = None,
) -> None:
    """Bring a card back with the Joker.

    Give its number to play it, or discard and any number seen.
    """
    side = _due(table, play, "retrieve")
    joker, stack = tossed(table, side)
    play.need(card == "discard" or not number, "Only retrieve discard takes a number after it.")
    if card == "nothing":
        joker.stage = "done"
        play.say(f"{side.name}'s Joker retrieves nothing.")
    elif card == "discard":
        _bring_back(table, play, side, number)
        decks.discard(table, side, number)
        joker.stage = "done"
        pile = "deck" if table.rules.draft else "discards"
        play.say(f"{side.name} retrieves {_named(number) if number else 'a card'} to the {pile}.")
    else:
        _bring_back(table, play, side, card)
        decks.discard(table, side, JOKER)
        side.toss = Toss("landed", card, stack.name)
        play.say(f"{side.name} retrieves {_named(card)} and plays it on {stack.name}.")
    carry_on(table, play)


@actions.action(label="Give a stack's number")
def value(
    table: Table,
    play: Play[Side],
    stack: Annotated[str, UNREAD_STACK],
    number: Annotated[str, FaceUp, Asked("The number face up")],
) -> None:
    """Say what number is face up on a middle stack."""
    _read(table, play, table.stack(stack), number)
    carry_on(table, play)


@actions.action(label="Shuffle the discards in")
def shuffle(table: Table, play: Play[Side]) -> None:
    """Shuffle your discards into your deck now. An empty deck does this by itself."""
    side = play.actor
    play.need(side.discards or side.unseen_discards, f"{side.name} has no discards.")
    decks.reshuffle(side)
    play.say(f"{side.name} shuffles the discards into the deck.")


@actions.action()
def resolve(table: Table, play: Play[Side]) -> None:
    """Continue a round after its save was edited by hand."""
    play.need(
        up_next(table).what == "resolve", f"There is nothing to resolve. {what_is_next(table)}"
    )
    carry_on(table, play)


def _thrower(table: Table, play: Play[Side], card: str | None) -> Side:
    table.need_unfinished(play)
    side = play.actor
    play.need(side.toss is None, f"{side.name} has tossed this round. {what_is_next(table)}")
    play.rule(side is up_next(table).side, f"{table.aggressor.name} has the box and tosses first.")
    if card:
        reason = decks.why_not_in_hand(table, side, card)
        play.rule(not reason, reason)
        decks.show(side, card)
    return side


def _due(table: Table, play: Play[Side], what: str) -> Side:
    """Whoever acts, if the round is waiting for them to do this."""
    table.need_unfinished(play)
    waiting = up_next(table)
    play.need(
        waiting.what == what and waiting.side is play.actor, f"Not now. {what_is_next(table)}"
    )
    return waiting.side


def _step(table: Table, play: Play[Side], side: Side, there: Stack) -> str:
    """Pay for a stack and flip it. Gives the sum, in words."""
    moving, stack = tossed(table, side)[0], there.name
    if takes_all_power(table, side, there):
        cost = moving.power
        sum_ = f"{'home' if there.owner else 'neutral'} {stack}, which ends the move"
    else:
        play.need(there.face_up, f"What number is face up on {stack}? Add it to the line.", "value")
        cost = there.face_up or 0
        play.rule(cost <= moving.power, f"{stack} costs {cost}, and the power is {moving.power}.")
        sum_ = f"{stack}: {moving.power} − {cost} = {max(0, moving.power - cost)} power"
    there.owner, moving.stack, moving.power = side.colour, stack, max(0, moving.power - cost)
    return sum_


def _bring_back(table: Table, play: Play[Side], side: Side, card: str | None) -> None:
    if card:
        reason = decks.why_not_retrievable(table, side, card)
        play.rule(not reason, reason)
    decks.bring_back(side, card)


def _read(table: Table, play: Play[Side], stack: Stack, card: str) -> None:
    colour, number = stack.owner, rank_of(card)
    play.need(not stack.is_home, f"{stack.name} is in a home row, where every card is worth 1.")
    colour = play.need(colour, f"{stack.name} is neutral, so both its cards are face down.")
    if (known := stack.face_up) and known != number:
        play.need_own(table.side(colour))
        play.rule(False, f"{stack.name} is known to show the {field_card(colour, known)}.")
    place = whereabouts(table, colour, stack).get(number)
    play.rule(not place, f"The {shown(card)} is {place}.")
    setattr(stack, colour, number)
    play.say(f"{stack.name} shows the {shown(card)}.")


def _named(card: str) -> str:
    return f"the {shown(card)}"
