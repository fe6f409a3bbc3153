"""The stages of a hit: damage, blocks, health and Distraction."""

from collections.abc import Sequence

from rulesets.fight.view import HitStage
from tui.games.fight.looks import spread
from tui.widgets.canvas import Canvas
from tui.widgets.shapes import box, numerals

_INKS = {"done": "", "now": "accent", "to come": "muted"}


def draw_hit(area: Canvas, stages: Sequence[HitStage]) -> None:
    for n, (column, stage) in enumerate(zip(area.columns(len(stages), 0), stages, strict=True)):
        ground = "reverse" if stage.progress == "now" else "bar"
        title = f"{stage.title} {stage.result}".strip()
        column.line(
            0, ("▸" if n else " ", "muted"), (title, f"bold {_INKS[stage.progress]} {ground}")
        )
        column.area(1).paragraph(1, stage.working, "muted")


def draw_large_hit(area: Canvas, stages: Sequence[HitStage]) -> None:
    for column, stage in zip(spread(area, len(stages)), stages, strict=True):
        ink = _INKS[stage.progress]
        face = box(column, ink, "heavy" if stage.progress == "now" else "round", stage.title)
        if 3 * len(stage.result) <= face.width:
            numerals(face, 0, 0, stage.result.replace("−", "-"), f"bold {ink}")
        else:
            face.line(1, (stage.result, f"bold {ink}"))
        face.paragraph(3, stage.working, "muted")
