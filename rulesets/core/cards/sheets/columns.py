"""Finding a sheet's header, and what each of its columns means."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from rulesets.core.cards.box import MOST_COPIES
from rulesets.core.cards.sheets.cells import Column, choices_in, words_of
from rulesets.core.errors import Invalid
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import fold, listed, one_line, quoted

HEADER_WITHIN = 30  # rows that are not blank

NAME = Column(
    "name",
    "Name",
    "name",
    "title, spell name, kartenname, titel, nom, nombre, nome, card, karte, carte, spell, cards",
    most=LONGEST_NAME,
)
COPIES = Column(
    "copies",
    "Copies",
    "number",
    "qty, quantity, count, number of copies, no of copies, of copies, copies in deck, in deck, "
    "amount, anzahl, menge, stuck, quantite, cantidad, quantita",
    most=MOST_COPIES,
)
DECK = Column("deck", "Deck", "name", "deck name", most=LONGEST_NAME)
PICTURE = Column(
    "picture",
    "Picture",
    "name",
    "image, art, artwork, img, illustration, image file, art file, image path, image url, bild",
    most=1_000,
)


def kind_column(choices: Mapping[str, str], headings: str = "") -> Column:
    usual = "type, subtype, type line, spell type, category, typ, kartentyp, kategorie, tipo"
    return Column("kind", "Kind", "choice", f"{usual}, {headings}", choices=choices)


def text_column(most: int) -> Column:
    headings = (
        "rules text, effect text, ability text, rules, effect, effects, ability, abilities, "
        "regeltext, kartentext, effekt, texte, effet, texto, efecto, body, description, desc, "
        "beschreibung"
    )
    return Column("text", "Text", "text", headings, most=most)


class Row(NamedTuple):
    where: str
    """As a message names it: `row 7`."""
    cells: list[str]


class Tab(Struct):
    """A table of cards. Every row has a cell for each heading."""

    name: str
    headings: list[str]
    rows: list[Row]


Assigned = dict[str, Column | None]
"""What each heading means. None is a column that is not used."""


@lru_cache(maxsize=1024)
def _key(heading: str) -> str:
    """`Card Name`, `card_name` and `Name (required)` are one heading. So are `Effect 1` and 2."""
    words = "".join(words_of(heading[:100]))
    return re.sub(r"^card(?!s?$)|(\d+|required|optional)$", "", words)


class _Ranks:
    """The column that a heading means, and how surely: 0 is the surest."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self._by_key = {
            _key(heading): (rank, column)
            for column in columns
            for rank, heading in enumerate([column.label, *column.headings.split(",")])
            if heading.strip()
        }

    def of(self, heading: str) -> tuple[int, Column] | None:
        """`Time (turns)` is the time, but `Text (flavour)` may not be the text."""
        if found := self._by_key.get(_key(heading)):
            return found
        found = self._by_key.get(_key(heading.partition("(")[0]))
        return found if found and found[1].type != "text" else None


def header_in(rows: Sequence[Row], columns: Sequence[Column]) -> tuple[int, int]:
    """Its place among rows that are not blank, and how many of its headings are known.

    Where none is known, it is the first of the fullest rows.
    """
    ranks = _Ranks(columns)

    def known(row: Row) -> int:
        fields = {found[1].field for cell in row.cells if cell and (found := ranks.of(cell))}
        return len(fields) if len(fields) > 1 or NAME.field in fields else 0

    scores = [(known(row), sum(map(bool, row.cells))) for row in rows[:HEADER_WITHIN]]
    best = max(scores, default=(0, 0))
    return scores.index(best) if scores else 0, best[0]


def tab_of(name: str, header: Row, rows: Sequence[Row]) -> Tab:
    """Columns with nothing in them are left out, and each of the rest has a name of its own."""
    filled = {n for row in (header, *rows) for n, cell in enumerate(row.cells) if cell}
    places, headings = sorted(filled), dict[str, str]()

    def cells(row: Row) -> list[str]:
        return [row.cells[n] if n < len(row.cells) else "" for n in places]

    for place, cell in zip(places, cells(header), strict=True):
        heading = one_line(cell) or f"column {place + 1}"
        heading += f" (column {place + 1})" * (fold(heading) in headings)
        headings[fold(heading)] = heading
    kept = [Row(row.where, cells(row)) for row in rows]
    return Tab(name, list(headings.values()), [row for row in kept if row.cells != cells(header)])


def assigned(tab: Tab, columns: Sequence[Column], chosen: Mapping[str, str]) -> Assigned:
    """`chosen` gives a field, or nothing, for any heading. The others go by their names."""
    ranks, by_field = _Ranks(columns), {each.field: each for each in columns}
    chosen = {fold(heading): field for heading, field in chosen.items()}
    fixed = {h: by_field.get(chosen[fold(h)]) for h in tab.headings if fold(h) in chosen}
    named = {h: rank for h in tab.headings if h not in fixed and (rank := ranks.of(h))}
    found: Assigned = dict.fromkeys(tab.headings)
    for heading, (place, column) in named.items():
        is_surest = place == min(other for other, its in named.values() if its is column)
        if (is_surest or column.field == "kind") and column not in fixed.values():
            found[heading] = column
    found |= fixed
    if by_field["kind"] not in found.values():
        free = [h for h in tab.headings if h not in fixed and found[h] in (None, PICTURE)]
        kinds = [h for h in free if _holds_only(tab, h, by_field["kind"])]
        found |= dict.fromkeys(kinds[:1], by_field["kind"])
    return found


def _holds_only(tab: Tab, heading: str, column: Column) -> bool:
    place = tab.headings.index(heading)
    cells = {row.cells[place] for row in tab.rows} - {""}
    return bool(cells) and all(" ".join(words_of(cell)) in column.choices for cell in cells)


def field_called(word: str, columns: Sequence[Column]) -> str:
    """For a field that somebody has typed. Nothing means that the column is not used."""
    if not word.strip():
        return ""
    if found := _Ranks(columns).of(word):
        return found[1].field
    known = listed((each.label.lower() for each in columns), "or")
    raise Invalid(f"A card has no {quoted(one_line(word))}. A column can be its {known}.")


def kind_named(text: str, column: Column) -> str:
    """The kind that a tab or a heading among the rows is called after, as in `Wards (4)`."""
    words = [each for each in words_of(text) if not each.isdecimal() and each != "cards"]
    found = choices_in(column, text) if len(words) == 1 else set()
    return found.pop() if found else ""
