"""Something to read and search: help, a long answer, a reference."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui.screens.searchable import SearchableScreen
from tui.widgets.canvas import Line, width_of, wrap

_WIDEST = 110
_TERM_WIDTH = 14


class Entry(NamedTuple):
    """A paragraph. Its term is a key, a typed line, a bullet or nothing."""

    term: str
    text: str


class Topic(NamedTuple):
    """A titled group of entries. A search shows all of it or none, unless it `is_list`."""

    title: str
    entries: list[Entry]
    note: str = ""
    is_list: bool = False
    """The entries are independent, so a search shows only those found, unless the title matches."""

    @property
    def words(self) -> str:
        return " ".join([self.title, self.note, *(f"{e.term} {e.text}" for e in self.entries)])


class ReadingScreen(SearchableScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", show=False)]

    def __init__(self, heading: str, subheading: str, topics: Iterable[Topic]) -> None:
        super().__init__(heading, subheading)
        self._topics = [each for each in topics if each.entries]
        self._text = Static()
        self.page = VerticalScroll(self._text, id="page")

    def body(self) -> ComposeResult:
        yield self.page

    def on_screen_resize(self) -> None:
        self.reload()

    def reload(self) -> None:
        found = [topic for topic in map(self._found_in, self._topics) if topic.entries]
        found.sort(key=lambda each: not self.matches(each.title, self.search))
        lines = [line for topic in found for line in self._lines(topic)]
        self._text.update(self.inked(*lines or [[], [("Nothing matches.", "muted")]]))
        self.page.scroll_home(animate=False)

    def _found_in(self, topic: Topic) -> Topic:
        if topic.is_list and not self.matches(topic.title, self.search):
            return topic._replace(entries=list(filter(self._is_found, topic.entries)))
        return topic if self.matches(topic.words, self.search) else topic._replace(entries=[])

    def _is_found(self, entry: Entry) -> bool:
        return self.matches(f"{entry.term} {entry.text}", self.search)

    def _lines(self, topic: Topic) -> Iterator[Line]:
        yield []
        if topic.title:
            yield [(topic.title, "bold underline"), (f"  {topic.note}", "muted")]
        width = min(self.app.size.width - 4, _WIDEST)
        for term, text in topic.entries:
            is_found = self.search.strip() and self._is_found(Entry(term, text))
            ink = "bold" if is_found else ""
            indent = 0 if not term else 2 if term == "•" else _TERM_WIDTH
            if width_of(term) >= indent > 0:
                yield from ([(line, "bold accent")] for line in wrap(term, width))
                term = ""
            for line in wrap(text, width - indent):
                yield [(term + " " * (indent - width_of(term)), "bold accent"), (line, ink)]
                term = ""
