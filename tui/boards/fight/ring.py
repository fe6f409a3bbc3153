"""Under the cards: the fighters at their distance, or the hit being worked out."""

from collections.abc import Sequence

from rulesets.fight import view
from rulesets.fight.state import ADJACENT, Fighter, Table
from tui.boards.fight.looks import ink_of
from tui.widgets.canvas import Canvas
from tui.widgets.shapes import box, numerals

# Each faces right.
_FIGURES = {
    "ready": ("  O  ", " /|─●", " / \\ "),
    "winner": (" \\O/ ", "  |  ", " / \\ "),
    "down": ("     ", "     ", "O──< "),
}
_MIRROR = str.maketrans("/\\<", "\\/>")
_FIGURE_WIDTH = 5
_STEP = 5
_MOST_STEPS = 6


def draw_distance(area: Canvas, table: Table) -> None:
    area.line(0, ("Distance ", "muted"), (str(table.distance), "bold"))
    area.line(1, ("adjacent" * (table.distance == ADJACENT), "muted"))


def draw_ring(area: Canvas, table: Table) -> None:
    steps = max(0, min(_MOST_STEPS, table.distance - ADJACENT, (area.width - 44) // _STEP))
    gap = 2 + steps * _STEP
    left = (area.width - gap) // 2 - _FIGURE_WIDTH
    right = left + _FIGURE_WIDTH + gap
    for x, fighter in zip((left, right), table.players, strict=True):
        for y, row in enumerate(_figure(table, fighter)):
            area.put(
                x, y, row if x == left else row[::-1].translate(_MIRROR), ink_of(table, fighter)
            )
    area.put(left + _FIGURE_WIDTH + 1, 2, "·".center(_STEP) * steps, "muted")
    beside = area.area(right + _FIGURE_WIDTH + 1)
    if table.modifiers:
        beside.paragraph(1, view.next_hit(table), "bold accent", "right")
    else:
        beside.line(1, ("● ", "accent"), ("Concentration", "muted"), align="right")
        beside.line(2, ("◆ ", "good"), ("Time         ", "muted"), align="right")


def _figure(table: Table, fighter: Fighter) -> Sequence[str]:
    if not table.over:
        return _FIGURES["ready"]
    return _FIGURES["winner" if fighter.id == table.winner else "down"]


def draw_hit(area: Canvas, stages: Sequence[view.Stage]) -> None:
    for n, (column, stage) in enumerate(
        zip(area.columns(len(stages), int(area.height > 3)), stages, strict=True)
    ):
        ink = {"done": "bold", "now": "bold accent", "to come": "faint"}[stage.progress]
        is_now = stage.progress == "now"
        if area.height > 3:
            face = box(
                column, ink.removeprefix("bold "), "heavy" if is_now else "round", stage.title
            )
            if stage.result.lstrip("−").isdecimal() and 3 * len(stage.result) <= face.width:
                numerals(face, 0, 0, stage.result.replace("−", "-"), ink)
            else:
                face.line(1, (stage.result, ink))
            face.paragraph(3, stage.working, "muted")
        else:
            title = (
                f"{stage.title} {stage.result}".strip(),
                f"{ink} {'reverse' if is_now else 'bar'}",
            )
            column.line(0, ("▸" if n else " ", "muted"), title)
            column.area(1).paragraph(1, stage.working, "muted")
