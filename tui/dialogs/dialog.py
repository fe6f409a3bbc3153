"""A box over a screen."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from rulesets.core.errors import Refusal
from rulesets.core.text import one_line
from tui.widgets.screen import AppScreen


class Dialog(ModalScreen[None], AppScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Cancel"),
        Binding("ctrl+c", "app.quit", show=False),
    ]
    closes_on_a_click_outside = True

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading, self.remark = heading, Static(id="remark")
        self._said = Content()

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(one_line(self.heading))
            yield from self.contents()

    def tell(self, text: str, ink: str = "muted") -> None:
        said = self.inked([(text, ink)])
        if not said.is_same(self._said):
            self._said = said
            self.remark.update(said, layout=False)  # its height is fixed

    def refused(self, refusal: Refusal) -> None:
        self.tell(f"✗ {refusal}", "bold bad")

    def action_back(self) -> None:
        self.close()

    def on_click(self, event: events.Click) -> None:
        is_inside = self.query_one("#box").region.contains_point(event.screen_offset)
        if self.closes_on_a_click_outside and not is_inside:
            self.action_back()
