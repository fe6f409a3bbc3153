"""The path that flips the most stacks."""

from functools import cache, lru_cache
from typing import NamedTuple

from rulesets.core.text import counted, listed
from rulesets.toss_of_war.field import Step, adjacent, step_into
from rulesets.toss_of_war.state import STACKS, Side, Table

_Worth = tuple[int, int, int]
"""Stacks flipped, how many of them were the opponent's, and power left. More is better."""


class Position(NamedTuple):
    """All that a path depends on."""

    start: str
    power: int
    steps: tuple[Step, ...]
    neutral: frozenset[str]
    diagonal: bool

    @property
    def unread(self) -> list[str]:
        return [step.stack for step in self.steps if not (step.cost or step.takes_all)]


def position_for(table: Table, side: Side) -> Position:
    toss = side.toss
    assert toss
    assert toss.stack
    steps = (step_into(table, side, name) for name in STACKS if name != toss.stack)
    neutral = frozenset(stack.name for stack in table.field if stack.owner is None)
    return Position(
        toss.stack, toss.power, tuple(filter(None, steps)), neutral, table.rules.diagonal
    )


@lru_cache(maxsize=8)
def best_path(position: Position) -> tuple[str, ...]:
    """Unread stacks are left out, since nobody has said what they cost."""
    known = {step.stack: step for step in position.steps if step.stack not in position.unread}
    bits = {name: 1 << place for place, name in enumerate(STACKS)}
    exits = {
        name: [known[each] for each in adjacent(name, position.diagonal) if each in known]
        for name in STACKS
    }

    # The order in which stacks were flipped changes nothing, so each set is searched once.
    @cache
    def onward(here: str, flipped: int, power: int) -> tuple[_Worth, tuple[str, ...]]:
        best: tuple[_Worth, tuple[str, ...]] = (0, 0, power), ()
        for name, cost, _ in exits[here] if power else ():
            left = power - (cost or power)
            if left >= 0 and not flipped & bits[name]:
                (flips, taken, spare), rest = onward(name, flipped | bits[name], left)
                worth = flips + 1, taken + (name not in position.neutral), spare
                if worth > best[0]:
                    best = worth, (name, *rest)
        return best

    return onward(position.start, 0, position.power)[1]


def described(position: Position, path: tuple[str, ...]) -> str:
    found = f"Best: {' '.join(path)} flips {counted(len(path), 'stack')}."
    unread = f" That leaves out {listed(position.unread)}, unread." if position.unread else ""
    return (found if path else "No step of known cost is open.") + unread
