"""A dialog of fields. It stays open, with what was entered, until it is accepted."""

from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.message import Message
from textual.widgets import Checkbox, Input, OptionList, Select, SelectionList, TextArea

from rulesets.core.actions.forms import Field
from tui.dialogs.dialog import Dialog
from tui.dialogs.fields import FieldRow, ParagraphsRow, row_type
from tui.widgets.canvas import Inked
from tui.widgets.key_bar import KeyBar


class FormDialog(Dialog):
    AUTO_FOCUS = ".entry"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "OK", priority=True),
        Binding("tab", "next_field", "Next field"),
        Binding("ctrl+j", "new_line", "New line", key_display="^J"),
        Binding("space", "choose", "Choose"),
        Binding("down", "field_below", show=False, priority=True),
        Binding("up", "field_above", show=False, priority=True),
    ]
    closes_on_a_click_outside = False

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self.answers: dict[str, str] = {}
        """Only the answers that were entered, so that the other fields follow their defaults."""
        self.rows: dict[str, FieldRow] = {}
        self._list, self.key_bar = VerticalScroll(id="fields", can_focus=False), KeyBar()

    def fields(self) -> list[Field]:
        """The fields to show for the current `answers`. It is called again after each change."""
        raise NotImplementedError

    def accept(self) -> None:
        """Do the form's job and close it, or raise a refusal."""
        raise NotImplementedError

    def answers_changed(self) -> None:
        """Called after the player has entered something."""

    def comment(self) -> Inked:
        """What is said under the fields."""
        return self.row.field.about if self.row else "", "muted"

    @property
    def row(self) -> FieldRow | None:
        """The row that has the focus."""
        ancestors = self.focused.ancestors if self.focused else []
        return next((each for each in ancestors if isinstance(each, FieldRow)), None)

    def contents(self) -> ComposeResult:
        self.rows = {field.name: row_type(field)(field) for field in self.fields()}
        with self._list:
            for row in self.rows.values():
                yield row.set_class(len(self.rows) == 1 and isinstance(row, ParagraphsRow), "alone")
        yield from (self.remark, self.key_bar)

    def on_mount(self) -> None:
        self.tell(*self.comment())

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self.tell(*self.comment())
        self.key_bar.repaint()

    @on(Input.Changed)
    @on(TextArea.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    @on(SelectionList.SelectedChanged)
    async def _entered(self, message: Message) -> None:
        row = message.control and message.control.parent
        if isinstance(row, FieldRow) and row.answer != _shown(row.field):
            self.answers[row.field.name] = row.answer
            self.answers_changed()
            await self.update_fields()

    async def update_fields(self) -> None:
        """Show the fields again, since one answer can add, remove or change other fields."""
        self.is_busy, before = True, set(self.rows.values())
        try:
            await self._show_fields(self.fields())
        finally:
            # Tab follows the layout, in which a new row has no place yet.
            self.is_busy = not before.issuperset(self.rows.values())
            if self.is_busy:
                self.call_after_refresh(setattr, self, "is_busy", False)
        self.tell(*self.comment())

    async def _show_fields(self, fields: list[Field]) -> None:
        wanted = {field.name: row_type(field) for field in fields}
        for name, row in list(self.rows.items()):
            if type(row) is not wanted.get(name):
                await self.rows.pop(name).remove()
        for place, field in enumerate(fields):
            if field.name in self.rows:
                self.rows[field.name].show_field(field)
            else:
                row = self.rows[field.name] = row_type(field)(field)
                is_last = place == len(self._list.children)
                await self._list.mount(row, before=None if is_last else place)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry = self.focused
        is_list_open = isinstance(entry, OptionList) and not isinstance(entry, SelectionList)
        match action:
            case "accept":
                return not is_list_open
            case "next_field":
                return len(self.rows) > 1
            case "new_line":
                return isinstance(entry, TextArea)
            case "choose":
                return isinstance(entry, Select | SelectionList | Checkbox)
            case "field_below" | "field_above":
                return not is_list_open and _is_at_edge(entry, action == "field_below")
        return True

    def action_accept(self) -> None:
        self.handle(self.accept)

    def action_next_field(self) -> None:
        self.focus_next()

    def action_field_below(self) -> None:
        self.focus_next()

    def action_field_above(self) -> None:
        self.focus_previous()


def _shown(field: Field) -> str:
    return field.answer or ("no" if field.type == "switch" else "")


def _is_at_edge(entry: object, is_down: bool) -> bool:
    """Whether the cursor is on this entry's first or last row, so an arrow should leave it."""
    if isinstance(entry, TextArea):
        at, lines = entry.cursor_location, entry.navigator
        return (
            lines.is_last_wrapped_line(at) and entry.cursor_at_last_line
            if is_down
            else (lines.is_first_wrapped_line(at) and entry.cursor_at_first_line)
        )
    if isinstance(entry, SelectionList):
        return (entry.highlighted or 0) == (entry.option_count - 1 if is_down else 0)
    return True
