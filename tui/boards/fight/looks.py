"""How the fighters and the two kinds of counter are told apart, with or without colour."""

from typing import NamedTuple

from rulesets.fight.state import Fighter, Table
from tui.widgets.canvas import Part


class Look(NamedTuple):
    mark: str
    ink: str


CONCENTRATION = Look("●", "accent")
TIME = Look("◆", "good")


def ink_of(table: Table, fighter: Fighter) -> str:
    return "violet" if fighter is table.players[0] else "blue"


def counters(count: int, look: Look, room: int, most: int = 0) -> list[Part]:
    """The number, and as many pips as there is room for."""
    number = f"{count} " if room > 7 or count < room - 1 else str(count)
    room -= len(number)
    marks = look.mark * count if count <= room else look.mark * (room - 1) + "…"
    empty = "○" * (most - count) * (most <= room) or "·" * (not count)
    return [(number, "bold" if count else "faint"), (marks, look.ink), (empty, "faint")]
