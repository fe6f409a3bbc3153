"""How many stacks each side holds, now and after each round."""

from rulesets.toss_of_war.state import STACKS, Table
from tui.games.toss_of_war.looks import FIELD_SIGNS, INKS
from tui.widgets.canvas import Canvas, Part
from tui.widgets.shapes import heading


def draw_course_in_brief(area: Canvas, table: Table) -> None:
    shown = table.course[-((area.width - 6) // 3) :]
    if shown:
        area.line(0, ("Round" + "".join(f"{each.round % 100:>3}" for each in shown), "faint"))
        for y, side in enumerate(reversed(table.sides), 1):
            counts = "".join(f"{getattr(each, side.colour):>3}" for each in shown)
            area.line(y, (f"{side.colour:5}", "muted"), (counts, INKS[side.colour]))


def stacks_bar(red: int, black: int, scale: int) -> list[Part]:
    """Every stack in a row: red's from the left, black's from the right."""
    return [
        (f"{FIELD_SIGNS['red']} {red:>2} ", f"bold {INKS['red']}"),
        ("█" * red * scale, INKS["red"]),
        ("·" * (len(STACKS) - red - black) * scale, "faint"),
        ("▒" * black * scale, INKS["black"]),
        (f" {black:<2} {FIELD_SIGNS['black']}", f"bold {INKS['black']}"),
    ]


def draw_course(area: Canvas, table: Table) -> int:
    y = heading(area, 0, "Stacks after each round")
    if not table.course:
        return area.paragraph(y, "No round has ended yet.", "muted")
    scale = 2 if area.width >= 2 * len(STACKS) + 14 else 1
    for each in table.course[-max(1, area.height - 1) :]:
        area.line(y, (f"{each.round:>3} ", "muted"), *stacks_bar(each.red, each.black, scale))
        y += 1
    return y
