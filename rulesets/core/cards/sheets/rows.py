"""A sheet's rows as cards, and cards as rows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rulesets.core.cards.sheets.cells import Column, choices_in, read_cell, words_of, written_cell
from rulesets.core.cards.sheets.columns import (
    COPIES,
    DECK,
    NAME,
    PICTURE,
    Assigned,
    Row,
    Tab,
    assigned,
    kind_named,
)
from rulesets.core.cards.sheets.store import Batch, CardStore, Entry, Values, for_each, some
from rulesets.core.errors import Invalid
from rulesets.core.text import fold, listed, one_line, quoted
from rulesets.core.view import Cell

_OF_A_LIST = (NAME, COPIES, DECK, PICTURE, None)
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum|summe|gesamt)( cards)?")


def read_tabs(
    tabs: Sequence[Tab], columns: Sequence[Column], chosen: Mapping[str, str], name: str
) -> Batch:
    """Each of several tabs is a deck, unless it is called after a kind of card."""
    batch, unused, skipped = Batch(name, []), list[str](), list[str]()
    kind = next(each for each in columns if each.field == "kind")
    for tab in tabs:
        meanings = assigned(tab, columns, chosen)
        _need_clear(meanings)
        unused += [heading for heading, column in meanings.items() if column is None]
        cards, kinds = list[Row](), dict[str, str]()
        current = kind_named(tab.name, kind)
        deck = one_line(tab.name) if len(tabs) > 1 and not current else ""
        for row in tab.rows:
            if label := _other_than_a_card(row, meanings, kind):
                current = kind_named(label, kind) or kind_named(tab.name, kind)
                skipped.append(f"{row.where} ({quoted(one_line(label))})")
            else:
                cards.append(row)
                kinds[row.where] = current
        for entry in for_each(cards, partial(_entry, meanings, columns)):
            entry.deck = entry.deck or deck
            if kinds[entry.where] and not entry.values.get("kind") and not entry.is_name_only:
                entry.values["kind"] = kinds[entry.where]
            batch.entries.append(entry)
    if not batch.entries:
        raise Invalid("There are no cards under its header.")
    batch.remarks += [f"Columns not used: {some(map(quoted, unused))}."] if unused else []
    batch.remarks += [f"Not read as cards: {some(skipped)}."] if skipped else []
    return batch


def _need_clear(meanings: Assigned) -> None:
    if NAME not in meanings.values():
        headings = some(map(quoted, meanings))
        raise Invalid(f"Which column has the cards' names? Its header reads {headings}.", "column")
    for column in filter(None, meanings.values()):
        rivals = [quoted(heading) for heading, its in meanings.items() if its is column]
        if len(rivals) > 1 and column.type != "text" and column.field != "kind":
            raise Invalid(f"Which column is the {column.field}: {listed(rivals, 'or')}?", "column")


def _other_than_a_card(row: Row, meanings: Assigned, kind: Column) -> str:
    """The words of a row that is a heading, a note or a total."""
    columns = list(meanings.values())
    filled = [(cell, column) for cell, column in zip(row.cells, columns, strict=True) if cell]
    first, column = filled[0]
    if first.startswith(("# ", "//")) and row.cells[0]:
        return first
    if len(filled) == 1 and (row.cells[0] or column is NAME):
        is_list_of_names = column is NAME and all(c in _OF_A_LIST for c in columns)
        return "" if is_list_of_names and not kind_named(first, kind) else first
    words = [cell for cell, _ in filled if not re.fullmatch(r"[-\d.,]+", cell)]
    is_total = len(words) == 1 and _TOTAL.fullmatch(" ".join(words_of(words[0])))
    is_only_a_sum = len(filled) == 1 and column is COPIES
    return words[0] if is_total else first if is_only_a_sum else ""


def _entry(meanings: Assigned, columns: Sequence[Column], row: Row) -> Entry:
    cells: dict[str, list[tuple[str, str]]] = {}
    for (heading, column), cell in zip(meanings.items(), row.cells, strict=True):
        if column:
            cells.setdefault(column.field, []).append((heading, cell))
    values: Values = {c.field: _value(c, cells[c.field]) for c in columns if c.field in cells}
    kind = " ".join(cell for _, cell in cells.get("kind", ()))
    for column in columns:  # as in `Weak Warrior`, or `Attack (Instant)`
        if column.choices and not values.get(column.field) and (found := choices_in(column, kind)):
            values[column.field] = column.type == "switch" or min(found)
    name, copies = str(values.pop("name") or ""), values.pop("copies", None)
    if not fold(name):
        raise Invalid("it has no name")
    deck, picture = (str(values.pop(field, "") or "") for field in ("deck", "picture"))
    count = 1 if copies is None else int(copies)
    return Entry(name, count, values, deck=deck, where=row.where, picture=picture)


def _value(column: Column, cells: list[tuple[str, str]]) -> Cell:
    """Several columns of text are its lines. Several of kinds have one kind between them."""
    try:
        if column.type == "text":
            lines = (read_cell(column, cell) for _, cell in cells)
            value: Cell = "\n".join(str(each) for each in lines if each) or None
        else:
            value = read_cell(column, " ".join(cell for _, cell in cells if cell))
        if isinstance(value, str) and 0 < column.most < len(value):
            raise Invalid(f"has {len(value):,} characters, and the limit is {column.most:,}")
    except Invalid as fault:
        raise Invalid(f"{listed(heading for heading, _ in cells)} {fault}") from None
    return value


def written_rows(store: CardStore[Any], table: Any, batch: Batch) -> Iterator[list[str]]:
    """A header, and a row for each card."""
    rows: list[Values] = [
        Values(name=each.name, copies=each.copies, deck=batch.name)
        | dict(store.values(table, each.card) if each.card else {})
        for each in batch.entries
    ]
    columns = [each for each in store.columns if each.field in store.exported]
    yield [each.label for each in columns]
    yield from ([written_cell(row.get(each.field)) for each in columns] for row in rows)
