"""A list to scroll and search, which reads only as far as it has to show."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

from rulesets.core.errors import Refusal
from rulesets.core.text import unaccented
from tui.widgets.canvas import Canvas, Line, wrap
from tui.widgets.keys import Key, draw_keys
from tui.widgets.overlays import Question
from tui.widgets.surface import Surface, draw_title

T = TypeVar("T")

_SLICE = 0.03  # seconds of searching between paints
_FIRST_PAGE = 100  # items, read whatever the time


class Browser(Surface, Generic[T]):
    heading = ""
    subheading = ""
    nothing = "Nothing here."
    selects = True
    """False for a page that is only read: the arrows then scroll it."""

    def __init__(self) -> None:
        self.search = self.remark = ""
        self.is_trouble = False
        self.items: list[T] = []
        self.index = self._top = self._looked_at = 0
        self._unread: Iterator[T] | None = iter(())
        self._is_stale, self._is_searching, self._page = True, False, 1

    def source(self) -> Iterable[T]:
        raise NotImplementedError

    def lines(self, index: int, width: int) -> Sequence[Line]:
        raise NotImplementedError

    def words(self, item: T) -> str:
        """What a search looks through."""
        raise NotImplementedError

    def own_keys(self) -> Sequence[Key]:
        return ()

    def draw_body(self, area: Canvas) -> None:
        self.draw_list(area)

    @property
    def chosen(self) -> T | None:
        return self.items[self.index] if self.index < len(self.items) else None

    def reload(self) -> None:
        self._is_stale = True

    def tell(self, remark: str) -> None:
        self.remark, self.is_trouble = remark, False

    def refused(self, refusal: Refusal) -> None:
        self.remark, self.is_trouble = str(refusal), True

    def before_input(self) -> None:
        super().before_input()
        self.remark = ""

    def back(self) -> None:
        if self.search:
            self._filter("")
        else:
            self.close()

    def live_keys(self) -> Sequence[Key]:
        return [*self.own_keys(), *self.closing_keys(), Key("q", "Back", self.back)]

    def closing_keys(self) -> Sequence[Key]:
        return [Key("/", "Search", self._ask), Key("escape", "Back", self.back)]

    def press(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "pageup": -self._page, "pagedown": self._page}
        if key in steps:
            self._read(self.index + steps[key] + 1)
            self.index = max(0, min(self.index + steps[key], len(self.items) - 1))
        elif key in ("home", "end"):
            self._read(0 if key == "home" else 2**31)
            self.index = 0 if key == "home" else max(0, len(self.items) - 1)
        else:
            super().press(key)

    def draw(self, screen: Canvas) -> None:
        self._read(self.index + screen.height)
        corner = f"search: {self.search}" if self.search else ""
        if self._is_searching:
            corner += f" ({self._looked_at:,} read…)"
        draw_title(screen, self.heading, self.subheading, corner)
        remark = wrap(self.remark, screen.width - 2)[:8] if self.remark else ()
        foot = screen.height - 2 - len(remark)
        self.draw_body(screen.area(1, 1, screen.width - 2, foot - 1))
        for y, line in enumerate(remark, foot):
            screen.put(1, y, line, "bold bad" if self.is_trouble else "good")
        keys = screen.area(1, screen.height - 2, screen.width - 2)
        draw_keys(keys, self.own_keys(), self.closing_keys())

    def draw_list(self, area: Canvas) -> None:
        if not self.items:
            empty = "Nothing matches." if self.search else self.nothing
            area.inset(2, 1).paragraph(0, "" if self._is_searching else empty, "muted")
            return
        width = area.width - 2 * self.selects
        self._scroll(area.height, width)
        y = 0
        for index in range(self._top, len(self.items)):
            if y >= area.height:
                area.line(area.height - 1, ("↓", "bold accent"), align="right")
                break
            lines = self.lines(index, width - 1)[: area.height - y]
            area.area(0, y, None, len(lines)).on_click(partial(self._clicked, index))
            for line in lines:
                if self.selects and index == self.index:
                    area.put(0, y, "▌", "accent")
                area.line(y, *line, x=area.width - width)
                y += 1
            self._page = max(1, index - self._top)

    def _scroll(self, height: int, width: int) -> None:
        def first_that_fits(last: int) -> int:
            used = 0
            for index in range(last, -1, -1):
                used += len(self.lines(index, width - 1))
                if used > height:
                    return min(last, index + 1)
            return 0

        self.index = min(self.index, len(self.items) - 1)
        if self.selects:
            self._top = max(min(self._top, self.index), first_that_fits(self.index))
        else:
            last_top = len(self.items) if self._unread else first_that_fits(len(self.items) - 1)
            self._top = self.index = min(self.index, last_top)

    def _clicked(self, index: int) -> None:
        if self.selects and index == self.index:
            self.press("enter")
        elif self.selects:
            self.index = index

    def _ask(self) -> None:
        self.open_overlay(Question("Search", self._filter, self.search, self._filter))

    def _filter(self, search: str) -> None:
        if search != self.search:
            self.search, self.index = search, 0
            self.reload()

    def _read(self, wanted: int) -> None:
        """Reads for one slice of time, and carries on after the next paint if it has to."""
        terms, deadline = unaccented(self.search).split(), perf_counter() + _SLICE
        try:
            if self._is_stale:
                self._is_stale, self.items, self._top, self._looked_at = False, [], 0, 0
                self._unread = iter(self.source())
            while self._unread and len(self.items) < wanted:
                if self._looked_at > _FIRST_PAGE and perf_counter() > deadline:
                    self._carry_on()
                    return
                item = next(self._unread)
                self._looked_at += 1
                if not terms or all(term in unaccented(self.words(item)) for term in terms):
                    self.items.append(item)
        except StopIteration:
            self._unread = None
        except Refusal as refusal:
            self._unread = None
            self.refused(refusal)
        self._is_searching = False

    def _carry_on(self) -> None:
        def resume() -> None:
            self._is_searching = False
            self.stage.repaint()

        if not self._is_searching:
            self._is_searching = True
            self.stage.set_timer(0.001, resume)


class Entry(NamedTuple):
    """A paragraph of a page. With no text, its term is a heading."""

    term: str
    text: str = ""


class TextScreen(Browser[Entry]):
    """Something to read and search: help, a long answer, a reference."""

    selects = False

    def __init__(self, heading: str, subheading: str, entries: Iterable[Entry]) -> None:
        super().__init__()
        self.heading, self.subheading, self._entries = heading, subheading, list(entries)

    def press(self, key: str) -> None:
        super().press("escape" if key == "enter" else key)

    def source(self) -> Iterator[Entry]:
        for entry in self._entries:  # in pieces, since scrolling goes an entry at a time
            pieces = wrap(entry.text, 700)
            yield Entry(entry.term, pieces[0])
            yield from (Entry("", piece) for piece in pieces[1:] if piece)

    def words(self, item: Entry) -> str:
        return f"{item.term} {item.text}"

    def lines(self, index: int, width: int) -> Sequence[Line]:
        term, text = self.items[index]
        width = min(width, 110)
        if not text:
            return ([[]] if index else []) + [[(term, "bold underline")]]
        indent = 0 if not term else 2 if term == "•" else 14
        body = wrap(text, width - indent)
        rest = [[" " * indent, line] for line in body]
        if len(term) < indent or not term:
            return [[(term.ljust(indent), "bold accent"), body[0]], *rest[1:]]
        return [*([(line, "bold accent")] for line in wrap(term, width)), *rest]
