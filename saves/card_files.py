"""Reading the cards in a spreadsheet, a deck list or a `save.perf`, from a file or pasted."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rulesets.core.cards.sheets.columns import Assigned, Tab, assigned, field_called
from rulesets.core.cards.sheets.plain_lists import read_list
from rulesets.core.cards.sheets.rows import read_tabs
from rulesets.core.cards.sheets.store import Batch, CardStore, Entry, for_each, need_store, some
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import clean, fold, one_line, quoted
from saves import files, perf_files, pictures, spreadsheets, toml_files

LARGEST_TEXT = 8 * files.MEBIBYTE
_ADVICE = " Say so with --column HEADING=FIELD, such as --column Spell=name, or use the app."


def is_pasted_table(game: AnyGame, text: str) -> bool:
    """Whether text is cells copied from a spreadsheet, which have tabs between them."""
    is_short = len(text) <= LARGEST_TEXT
    return is_short and "\t" in text and spreadsheets.has_header(text, need_store(game).columns)


class CardFile:
    """A source of cards. It is read once, and its columns can then be reassigned."""

    def __init__(self, store: CardStore[Any], source: Path | str) -> None:
        self.store, self.path = store, source if isinstance(source, Path) else None
        self.tabs: list[Tab] = []
        """Empty for a plain list."""
        self.pictures: dict[str, bytes] = {}
        """The cards' pictures by name, scaled and ready to save."""
        self._text, self._other_tabs = "", list[str]()
        self._embedded: dict[str, bytes] = {}
        self._names: dict[str, str] = {}
        with self.naming():
            self._read(source)

    def _read(self, source: Path | str) -> None:
        columns, suffix = self.store.columns, self.path.suffix.lower() if self.path else ""
        if self.path and suffix == ".xlsx":
            data = files.read_bytes(self.path, spreadsheets.LARGEST_WORKBOOK)
            self.tabs, self._other_tabs = spreadsheets.read_workbook(data, columns)
        elif self.path and suffix == ".perf":
            text = toml_files.read_text(self.path, perf_files.LARGEST)
            tab, self._embedded = perf_files.read_perf(text)
            self.tabs = [tab]
        else:
            text = toml_files.read_text(self.path, LARGEST_TEXT) if self.path else str(source)
            if len(text) > LARGEST_TEXT:
                raise Invalid(
                    f"That is too long: the limit is {LARGEST_TEXT // files.MEBIBYTE} MiB."
                )
            if "\0" in text:
                raise Invalid("It is not UTF-8 text. Save it as UTF-8.")
            if suffix in (".csv", ".tsv") or spreadsheets.has_header(text, columns):
                self.tabs = [spreadsheets.read_csv(text, columns)]
            elif text.count("\n") > spreadsheets.MOST_ROWS:
                raise Invalid(f"It is too long: the limit is {spreadsheets.MOST_ROWS:,} lines.")
            else:
                self._text = text

    @contextmanager
    def naming(self) -> Iterator[None]:
        """Put the file's name at the start of any refusal."""
        try:
            yield
        except Forbidden:
            raise
        except Invalid as fault:
            start = f"Nothing was imported from {clean(self.path.name)}. " if self.path else ""
            raise Invalid(f"{start}{fault}{_ADVICE * (fault.ask == 'column')}") from None

    @property
    def name(self) -> str:
        """The file's name without what a download adds, as in `Heron - Sheet1 (2).csv`."""
        stem = self.path.stem if self.path else ""
        return one_line(re.sub(r"( - Sheet\d+)?( ?\(\d+\))?$", "", stem))[:LONGEST_NAME].strip()

    def meanings(self, chosen: Mapping[str, str]) -> Assigned:
        """The column that each heading means, across all tabs."""
        columns = self.store.columns
        return {h: c for tab in self.tabs for h, c in assigned(tab, columns, chosen).items()}

    def fields_chosen(self, typed: Iterable[str]) -> dict[str, str]:
        """The field chosen for each heading, read from `HEADING=FIELD` options."""
        headings, chosen = {fold(each): each for each in self.meanings({})}, {}
        for each in typed:
            heading, equals, field = each.rpartition("=")
            if not equals or fold(heading) not in headings:
                there = some(map(quoted, headings.values())) or "none"
                raise Invalid(
                    f"{quoted(one_line(each))} should be a heading, = and a field. "
                    f"The headings are: {there}."
                )
            chosen[heading] = field_called(field, self.store.columns)
        return chosen

    def batch(self, known_names: Iterable[str], chosen: Mapping[str, str]) -> Batch:
        name = self.name if fold(self.name) else ""
        if self.tabs:
            batch = read_tabs(self.tabs, self.store.columns, chosen, name)
        else:
            batch = read_list(self._text, name, known_names)
        batch.name = batch.name if fold(batch.name) else "Imported deck"
        if self._other_tabs:
            batch.remarks.append(f"Tabs not used: {some(map(quoted, self._other_tabs))}.")
        pictured = [each for each in batch.entries if each.picture]
        names = for_each(pictured, self._picture)
        if lost := [quoted(e.picture) for e, name in zip(pictured, names, strict=True) if not name]:
            batch.remarks.append(f"Pictures that are not in the sheet's folder: {some(lost)}.")
        for entry, picture in zip(pictured, names, strict=True):
            entry.picture = picture
        return batch

    def _picture(self, entry: Entry) -> str:
        cell = entry.picture
        if cell not in self._names:
            data = self._embedded[cell] if cell in self._embedded else self._beside(cell)
            picture = b"" if data is None else pictures.scaled(data, cell)
            self._names[cell] = pictures.name_of(picture) if picture else ""
            self.pictures |= {self._names[cell]: picture} if picture else {}
        return self._names[cell]

    def _beside(self, cell: str) -> bytes | None:
        """Read a picture, but only from the sheet's folder: the sheet may be someone else's."""
        relative = Path(cell.replace("\\", "/"))
        if not self.path or relative.anchor or relative.suffix.lower() not in pictures.SUFFIXES:
            return None
        try:
            folder = self.path.parent.resolve()
            path = (folder / relative).resolve()
            is_there = path.is_relative_to(folder) and path.is_file()
        except (OSError, RuntimeError):
            return None
        return files.read_bytes(path, pictures.LARGEST_FILE) if is_there else None
