"""How the fighters and the two kinds of counter are told apart, with or without colour."""

from itertools import pairwise
from typing import NamedTuple

from rulesets.fight.state import Fighter, Table
from tui.widgets.canvas import Canvas, Inked, Part


class Look(NamedTuple):
    mark: str
    ink: str


CONCENTRATION = Look("●", "accent")
TIME = Look("◆", "good")


def ink_of(table: Table, fighter: Fighter) -> str:
    return "violet" if fighter is table.players[0] else "blue"


def spread(area: Canvas, count: int) -> list[Canvas]:
    """Split an area into columns that reach both edges, as the health bar above them does."""
    edges = [n * area.width // count for n in range(count + 1)]
    return [area.area(left, 0, right - left) for left, right in pairwise(edges)]


def marks(count: int, look: Look, room: int) -> Inked:
    return look.mark * count if count <= room else look.mark * (room - 1) + "…", look.ink


def counters(count: int, look: Look, room: int, most: int = 0) -> list[Part]:
    """A count of counters as a number, followed by as many pips as there is room for."""
    number = f"{count} " if room > 7 or count < room - 1 else str(count)
    room -= len(number)
    empty = ("○" * (most - count) if most <= room else "") or ("" if count else "·")
    return [(number, "bold" if count else "faint"), marks(count, look, room), (empty, "faint")]
