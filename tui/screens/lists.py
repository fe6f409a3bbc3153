"""A screen with a list to scroll and search, which reads only as far as it has to show."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.widgets import OptionList
from textual.worker import get_current_worker

from rulesets.core.errors import Refusal
from tui.screens.searchable import SearchableScreen
from tui.widgets.canvas import Line

T = TypeVar("T")

_AT_ONCE = 200
"""Items looked at before the rest of a search is left to a worker."""


class Rows(OptionList):
    """A first click picks a row, and a second chooses it."""

    async def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if clicked is not None and clicked != self.highlighted:
            event.prevent_default()
            self.highlighted = clicked


class ListScreen(SearchableScreen, Generic[T]):
    nothing = "Nothing here."

    def __init__(self, heading: str, subheading: str) -> None:
        super().__init__(heading, subheading)
        self.items: list[T] = []
        self.rows = Rows(id="list")
        self._unread: Iterator[T] | None = None
        self._is_searching, self._listed_for = False, ""

    def source(self) -> Iterable[T]:
        raise NotImplementedError

    def lines(self, index: int, width: int) -> Sequence[Line]:
        raise NotImplementedError

    def words(self, item: T) -> str:
        """What a search looks through."""
        raise NotImplementedError

    def choose(self, item: T) -> None:
        """Called on Enter, or on a second click."""
        raise NotImplementedError

    @property
    def chosen(self) -> T | None:
        index = self.rows.highlighted
        return self.items[index] if index is not None and index < len(self.items) else None

    def body(self) -> ComposeResult:
        yield self.rows

    def on_mount(self) -> None:
        self.watch(self.rows, "scroll_y", self._read_on_if_near_the_end, init=False)

    def on_screen_resize(self) -> None:
        self.reload()

    def reload(self, index: int | None = None) -> None:
        """Read the list again, keeping the cursor's place unless the search has changed."""
        if index is None:
            index = self.rows.highlighted or 0 if self.search == self._listed_for else 0
        self.workers.cancel_node(self)
        self._listed_for, self._is_searching, self.items = self.search, False, []
        self.rows.clear_options()
        self._unread = iter(())
        self.handle(partial(self._start, index))

    def _start(self, index: int) -> None:
        self._unread = iter(self.source())
        self._read(index + self.app.size.height)
        self.rows.highlighted = min(index, len(self.items) - 1) if self.items else None

    def _read(self, wanted: int) -> None:
        if self._unread is None or self._is_searching:
            return
        found, unread = [], self._unread
        try:
            for looked_at, item in enumerate(unread):
                if not self.search or self.matches(self.words(item), self.search):
                    found.append(item)
                if len(found) >= wanted:
                    return
                if self.search and looked_at > _AT_ONCE:
                    self._is_searching = True
                    self.run_worker(partial(self._search, unread, self.search, wanted), thread=True)
                    return
            self._unread = None
        finally:
            self._add(found)

    def _search(self, unread: Iterator[T], search: str, wanted: int) -> None:
        """Search the rest of the items. This runs in a thread."""
        worker = get_current_worker()

        def report(found: list[T], progress: str, fault: Refusal | None = None) -> None:
            if not worker.is_cancelled:
                self.progress, self._is_searching = progress, bool(progress)
                self._unread = self._unread if progress or not wanted else None
                self._add(found)
                if fault:
                    self.refused(fault)

        try:
            for looked_at, item in enumerate(unread, _AT_ONCE):
                is_match = self.matches(self.words(item), search)
                wanted -= is_match
                if is_match or looked_at % 1000 == 0:
                    self.call_later(report, [item] * is_match, f"{looked_at:,} read…")
                if worker.is_cancelled or not wanted:
                    break
        except Refusal as fault:
            self.call_later(report, [], "", fault)
        else:
            self.call_later(report, [], "")

    def _add(self, found: list[T]) -> None:
        start, width = len(self.items), self.list_width()
        self.items += found
        self.rows.add_options(
            self.inked(*self.lines(n, width)) for n in range(start, len(self.items))
        )
        if self.items and self.rows.highlighted is None:
            self.rows.highlighted = 0
        self.progress = self.progress if self._is_searching else ""
        if not self.items and not self._is_searching:
            self.show_nothing("Nothing matches." if self.search else self.nothing)
        self.repaint()

    def list_width(self) -> int:
        return self.app.size.width - 3

    def show_nothing(self, words: str) -> None:
        self.tell(words, "muted")

    def _read_on_if_near_the_end(self) -> None:
        rows, page = self.rows, self.app.size.height
        is_near = (rows.highlighted or 0) + 3 > len(
            self.items
        ) or rows.max_scroll_y - rows.scroll_y < 3
        if is_near:
            self.handle(partial(self._read, 2 * page))

    def on_key(self, event: events.Key) -> None:
        self.tell("")
        if self.search_entry.has_focus and event.key in ("up", "down"):
            self.rows.focus()
        elif event.key == "end" and self.rows.has_focus:
            self.handle(partial(self._read, 5000))

    def on_option_list_option_highlighted(self) -> None:
        self._read_on_if_near_the_end()
        self.repaint()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.handle(partial(self.choose, self.items[event.option_index]))
