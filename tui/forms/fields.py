"""The one mapping from a kind of argument to a widget."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Label, Select

from rulesets.core.kinds import Kind, Many, Number, Pick, Scope, spellings, word_for
from rulesets.core.text import listed

Control = Input | Select[str]


class Field(Horizontal):
    """A labelled control, whose `word` is what would be typed for it."""

    def __init__(self, label: str, control: Control, about: str = "") -> None:
        super().__init__()
        self.label, self.control, self.about = label, control, about

    def compose(self) -> ComposeResult:
        yield Label(Content(self.label))
        yield self.control

    @property
    def word(self) -> str:
        value = self.control.value
        return value.strip() if isinstance(value, str) else ""


def text_box(value: str = "", placeholder: str = "") -> Input:
    box = Input(value, placeholder, compact=True)
    box.cursor_blink = False
    return box


def choices_of(kind: Kind, scope: Scope) -> list[tuple[Content, str]]:
    options = kind.options(scope)
    index = spellings(options)
    return [
        (Content.assemble(each.label, (f"  {each.hint}", "dim")), word_for(each, index))
        for each in options
        if each.offered
    ]


def control_for(kind: Kind, scope: Scope, value: str = "", may_be_blank: bool = True) -> Control:
    if isinstance(kind, Pick) and (choices := choices_of(kind, scope)):
        chosen = value or (Select.NULL if may_be_blank else choices[0][1])
        return Select(choices, prompt="–", value=chosen, allow_blank=may_be_blank, compact=True)
    if isinstance(kind, Number):
        return text_box(value, f"{kind.least} to {kind.most}")
    examples = listed([each.label for each in kind.options(scope) if each.offered][:3], "or")
    several = "one or more, " * isinstance(kind, Many)
    return text_box(value, f"{several}such as {examples}" if examples else several.rstrip(", "))
