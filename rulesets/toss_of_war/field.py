"""The grid: what is adjacent, what a stack may be worth, and which steps are open."""

from functools import cache
from typing import NamedTuple

from rulesets.core.cards.pack import shown
from rulesets.toss_of_war.state import (
    COLUMNS,
    FIELD_SUIT,
    HOME_ROW,
    NUMBERS,
    ROWS,
    Colour,
    Side,
    Stack,
    Table,
)


class Step(NamedTuple):
    """Entering a stack. It has no cost if it takes all the power, or its card is unread."""

    stack: str
    cost: int | None
    takes_all: bool = False


def towards(name: str, across: int, up: int) -> str | None:
    """The stack that far away, counting up from red's home."""
    column, row = COLUMNS.index(name[0]) + across, ROWS.index(name[1]) + up
    is_inside = 0 <= column < len(COLUMNS) and 0 <= row < len(ROWS)
    return COLUMNS[column] + ROWS[row] if is_inside else None


@cache
def adjacent(name: str, diagonal: bool) -> tuple[str, ...]:
    ways = [(across, up) for up in (-1, 0, 1) for across in (-1, 0, 1) if across or up]
    beside = (towards(name, *way) for way in ways if diagonal or 0 in way)
    return tuple(filter(None, beside))


def field_card(colour: Colour, number: int) -> str:
    return shown(f"{number}{FIELD_SUIT[colour]}")


def whereabouts(table: Table, colour: Colour, apart_from: Stack) -> dict[int, str]:
    """Where each field card of a colour is known to be, other than in one stack."""
    places = {
        number: f"at {stack.name}"
        for stack in table.field
        if stack is not apart_from and not stack.is_home and (number := stack.value(colour))
    }
    if aside := table.aside(colour):
        places[aside] = "set aside"
    return places


def possible_values(table: Table, stack: Stack, colour: Colour) -> list[int]:
    taken = whereabouts(table, colour, stack)
    return [number for number in NUMBERS if number not in taken]


def possible_cards(table: Table, stack: Stack, colour: Colour) -> list[str]:
    return [f"{number}{FIELD_SUIT[colour]}" for number in possible_values(table, stack, colour)]


def least_face_up(table: Table, stack: Stack) -> int:
    """The value of an owned stack, or the least that it can be while it is unread."""
    assert stack.owner
    return stack.face_up or possible_values(table, stack, stack.owner)[0]


def takes_all_power(table: Table, side: Side, stack: Stack) -> bool:
    """Whether a stack is neutral, or acts so towards this side."""
    theirs = table.opponent(side).colour
    is_their_home = stack.owner == theirs and stack.name[1] == HOME_ROW[theirs]
    return stack.owner is None or (table.rules.home_rows and is_their_home)


def under_opposing_card(table: Table, side: Side) -> str | None:
    theirs = table.opponent(side).toss
    return theirs.stack if theirs else None


def blocked_stack(table: Table, side: Side) -> str | None:
    return None if table.rules.draft else under_opposing_card(table, side)


def step_into(table: Table, side: Side, name: str) -> Step | None:
    """What entering a stack would cost, or None if no amount of power opens it."""
    stack = table.stack(name)
    if stack.owner == side.colour or name == blocked_stack(table, side):
        return None
    if takes_all_power(table, side, stack):
        return Step(name, None, takes_all=True)
    return Step(name, stack.face_up)


def legal_steps(table: Table, side: Side) -> list[Step]:
    """An unread stack counts for as long as it might be affordable."""
    toss = side.toss
    if not (toss and toss.stage == "moving" and toss.stack and toss.power):
        return []
    steps = (step_into(table, side, name) for name in adjacent(toss.stack, table.rules.diagonal))
    return [
        step
        for step in steps
        if step and (step.takes_all or least_face_up(table, table.stack(step.stack)) <= toss.power)
    ]
