"""How each kind of card is told apart."""

from msgspec.structs import replace

from rulesets.core.view import Face
from tui.widgets.canvas import Canvas
from tui.widgets.faces import draw_face

_KIND_INKS = {"warrior": "red", "item": "blue", "invocation": "violet", "staple": "good"}


def draw_card(area: Canvas, face: Face, is_chosen: bool = False) -> None:
    *qualities, kind = face.kind.lower().split()
    ink = _KIND_INKS.get(kind, "")
    shown = replace(face, corner="", kind=f"{face.corner} {kind}".strip().capitalize())
    if "ace" in qualities:
        shown.title = f"★ {face.title}"
        draw_face(area, shown, "accent", ink, "double", is_chosen)
    else:
        draw_face(area, shown, ink, ink, "round", is_chosen)
