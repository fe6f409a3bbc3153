"""A card with words on it, drawn as it will print."""

from rulesets.core.view import Face
from tui.widgets.canvas import Canvas, width_of, wrap
from tui.widgets.shapes import Border, box

_MOST_FOOT_ROWS = 3


def draw_face(
    area: Canvas,
    face: Face,
    ink: str,
    kind_ink: str,
    border: Border = "round",
    is_chosen: bool = False,
) -> None:
    inside = box(area, ink, border)
    if inside.height < 2:
        return
    inside.line(0, (face.corner, "bold accent"), align="right")
    width = inside.width - (width_of(face.corner) + 1 if face.corner else 0)
    head = inside.area(0, 0, width, 2 if inside.height > 6 else 1)
    y = head.paragraph(0, face.title, "bold reverse" if is_chosen else "bold")
    inside.line(y, (face.kind, kind_ink))
    is_roomy = inside.height > 8
    foot = min(_MOST_FOOT_ROWS, len(wrap(face.foot, inside.width))) if face.foot and is_roomy else 0
    inside.area(0, 0, None, inside.height - foot).paragraph(y + 1 + is_roomy, face.text)
    if foot:
        inside.paragraph(inside.height - foot, face.foot, "muted")
