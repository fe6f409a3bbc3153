"""A row of a form for each type of field in the form model."""

from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Checkbox, Label, Select, SelectionList, TextArea

from rulesets.core.actions.forms import Field, FieldChoice
from rulesets.core.text import clean, fold, one_line, unaccented
from tui.widgets.entries import LineEntry


class FieldRow(Widget):
    entry: Widget

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field, self._label = field, Label(Content(one_line(field.label)))
        self.entry = self._new_entry()
        self.entry.add_class("entry")

    @property
    def answer(self) -> str:
        raise NotImplementedError

    def _new_entry(self) -> Widget:
        raise NotImplementedError

    def _fill(self, were: list[FieldChoice]) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from (self._label, self.entry)

    def show_field(self, field: Field) -> None:
        old, self.field = self.field, field
        if field.label != old.label:
            self._label.update(Content(one_line(field.label)))
        if field.answer != self.answer or field.choices != old.choices:
            self._fill(old.choices)


class LineRow(FieldRow):
    entry: LineEntry

    @property
    def answer(self) -> str:
        return self.entry.value

    def _new_entry(self) -> LineEntry:
        field = self.field
        return LineEntry(
            field.answer,
            placeholder=self._placeholder(),
            select_on_focus=field.type == "number",  # so that typing replaces the default
            suggester=self._suggester(),
        )

    def show_field(self, field: Field) -> None:
        super().show_field(field)
        self.entry.placeholder = self._placeholder()

    def _placeholder(self) -> str:
        field = self.field
        hints = [f"{field.least} to {field.most}"] if field.type == "number" else []
        hints += [field.example] if field.example else []
        hints += [] if field.is_required else ["optional"]
        return ", ".join(hints)

    def _suggester(self) -> SuggestFromList:
        return SuggestFromList([each.answer for each in self.field.choices], case_sensitive=False)

    def _fill(self, were: list[FieldChoice]) -> None:
        self.entry.value, self.entry.suggester = self.field.answer, self._suggester()


class Paragraphs(TextArea):
    """A text area in which Enter accepts the form, as in any other field."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+j,shift+enter,alt+enter", "new_line", show=False),
        Binding("alt+left,alt+b", "cursor_word_left", show=False),
        Binding("alt+right,alt+f", "cursor_word_right", show=False),
    ]

    def action_new_line(self) -> None:
        self.replace("\n", *self.selection, maintain_selection_offset=False)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.text = clean(event.text.replace("\r\n", "\n").replace("\r", "\n"))


class ParagraphsRow(FieldRow):
    entry: Paragraphs

    @property
    def answer(self) -> str:
        return self.entry.text

    def _new_entry(self) -> Paragraphs:
        entry = Paragraphs(self.field.answer, compact=True, highlight_cursor_line=False)
        entry.cursor_blink = False
        return entry

    def on_mount(self) -> None:
        self.entry.move_cursor(self.entry.document.end)

    def _fill(self, were: list[FieldChoice]) -> None:
        if self.answer != self.field.answer:
            self.entry.text = self.field.answer
            self.on_mount()


class SwitchRow(FieldRow):
    entry: Checkbox

    @property
    def answer(self) -> str:
        return "yes" if self.entry.value else "no"

    def _new_entry(self) -> Checkbox:
        return Checkbox(self.field.answer or "no", self.field.answer == "yes", compact=True)

    def _fill(self, were: list[FieldChoice]) -> None:
        self.entry.value = self.field.answer == "yes"

    def on_checkbox_changed(self) -> None:
        self.entry.label = self.answer

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right", "y", "n"):
            self.entry.value = {"y": True, "n": False}.get(event.key, not self.entry.value)


class ChoiceRow(FieldRow):
    """Space opens the list. Without it, ← and → step through the choices, and typing finds one."""

    entry: Select[str]
    _typed = ""

    @property
    def answer(self) -> str:
        return self.entry.selection or "" if self.entry.is_mounted else self.field.answer

    @property
    def _choices(self) -> list[FieldChoice]:
        is_blank = not (self.field.is_required and self.field.answer)
        return [*([FieldChoice("", "–")] if is_blank else []), *self.field.choices]

    def _options(self) -> list[tuple[Text, str]]:
        return [(_labelled(each), each.answer) for each in self._choices]

    def _new_entry(self) -> Select[str]:
        return Select(self._options(), value=self.field.answer, allow_blank=False, compact=True)

    def _fill(self, were: list[FieldChoice]) -> None:
        with self.entry.prevent(Select.Changed):
            self.entry.set_options(self._options())
            self.entry.value = self.field.answer
            self.entry.mutate_reactive(Select.value)  # type: ignore[misc]  # its label may have changed

    def on_key(self, event: events.Key) -> None:
        answers = [each.answer for each in self._choices]
        if self.entry.expanded or self.answer not in answers:
            return
        if event.key in ("left", "right"):
            step = 1 if event.key == "right" else -1
            self.entry.value = answers[(answers.index(self.answer) + step) % len(answers)]
        if event.character and event.is_printable and (self._typed or event.key != "space"):
            event.stop()
            self._find(self._typed + event.character) or self._find(event.character)
        else:
            self._typed = ""

    def _find(self, typed: str) -> bool:
        places = [
            (at, fold(typed) not in fold(each.label), place)
            for place, each in enumerate(self._choices)
            if (at := unaccented(each.label).find(unaccented(typed))) >= 0
        ]
        if places:
            self._typed, self.entry.value = typed, self._choices[min(places)[2]].answer
        return bool(places)


class ChoicesRow(FieldRow):
    entry: SelectionList[str]

    @property
    def answer(self) -> str:
        return ",".join(self.entry.selected)

    def _options(self) -> list[Any]:
        given = f",{self.field.answer},"
        return [
            (Content.from_rich_text(_labelled(each)), each.answer, f",{each.answer}," in given)
            for each in self.field.choices
        ]

    def _new_entry(self) -> SelectionList[str]:
        return SelectionList(*self._options(), compact=True)

    def _fill(self, were: list[FieldChoice]) -> None:
        highlighted = self.entry.highlighted
        with self.entry.prevent(SelectionList.SelectedChanged):
            self.entry.clear_options().add_options(self._options())
        self.entry.highlighted = highlighted


def row_type(field: Field) -> type[FieldRow]:
    if field.type == "choices" and field.example:  # such as cards, which are quicker typed
        return LineRow
    rows: dict[str, type[FieldRow]] = {
        "paragraphs": ParagraphsRow,
        "switch": SwitchRow,
        "choice": ChoiceRow,
        "choices": ChoicesRow,
    }
    return rows.get(field.type, LineRow)


def _labelled(choice: FieldChoice) -> Text:
    hint = f"  {one_line(choice.hint)}" if choice.hint else ""
    return Text.assemble(one_line(choice.label), (hint, "italic"), no_wrap=True)
