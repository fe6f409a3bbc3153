"""What each side can do now, and with each stack."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards.pack import shown
from rulesets.core.common import match
from rulesets.core.common.actions import set_
from rulesets.core.table.seats import Seat
from rulesets.toss_of_war import actions, decks, limits, setup
from rulesets.toss_of_war.field import (
    Step,
    adjacent,
    legal_steps,
    possible_cards,
    possible_values,
    under_opposing_card,
)
from rulesets.toss_of_war.rounds import tossed, up_next
from rulesets.toss_of_war.state import (
    COLOURS,
    FIELD_SUIT,
    NUMBERS,
    STACKS,
    Side,
    Stack,
    Table,
    TossScope,
)
from rulesets.toss_of_war.view import cost_in_words

_DISCARD = Move(actions.retrieve, card="discard")
_NOTHING = Move(actions.retrieve, card="nothing")

KEYS = _SETUP, _MOVE, _RETRIEVE, _RESOLVE = [
    Actions(page) for page in ("setup", "move", "retrieve", "resolve")
]
_SETUP.shortcut("a", Move(setup.aside), "Cards set aside")
_MOVE.shortcut("x", Move(actions.stop), "Stop")
_RETRIEVE.shortcut("d", _DISCARD, "Discard the retrieved card")
_RETRIEVE.shortcut("x", _NOTHING, "Retrieve nothing")
_RESOLVE.shortcut("enter", Move(actions.resolve), "Resolve")


def moves(scope: TossScope) -> Iterator[ListedMove]:
    table, seat = scope.table, scope.seat
    what, side, needed = up_next(table)
    match what:
        case "rematch":
            yield Move(match.rematch).listed()
            yield Move(match.record).listed()
            return
        case "toss":
            yield _tossing(table, side).among(stack=STACKS).listed()
            yield Move(actions.miss).by(side).listed("Miss the field")
            named = Move(actions.miss).among(card=decks.tossable(table, side)).asking()
            yield named.by(side).listed("Miss with a card that showed", rare=True)
        case "retrieve":
            yield from _retrievals(table, side)
        case "move":
            yield from _steps(table, side)
        case "value":
            yield (asked := _listed_number(table, needed, rare=False))
            yield replace(asked, thing=needed)
        case "resolve":
            yield Move(actions.resolve).listed()
    yield from _limiting(table, seat)
    for stack in table.unread:
        if stack.name != needed:
            yield _listed_number(table, stack.name, rare=True)
    if table.is_unplayed and not (table.heart_aside or table.club_aside):
        heart, club = ([f"{n}{FIELD_SUIT[colour]}" for n in NUMBERS] for colour in COLOURS)
        yield Move(setup.aside).among(heart=heart, club=club).listed(rare=True)


def moves_on(scope: TossScope, thing: str) -> Iterator[ListedMove]:
    table, seat = scope.table, scope.seat
    if thing in STACKS:
        yield from _on_stack(table, table.stack(thing))
        yield from _corrections(table, seat, table.stack(thing))
    for side in [] if table.over else table.players:
        if thing == side.id:
            if side.discards or side.unseen_discards:
                yield Move(actions.shuffle).by(side).listed(rare=True)
            yield Move(match.concede).by(side).listed(rare=True)


def asking_number(table: Table, name: str) -> Move:
    """Saying what an unread stack shows. Either player may."""
    stack = table.stack(name)
    assert stack.owner
    return Move(actions.value, stack=name).among(number=possible_cards(table, stack, stack.owner))


def giving_number(table: Table, name: str, number: int) -> Move:
    return asking_number(table, name).given(number=_face_up_card(table.stack(name), number))


def stepping(table: Table, name: str) -> Move:
    """A step onto a stack. It is unfinished if the step is open but its cost is unread."""
    move, stack, side = Move(actions.move, stack=name), table.stack(name), up_next(table).side
    if not (stack.owner and stack.is_unread and Step(name, None) in legal_steps(table, side)):
        return move
    power = tossed(table, side)[0].power
    numbers = (each for each in possible_values(table, stack, stack.owner) if each <= power)
    return move.among(value=(_face_up_card(stack, each) for each in numbers)).asking()


def stepping_if_it_can(table: Table, name: str, number: int) -> Move:
    """A step onto an unread stack that shows this number. If that is too high, it is only read."""
    if number > tossed(table, up_next(table).side)[0].power:
        return giving_number(table, name, number)
    return Move(actions.move, stack=name, value=_face_up_card(table.stack(name), number))


def _face_up_card(stack: Stack, number: int) -> str:
    assert stack.owner
    return f"{number}{FIELD_SUIT[stack.owner]}"


def _limiting(table: Table, seat: Seat) -> Iterator[ListedMove]:
    asker, rounds = table.limit_asked_by, f"{limits.MORE_ROUNDS} more rounds"
    if table.last_round or (asker and asker == seat.id):
        return
    if asker:
        yield Move(limits.limit).listed(f"Agree to only {rounds}")
    elif limits.is_running_long(table):
        label = f"{'Propose' if seat.is_player else 'Play'} only {rounds}"
        yield Move(limits.limit).listed(label, rare=not limits.is_offered(table))


def _tossing(table: Table, side: Side) -> Move:
    return Move(actions.toss).among(card=decks.tossable(table, side)).by(side)


def _listed_number(table: Table, name: str, rare: bool) -> ListedMove:
    return asking_number(table, name).listed(f"Give the number on {name}", rare=rare)


def _listed_step(table: Table, side: Side, step: Step) -> ListedMove:
    move = stepping(table, step.stack).by(side)
    return move.listed(f"Step to {step.stack}", hint=f"for {cost_in_words(step)}")


def _retrievals(table: Table, side: Side) -> Iterator[ListedMove]:
    cards = decks.retrievable(table, side)
    if cards:
        yield Move(actions.retrieve).among(card=cards).by(side).listed("Play the retrieved card")
    yield _DISCARD.by(side).listed("Discard the retrieved card")
    if cards:
        named = _DISCARD.among(number=cards).asking().by(side)
        yield named.listed("Discard a retrieved card that showed", rare=True)
    yield _NOTHING.by(side).listed("Retrieve nothing", rare=True)


def _steps(table: Table, side: Side) -> Iterator[ListedMove]:
    steps = legal_steps(table, side)
    listed = [_listed_step(table, side, step) for step in steps]
    yield from listed
    yield from (replace(each, thing=step.stack) for each, step in zip(listed, steps, strict=True))
    yield Move(actions.stop).by(side).listed()
    if any(step.cost or step.takes_all for step in steps):
        yield Move(actions.follow).by(side).listed()
        yield Move(actions.best).by(side).listed(rare=True)


def _on_stack(table: Table, stack: Stack) -> Iterator[ListedMove]:
    what, side, _ = up_next(table)
    if what == "toss":
        yield from _tosses_on(table, side, stack.name)
    for step in legal_steps(table, side) if what == "move" else ():
        if step.stack == stack.name:
            yield from _steps_onto(table, side, step)
    if stack.is_unread:
        yield _listed_number(table, stack.name, rare=False)


def _tosses_on(table: Table, side: Side, name: str) -> Iterator[ListedMove]:
    theirs = under_opposing_card(table, side)
    if theirs and name in adjacent(theirs, diagonal=True):
        touching = _tossing(table, side).given(stack=name, touching=True)
        yield touching.listed("The two cards touch")
    for card in decks.tossable(table, side):
        yield Move(actions.toss, card=card, stack=name).by(side).listed(f"Toss the {shown(card)}")


def _steps_onto(table: Table, side: Side, step: Step) -> Iterator[ListedMove]:
    """One for each number that an unread stack may show."""
    listed = _listed_step(table, side, step)
    if listed.move.is_finished:
        yield listed
    for card in listed.move.limits.get("value", ()):
        move = Move(actions.move, stack=step.stack, value=card).by(side)
        yield move.listed(f"Step here: it shows the {shown(card)}")


def _corrections(table: Table, seat: Seat, stack: Stack) -> Iterator[ListedMove]:
    for colour in () if stack.is_home else COLOURS:
        if stack.value(colour) and seat.acts_for(table.side(colour).id):
            correct = Move(set_, path=f"{stack.name}.{colour}")
            yield correct.listed(f"Correct its {colour} number", rare=True)
    if seat.runs_the_table:
        yield Move(set_, path=f"{stack.name}.owner").listed("Correct its owner", rare=True)
