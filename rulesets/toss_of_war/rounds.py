"""A round after its tosses: everything that follows without a choice, until one is needed."""

from typing import Literal, NamedTuple

from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import rank_of, shown
from rulesets.core.table.state import Player
from rulesets.core.text import listed
from rulesets.toss_of_war import decks
from rulesets.toss_of_war.battles import battle_needs_value, battle_stack, fight
from rulesets.toss_of_war.field import (
    adjacent,
    least_face_up,
    legal_steps,
    step_into,
    takes_all_power,
    under_opposing_card,
)
from rulesets.toss_of_war.state import ROUNDS_CHARTED, STACKS, Side, Stack, Table, Tally, Toss


class Next(NamedTuple):
    """What the round is waiting for, and from whom."""

    what: Literal["toss", "retrieve", "value", "move", "resolve", "rematch"]
    side: Side
    stack: str = ""
    """The stack whose face-up value the arithmetic needs."""


def up_next(table: Table) -> Next:
    order = table.aggressor, table.defender
    if table.over:
        return Next("rematch", table.aggressor)
    for side in order:
        if side.toss is None:
            return Next("toss", side)
    # A Joker in a battle resolves before anything else, even the defender's.
    live = [side for side in order if side.toss and side.toss.is_live]
    jokers = [side for side in live if side.toss and side.toss.is_live_joker]
    if table.clash and len(live) == 2 and not jokers:
        if battle_needs_value(table):
            return Next("value", table.defender, battle_stack(table).name)
        return Next("resolve", table.defender)
    acting = jokers if table.clash and jokers else live
    return _next_for(table, acting[0]) if acting else Next("resolve", table.aggressor)


def _next_for(table: Table, side: Side) -> Next:
    toss, stack = tossed(table, side)
    if toss.is_live_joker:
        return Next("resolve" if decks.why_no_retrieval(table, side) else "retrieve", side)
    if toss.stage == "moving":
        return Next("move" if legal_steps(table, side) else "resolve", side)
    if _landing_needs_value(table, side):
        return Next("value", side, stack.name)
    return Next("resolve", side)


def _landing_needs_value(table: Table, side: Side) -> bool:
    """Not if the card has nowhere to go, or dies whatever the number is."""
    toss, stack = tossed(table, side)
    assert toss.card
    if not stack.is_unread:
        return False
    if stack.owner == side.colour:
        around = adjacent(stack.name, table.rules.diagonal)
        return any(step_into(table, side, name) for name in around)
    return rank_of(toss.card) >= least_face_up(table, stack)


def can_touch(table: Table) -> bool:
    """Whether the card about to be tossed has another on the field to touch."""
    what, side, _ = up_next(table)
    return what == "toss" and bool(under_opposing_card(table, side))


def tossed(table: Table, side: Side) -> tuple[Toss, Stack]:
    """A card that is on the field, and the stack under it."""
    assert side.toss
    assert side.toss.stack
    return side.toss, table.stack(side.toss.stack)


def carry_on(table: Table, play: Play[Player]) -> None:
    while (waiting := up_next(table)).what == "resolve":
        side = waiting.side
        toss = side.toss
        live = [each.toss for each in table.players if each.toss and each.toss.is_live]
        if toss is None or not live:
            _end_round(table, play)
        elif toss.is_live_joker:
            play.say(decks.why_no_retrieval(table, side))
            toss.stage = "done"
        elif table.clash and len(live) == 2:
            fight(table, play)
        elif toss.stage == "landed":
            _land(table, play, side)
        else:
            if toss.power:
                play.say(f"{side.name} has no step left.")
            toss.stage = "done"


def _land(table: Table, play: Play[Player], side: Side) -> None:
    toss, stack = tossed(table, side)
    assert toss.card
    card, number, value = shown(toss.card), rank_of(toss.card), stack.face_up or 0
    if takes_all_power(table, side, stack):
        play.say(f"{card} flips {'home' if stack.owner else 'neutral'} {stack.name} and stops.")
        stack.owner, toss.stage = side.colour, "done"
    elif stack.is_unread and stack.owner == side.colour:
        toss.stage = "done"
        play.say(f"{card} on its own {stack.name} has no step to take.")
    elif stack.is_unread:
        decks.kill(side)
        least = least_face_up(table, stack)
        play.say(f"{card} on {stack.owner} {stack.name}, worth at least {least}, is killed.")
    elif stack.owner == side.colour:
        toss.stage, toss.power = "moving", number + value
        play.say(f"{card} on its own {stack.name}: {number} + {value} = {toss.power} power.")
    else:
        power = number - value
        result = str(power).replace("-", "−")
        sum_ = f"{card} on {stack.owner} {stack.name}: {number} − {value} = {result}"
        if power >= 0:
            stack.owner = side.colour
        if power > 0:
            toss.stage, toss.power = "moving", power
            play.say(f"{sum_} power, and flips it.")
        else:
            decks.kill(side)
            play.say(f"{sum_}, so it {'flips nothing' if power else 'flips it'} and is killed.")


def _end_round(table: Table, play: Play[Player]) -> None:
    holder = table.aggressor
    lost_card = bool(holder.toss and holder.toss.stage == "killed")
    for side in table.players:
        if side.toss and side.toss.stage != "killed":
            decks.discard(table, side, side.toss.card)
        side.toss = None
    tally = Tally(table.round, *map(table.stacks_of, table.sides))
    table.course = [*table.course, tally][-ROUNDS_CHARTED:]
    table.clash, table.limit_asked_by = False, ""
    table.box = (_leader(table) or (table.defender if lost_card else holder)).colour
    summary = f"Round {table.round}: red {tally.red}, black {tally.black}."
    if ending := _ending(table):
        winner, reason = ending
        play.announce(f"{summary} {reason}")
        table.finish(play, winner)
        return
    table.round += 1
    summary += (
        f" {table.aggressor.name} {'keeps' if table.aggressor is holder else 'takes'} the box."
    )
    if spent := [side for side in table.sides if decks.has_nothing_to_draw(side)]:
        summary += f" Shuffle the discards, {listed(side.name for side in spent)}."
    for side in spent:
        decks.reshuffle(side)
    play.say(summary)


def _leader(table: Table) -> Side | None:
    behind, ahead = sorted(table.players, key=table.stacks_of)
    return ahead if table.stacks_of(ahead) > table.stacks_of(behind) else None


def _ending(table: Table) -> tuple[Side | None, str] | None:
    """Who has won, if anybody, and why the game is over."""
    leader, rules = _leader(table), table.rules
    # Total control counts first, even if it cost the last card.
    if leader and table.stacks_of(leader) == len(STACKS):
        return leader, f"{leader.name} controls the whole field."
    out = [side for side in table.players if not side.alive]
    if len(out) == 2:
        return None, "Neither side has a numbered card left."
    if out:
        return table.opponent(out[0]), f"{out[0].name} has no numbered card left."
    if leader and 0 < rules.target <= table.stacks_of(leader):
        return leader, f"{leader.name} has reached the target of {rules.target}."
    if 0 < table.last_round <= table.round:
        return leader, "That was the last round."
    return None
