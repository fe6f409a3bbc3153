"""Reading the tables of cards in a CSV, TSV or .xlsx file, and writing a CSV."""

import csv
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from datetime import datetime, time
from io import BytesIO, StringIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from rulesets.core.cards.sheets.cells import UNCALCULATED, Column
from rulesets.core.cards.sheets.columns import HEADER_WITHIN, Row, Tab, header_in, tab_of
from rulesets.core.errors import Invalid
from rulesets.core.text import one_line, spelled
from saves.files import MEBIBYTE

LARGEST_WORKBOOK = 32 * MEBIBYTE
"""The limit on both the file and its unpacked contents."""
MOST_ROWS = 10_000
MOST_COLUMNS = 100
MOST_CELLS = 3_000_000
"""Blank cells count, since a tiny workbook can have one cell far down or far across."""
MOST_LINES = 100_000
"""The limit for a text file. Blank lines count, except at its end."""
_SAMPLE = 2**18  # characters, by which the separator is chosen
_SEPARATORS = ",;\t|"


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return f"\ufeff{text.getvalue()}"  # the mark tells Excel that it is UTF-8


def has_header(text: str, columns: Sequence[Column]) -> bool:
    """Whether text of an unknown kind is a table of cards."""
    return max(_fit(text, each, columns)[0] for each in _SEPARATORS) > 1


def read_csv(text: str, columns: Sequence[Column]) -> Tab:
    separator = max(_SEPARATORS, key=lambda each: _fit(text, each, columns))
    text = text.rstrip(f"{separator}\r\n")  # Excel can end with a million empty rows
    if text.count("\n") > MOST_LINES:
        raise _too_large(f"{MOST_LINES:,} lines")
    rows = _filled(_records(text, separator))
    place = header_in(rows, columns)[0]
    for row in rows[place + 1 :]:
        if any(row.cells[len(rows[place].cells) :]):
            raise Invalid(
                f"{row.where.capitalize()} has more cells than the header. "
                f"Put quotes around any text with a {_called(separator)} in it."
            )
    return _tab("", rows, place)


def _called(separator: str) -> str:
    return {",": "comma", ";": "semicolon", "\t": "tab"}.get(separator, separator)


def _fit(text: str, separator: str, columns: Sequence[Column]) -> tuple[int, int]:
    """How many headings are known when it is split this way, and how many rows are as wide."""
    rows: list[Row] = []
    with suppress(Invalid):
        filled = (
            row for row in _records(text[:_SAMPLE], separator, is_strict=False) if any(row.cells)
        )
        rows += (Row("", row.cells[:MOST_COLUMNS]) for row in islice(filled, HEADER_WITHIN))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return header_in(rows, columns)[1], max(widths.values(), default=0)


def _records(text: str, separator: str, is_strict: bool = True) -> Iterator[Row]:
    lines = StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=is_strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(f"row {number}", [cell.strip() for cell in cells])
    except csv.Error:
        raise Invalid(
            f"Row {number + 1} has a quote that is never closed, or text after a closing quote, "
            "or a cell far too long for a card. Within a quoted cell, write each quote twice."
        ) from None


def _filled(rows: Iterable[Row]) -> list[Row]:
    found = []
    for row in (each for each in rows if any(each.cells)):
        if any(row.cells[MOST_COLUMNS:]):
            raise _too_large(f"{MOST_COLUMNS} columns")
        found.append(Row(row.where, row.cells[:MOST_COLUMNS]))
        if len(found) > MOST_ROWS:
            raise _too_large(f"{MOST_ROWS:,} rows")
    return found


def _too_large(limit: str) -> Invalid:
    return Invalid(f"It is too large: the limit is {limit}.")


def _tab(name: str, rows: list[Row], header: int) -> Tab:
    if not rows:
        raise Invalid("It is empty.")
    return tab_of(name, rows[header], rows[header + 1 :])


def read_workbook(data: bytes, columns: Sequence[Column]) -> tuple[list[Tab], list[str]]:
    """The tabs that hold cards, and the names of the others."""
    try:
        with ZipFile(BytesIO(data)) as archive:  # it never unpacks more than a part's stated size
            if sum(part.file_size for part in archive.infolist()) > LARGEST_WORKBOOK:
                raise _too_large(f"{LARGEST_WORKBOOK // MEBIBYTE} MiB, unpacked")
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            sheets, hidden = _sheets(data)
    except Invalid:
        raise
    except Exception:  # openpyxl lets through whatever a broken part causes
        raise Invalid("It is not a whole .xlsx workbook, or it has a password.") from None
    headers = {name: header_in(rows, columns) for name, rows in sheets.items()}
    names = [name for name, (_, known) in headers.items() if known > 1]
    names = names or sorted(sheets, key=lambda name: (-headers[name][1], -len(sheets[name])))[:1]
    if not names:
        raise Invalid("It is empty.")
    tabs = [_tab(name, sheets[name], headers[name][0]) for name in names]
    return tabs, [name for name in (*sheets, *hidden) if name not in names]


def _sheets(data: bytes) -> tuple[dict[str, list[Row]], list[str]]:
    """The rows of each visible tab that has any, and the names of the hidden tabs."""
    from openpyxl import load_workbook

    def opened(data_only: bool) -> Any:
        return load_workbook(BytesIO(data), read_only=True, data_only=data_only, keep_links=False)

    room = MOST_CELLS

    def rows_of(results: Any, formulas: Any, tab: str) -> Iterator[Row]:
        nonlocal room
        for sheet in (results, formulas):
            sheet.reset_dimensions()  # some programs save the wrong ones
        pairs = zip(results.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
        for number, (cells, written) in enumerate(pairs, 1):
            if (room := room - len(cells) - 1) < 0:
                raise _too_large(f"{MOST_CELLS:,} cells, counting blank ones")
            if cells:
                yield Row(f"row {number}{tab}", list(map(_cell_text, cells, written)))

    sheets, hidden = dict[str, list[Row]](), list[str]()
    with closing(opened(True)) as results, closing(opened(False)) as formulas:
        for pair in zip(results.worksheets, formulas.worksheets, strict=True):
            name = one_line(pair[0].title)
            if pair[0].sheet_state != "visible":
                hidden.append(name)
            elif rows := _filled(rows_of(*pair, f" of {name}" * (len(results.worksheets) > 1))):
                sheets[name] = rows
                if sum(map(len, sheets.values())) > MOST_ROWS:
                    raise _too_large(f"{MOST_ROWS:,} rows")
    return sheets, hidden


def _cell_text(cell: Any, written: object) -> str:
    value = cell.value
    if value is None:  # a formula whose result is empty text has the type of text
        return UNCALCULATED if written is not None and cell.data_type == "n" else ""
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, float):
        value = f"{value:.15g}"
    return spelled(value).replace("_x000D_", "").replace("\r\n", "\n").strip()
