"""Boxes, pips, bars and large numerals."""

from typing import Literal

from textual.renderables.digits import DIGITS, DIGITS3X3_BOLD

from tui.widgets.canvas import Canvas, Part, fit

Border = Literal["round", "double", "heavy", "dashed"]

_BORDERS = {"round": "╭╮╰╯─│", "double": "╔╗╚╝═║", "heavy": "┏┓┗┛━┃", "dashed": "╭╮╰╯╌╎"}
_MOST_PIPS = 12


def box(
    area: Canvas, ink: str = "faint", border: Border = "round", title: str = "", foot: str = ""
) -> Canvas:
    """Frame an area, and give its inside with a margin of one column on each side."""
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(_BORDERS[border])
    if area.width >= 2 and area.height >= 2:
        _edge(area, 0, top_left + across + top_right, title, ink)
        _edge(area, area.height - 1, bottom_left + across + bottom_right, foot, ink)
        for y in range(1, area.height - 1):
            area.put(0, y, down, ink)
            area.put(area.width - 1, y, down, ink)
    return area.inset(2, 1)


def _edge(area: Canvas, y: int, pieces: str, label: str, ink: str) -> None:
    x = area.put(0, y, pieces[0], ink)
    if label and area.width > 5:
        x = area.put(x, y, f" {fit(label, area.width - 4)} ", "muted" if ink == "faint" else ink)
    area.put(x, y, pieces[1] * (area.width - x - 1) + pieces[2], ink)


def heading(area: Canvas, y: int, title: str) -> int:
    """A title on a rule. Gives the next row."""
    x = area.line(y, (f"{title} ", "bold muted"))
    area.put(x, y, "─" * (area.width - x), "faint")
    return y + 1


def pips(count: int, most: int = 0, ink: str = "", marks: str = "●○") -> list[Part]:
    """Counters, with empty places up to `most`. More than twelve are shown as a number."""
    if not 0 <= count <= _MOST_PIPS or most > _MOST_PIPS:
        return [(f"{marks[0]}×{count}", ink)]
    return [(marks[0] * count, ink), (marks[1] * (most - count), "faint")]


def bar(value: float, most: float, width: int, ink: str = "") -> list[Part]:
    """A meter that looks empty only at zero, and full only at `most`."""
    filled = round(width * value / most) if most > 0 else 0
    filled = max(value > 0, min(width - (value < most), filled))
    return [("█" * filled, ink), ("░" * (width - filled), "faint")]


def numerals(area: Canvas, x: int, y: int, text: str, ink: str = "") -> int:
    """Digits and signs three rows high and three columns wide. Gives the column after them."""
    for row in range(3):
        glyphs = (DIGITS3X3_BOLD[DIGITS.index(char) * 3 + row].ljust(3) for char in text)
        area.put(x, y + row, "".join(glyphs), ink)
    return x + 3 * len(text)
