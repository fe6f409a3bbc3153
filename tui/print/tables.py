"""Laying out a table so that it is never wider than the paper.

A browser shrinks the whole document to fit one wide table, and the cards with it.
"""

from msgspec import Struct

from rulesets.core.text import spelled
from rulesets.core.view import Rows
from tui.print.widths import ems

# In ems of the table's type, as page.css sets it on A4.
_PAGE_WIDTH = 56
_CELL_PADDING = 0.9
_SHORT = 7
_BOLD = 1.2
_WIDEST_WORD = 12
_NARROWEST = 2


class Column(Struct):
    heading: str
    cells: list[str]
    least_width: float
    is_short: bool
    """The column holds numbers or short words, which are centred and never wrapped."""


def bands(table: Rows) -> list[list[Column]]:
    """The columns, in as many tables as it takes. Each repeats the column that names the rows."""
    names, *others = (
        _column(heading, [spelled(row[at]) for row in table.rows], is_bold=at == 0)
        for at, heading in enumerate(table.columns)
    )
    found = [[names]]
    for column in others:
        if sum(each.least_width + _CELL_PADDING for each in (*found[-1], column)) > _PAGE_WIDTH:
            found.append([names])
        found[-1].append(column)
    return found


def _column(heading: str, cells: list[str], is_bold: bool) -> Column:
    widest = max(map(ems, cells))
    unbroken = max(min(widest, _SHORT), *map(_widest_word, cells)) * (_BOLD if is_bold else 1)
    least_width = min(max(unbroken, _widest_word(heading), _NARROWEST), _WIDEST_WORD)
    return Column(heading, cells, least_width, widest <= _SHORT)


def _widest_word(text: str) -> float:
    return max(map(ems, text.split()), default=0)
