"""A whole screen with a title, a search and a bar of keys."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Input, Static

from rulesets.core.errors import Refusal
from rulesets.core.text import unaccented
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.drawing import Drawing, draw_title
from tui.widgets.entries import LineEntry
from tui.widgets.key_bar import KeyBar
from tui.widgets.screen import AppScreen


class SearchableScreen(AppScreen):
    AUTO_FOCUS = "#list, #page"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "search", "Search", key_display="/"),
        Binding("escape", "back", "Back"),
        Binding("q", "back", show=False),
        Binding("full_stop", "app.command_palette", show=False),
    ]

    def __init__(self, heading: str, subheading: str) -> None:
        super().__init__()
        self.heading, self.subheading, self.progress = heading, subheading, ""
        self.search = ""
        self.search_entry = LineEntry(id="search", placeholder="Search")
        self._remark = Static(id="remark")
        self._remark.display = False

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def reload(self) -> None:
        """Show what there is now for `search`."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Drawing(self._draw_title, id="title")
        with Vertical(id="body"):
            yield from self.body()
        yield from (self._remark, self.search_entry, KeyBar())

    def on_mount(self) -> None:
        self.reload()

    def matches(self, text: str, search: str) -> bool:
        return all(word in unaccented(text) for word in unaccented(search).split())

    def repaint(self) -> None:
        for drawing in self.query(Drawing):
            drawing.repaint()

    def handle(self, handler: Handler) -> None:
        super().handle(handler)
        self.repaint()

    def tell(self, remark: str, ink: str = "good") -> None:
        if remark or self._remark.display:
            self._remark.update(self.inked([(remark, ink)]))
            self._remark.display = bool(remark)

    def refused(self, refusal: Refusal) -> None:
        self.tell(str(refusal), "bold bad")

    def commands(self) -> list[SystemCommand]:
        bindings = [each.binding for each in self.active_bindings.values() if each.node is self]
        return [
            SystemCommand(each.description, "", partial(self.run_action, each.action))
            for each in bindings
            if each.show
        ]

    def action_search(self) -> None:
        self.search_entry.add_class("open").focus()

    def action_back(self) -> None:
        if self.search_entry.has_class("open"):
            self.end_search()
        else:
            self.leave()

    def leave(self) -> None:
        self.close()

    def end_search(self) -> None:
        self.search_entry.remove_class("open").clear()
        self.query_one(self.AUTO_FOCUS).focus()
        if self.search:
            self.search = ""
            self.reload()

    def on_input_changed(self, event: Input.Changed) -> None:
        if self.search != self.search_entry.value:
            self.search = self.search_entry.value
            self.reload()

    def on_input_submitted(self) -> None:
        self.query_one(self.AUTO_FOCUS).focus()

    def _draw_title(self, area: Canvas) -> None:
        draw_title(area, self.heading, self.subheading, self.progress)
