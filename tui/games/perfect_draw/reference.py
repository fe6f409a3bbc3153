"""The searchable reference, which opens with the cursor in its search line."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from rulesets.perfect_draw.sheet.reference import articles
from rulesets.perfect_draw.state.table import Table
from tui.screens.reading import Entry, ReadingScreen, Topic


class ReferenceScreen(ReadingScreen):
    AUTO_FOCUS = "#search"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll('scroll_down')", "Scroll", key_display="↑↓"),
        Binding("up", "scroll('scroll_up')", show=False),
        Binding("pagedown", "scroll('page_down')", show=False),
        Binding("pageup", "scroll('page_up')", show=False),
    ]

    def __init__(self, table: Table) -> None:
        topics = (Topic(each.name, [Entry("", each.text)], each.sort) for each in articles(table))
        super().__init__("Reference", "type to search", topics)
        self.search_entry.add_class("open")
        self.page.can_focus = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "search"

    async def action_scroll(self, action: str) -> None:
        await self.page.run_action(action)

    def action_back(self) -> None:
        if self.search_entry.value:
            self.search_entry.clear()
        else:
            self.leave()
