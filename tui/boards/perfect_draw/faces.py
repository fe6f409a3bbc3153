"""A card drawn as it will print."""

from rulesets.core.view import Face
from tui.widgets.canvas import Canvas, wrap
from tui.widgets.shapes import box

_KIND_INKS = {"warrior": "red", "item": "blue", "invocation": "violet", "staple": "good"}


def draw_face(area: Canvas, face: Face, is_chosen: bool = False) -> None:
    words = face.kind.lower().split()
    ink = _KIND_INKS.get(words[-1], "")
    is_ace = "ace" in words
    inside = box(area, "accent" if is_ace else ink, "double" if is_ace else "round")
    if inside.height < 2:
        return
    title = "★ " * is_ace + face.title
    y = inside.area(0, 0, None, 1 + (inside.height > 6)).paragraph(
        0, title, "bold" + " reverse" * is_chosen
    )
    inside.line(y, (f"{face.corner} {words[-1]}".strip().capitalize(), ink))
    is_roomy = inside.height > 8
    foot = min(3, len(wrap(face.foot, inside.width))) * bool(face.foot and is_roomy)
    inside.area(0, 0, None, inside.height - foot).paragraph(y + 1 + is_roomy, face.text)
    if foot:
        inside.paragraph(inside.height - foot, face.foot, "muted")
