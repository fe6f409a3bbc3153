"""The set-up, a step at a time, beside a picture of the field as it should now look."""

from collections.abc import Callable, Sequence
from functools import partial

from rulesets.core.cards.pack import SUIT_SIGNS, is_red
from rulesets.toss_of_war.field import field_card
from rulesets.toss_of_war.setup import Layer, checklist
from rulesets.toss_of_war.state import COLUMNS, Colour, Table
from tui.games.toss_of_war.grid import places
from tui.games.toss_of_war.looks import FIELD_SIGNS, INKS
from tui.widgets.canvas import Canvas, Part, fit
from tui.widgets.shapes import box, heading

_FACES = dict(zip(COLUMNS, "AKQJ", strict=True))


def draw_checklist(area: Canvas, table: Table, at: int, go_to: Callable[[int], object]) -> None:
    tasks = checklist(table)
    split = area.width * 5 // 9
    words, gap = area.area(split + 1, 0, area.width - split - 2), int(area.height >= 30)
    for n, task in enumerate(tasks):
        mark, ink = ("✓", "good") if n < at else ("▶", "bold accent") if n == at else ("·", "muted")
        words.button(0, gap + n * (1 + gap), partial(go_to, n), (f"{mark} {task.title}", ink))
    y = heading(words, 1 + len(tasks) * (1 + gap), f"Step {at + 1} of {len(tasks)}")
    words.paragraph(y, tasks[at].how)
    laid = [task.layer for task in tasks[: at + 1] if task.layer]
    _draw_picture(area.area(1, 0, split - 2), table, laid, tasks[at].layer)


def _draw_picture(area: Canvas, table: Table, laid: Sequence[Layer], newest: Layer | None) -> None:
    grid = area.area(0, 0, area.width - area.width // 4, area.height - 1)
    for name, cell in places(grid):
        layers = [layer for layer in laid if name[1] in layer.rows]
        top_first = [each for each in reversed(layers) if not each.is_beneath]
        top_first += [each for each in layers if each.is_beneath]
        ink = "bold accent" if newest in layers else "muted" if layers else "faint"
        box(cell, ink, "heavy" if newest in layers else "round" if layers else "dashed", name)
        face = cell.inset()
        for y, layer in zip(
            range(max(0, face.height // 2 - 1), face.height), top_first, strict=False
        ):
            face.line(y, _card(layer, name, layer is newest), align="centre")
    beside, height = area.area(grid.width), grid.height // 4
    for row, side in zip((3, 0), table.sides, strict=True):
        name = fit(side.name, beside.width)
        beside.line(row * height + 1, (name, f"bold {INKS[side.colour]}"))
        beside.line(row * height + 2, (side.colour, "muted"))
    middles = [layer for layer in laid if len(layer.rows) > 1]
    for row, layer in zip((2, 1), middles, strict=False):
        colour = _colour(layer)
        number = table.aside(colour)
        card = field_card(colour, number) if number else f"?{FIELD_SIGNS[colour]}"
        beside.line(row * height + 1, (f"[{card}]", f"bold {INKS[colour]}"))
        beside.line(row * height + 2, ("aside", "muted"))
    area.line(4 * height, ("░ is face down. The top card is first.", "muted"))


def _colour(layer: Layer) -> Colour:
    return "red" if is_red(f"a{layer.suit}") else "black"


def _card(layer: Layer, stack: str, is_newest: bool) -> Part:
    name = (_FACES[stack[0]] if len(layer.rows) == 1 else "?") + SUIT_SIGNS[layer.suit]
    ink = INKS[_colour(layer)] + (" bold" if is_newest else "")
    return f" {name} " if layer.is_face_up else f"░{name}░", ink
