"""The two fighters, standing at their distance."""

from rulesets.fight import view
from rulesets.fight.state import ADJACENT, Fighter, Table
from tui.games.fight.looks import CONCENTRATION, TIME, ink_of
from tui.widgets.canvas import Canvas

# Every figure faces right, and is mirrored for the second fighter.
_SMALL = {
    "ready": ("  O  ", " /|─●", " / \\ "),
    "winner": (" \\O/ ", "  |  ", " / \\ "),
    "down": ("     ", "     ", "O──< "),
}
_LARGE = {
    "ready": (
        "     ▄██▄      ",
        "     ▀██▀    ▄▄",
        "  ▄▄█████▄▄▄▄██",
        " ██ ████▀▀▀▀▀  ",
        "  ▀█████       ",
        "    █████▄▄    ",
        "  ▄██▀  ▀██    ",
        "▄██▀     ██▄   ",
    ),
    "winner": (
        " ██  ▄██▄  ██  ",
        " ▀█▄ ▀██▀ ▄█▀  ",
        "   ▀██████▀    ",
        "     ████      ",
        "     ████      ",
        "    ██▀▀██     ",
        "   ██    ██    ",
        "  ▄██    ██▄   ",
    ),
    "down": (
        *["               "] * 5,
        "          ▄▄   ",
        "▄██▄▄▄▄▄▄█▀▀█▄ ",
        "▀██▀███████▄▄██",
    ),
}
_MIRROR = str.maketrans("/\\<", "\\/>")
_STEP = 5
_MOST_STEPS = 6
_CAPTION = 16
"""The columns kept clear on each side."""


def draw_distance(area: Canvas, table: Table) -> None:
    area.line(0, ("Distance ", "muted"), (str(table.distance), "bold"))
    area.line(1, ("adjacent" if table.distance == ADJACENT else "", "muted"))


def draw_ring(area: Canvas, table: Table) -> None:
    figures = _LARGE if area.height > len(_LARGE["ready"]) else _SMALL
    width, height = len(figures["ready"][0]), len(figures["ready"])
    room = area.width - 2 * (_CAPTION + width + 1)
    steps = max(0, min(_MOST_STEPS, table.distance - ADJACENT, room // _STEP))
    gap = 2 + steps * _STEP
    left = (area.width - gap) // 2 - width
    right = left + width + gap
    for x, fighter in zip((left, right), table.players, strict=True):
        for y, row in enumerate(figures[_pose(table, fighter)]):
            facing = row if x == left else row[::-1].translate(_MIRROR)
            area.put(x, y, facing, ink_of(table, fighter))
    area.put(left + width + 1, height - 1, "·".center(_STEP) * steps, "muted")
    if area.height > height:
        area.put(0, height, "▀" * area.width, "faint")
    _draw_caption(area.area(area.width - _CAPTION + 1, 0, None, height), table)


def _pose(table: Table, fighter: Fighter) -> str:
    if not table.over:
        return "ready"
    return "winner" if fighter.id == table.winner else "down"


def _draw_caption(area: Canvas, table: Table) -> None:
    if table.modifiers:
        area.paragraph(0, view.next_hit(table), "bold accent")
        return
    for y, (look, name) in enumerate([(CONCENTRATION, "Concentration"), (TIME, "Time")]):
        area.line(y, (look.mark, look.ink), (f" {name}", "muted"))
