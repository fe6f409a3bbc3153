"""How today has gone, and the days before it."""

from rulesets.tarrasque.days import earlier_in_words, today_in_words
from rulesets.tarrasque.state import Table
from tui.widgets.canvas import Canvas, Part
from tui.widgets.shapes import heading

RESULT_MARKS = {"win": ("✓", "good"), "loss": ("✗", "bad"), "stalemate": ("=", "accent")}


def draw_day(area: Canvas, table: Table) -> None:
    y = heading(area, 0, "Today")
    rows: list[list[Part]] = [
        [
            RESULT_MARKS[each.result],
            (f" {n}  level {each.level}", "muted"),
            f"  {each.result}",
            (f"  {each.name}" if each.name else "", "muted"),
        ]
        for n, each in enumerate(table.today, 1)
    ]
    for row in rows[-max(1, area.height // 2) :] or [[("No encounters yet.", "muted")]]:
        area.line(y, *row)
        y += 1
    if table.earlier and y + 2 < area.height:
        y = heading(area, y + 1, "Earlier days")
        for row_y, day in zip(range(y, area.height - 1), table.earlier[::-1], strict=False):
            marks = [RESULT_MARKS[result] for result in day.results]
            area.line(row_y, (f"Day {day.number}  ", "muted"), *marks)


def draw_days_in_words(area: Canvas, table: Table) -> int:
    area, y = area.area(0, 0, None, area.height // 2), 0
    for title, in_words in (("Today", today_in_words), ("Earlier days", earlier_in_words)):
        if (sentences := in_words(table)) and y + 1 < area.height:
            y = heading(area, y, title)
            for sentence in sentences[-5:] if in_words is today_in_words else sentences[:5]:
                y = area.paragraph(y, sentence)
            y += 1
    return y
