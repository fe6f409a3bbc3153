"""The fields of a form, and the one mapping from a kind of argument to a field."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions import forms
from rulesets.core.actions.kinds import Kind
from rulesets.core.actions.scope import AnyScope
from rulesets.core.text import fold, unaccented
from tui.widgets.canvas import Canvas
from tui.widgets.editor import Editor
from tui.widgets.overlays import Item

_YES_OR_NO = [forms.FieldChoice("no", "no"), forms.FieldChoice("yes", "yes")]


class Field:
    """Typed text. `word` is what a typed line would have in its place."""

    def __init__(self, label: str, about: str = "", text: str = "", placeholder: str = "") -> None:
        self.label, self.about, self.placeholder = label, about, placeholder
        self.editor = Editor(text)
        self.choices: list[tuple[Item, str]] = []
        self.is_list = False
        self.holds_default = False
        """The first key typed then takes the number's place."""

    @property
    def word(self) -> str:
        return self.editor.text.strip()

    def offer(self, model: forms.Field) -> None:
        choices = _YES_OR_NO if model.type == "switch" else model.choices
        self.label, self.is_list = model.label, model.type == "choices"
        self.choices = [
            (Item(each.label, partial(self.take, each.answer), each.hint), each.answer)
            for each in choices
        ]

    def suggestions(self) -> tuple[Sequence[Item], int | None]:
        """What to list under the form, and which is the field's own."""
        typed = "" if self.is_list else unaccented(self.editor.text)
        return [item for item, _ in self.choices if typed in unaccented(item.label)], None

    def take(self, word: str) -> None:
        self.editor.replace(f"{self.word} {word}".strip() if self.is_list else word)

    def press(self, key: str) -> None:
        if self.holds_default and len(key) == 1:
            self.editor.replace("")
        self.holds_default = False
        self.editor.press(key)

    def draw(self, area: Canvas, has_focus: bool) -> None:
        if has_focus:
            self.editor.draw(area)
        else:
            area.line(0, (self.editor.text, "bold"))
        if not self.editor.text:
            area.line(0, (self.placeholder, "faint"), x=int(has_focus))


class ChoiceField(Field):
    """One of a list: the arrows or Space step through it, and typing jumps to a name."""

    def __init__(
        self, label: str, about: str = "", word: str = "", is_optional: bool = False
    ) -> None:
        super().__init__(label, about)
        self.chosen, self.is_optional = word, is_optional

    @property
    def word(self) -> str:
        return self.chosen

    def offer(self, model: forms.Field) -> None:
        super().offer(model)
        if self.is_optional or not self.choices:
            self.choices.insert(0, (Item("–", partial(self.take, "")), ""))
        if self.chosen not in (word for _, word in self.choices):
            self.chosen = self.choices[0][1]

    @property
    def _index(self) -> int:
        return [word for _, word in self.choices].index(self.chosen)

    def suggestions(self) -> tuple[Sequence[Item], int | None]:
        return [item for item, _ in self.choices], self._index

    def take(self, word: str) -> None:
        self.chosen = word
        self.editor.replace("")

    def press(self, key: str) -> None:
        if key in ("left", "right") or (key == "space" and not self.editor.text):
            step = -1 if key == "left" else 1
            self.take(self.choices[(self._index + step) % len(self.choices)][1])
        elif self.editor.press(key):
            typed = unaccented(self.editor.text)
            places = [
                (
                    unaccented(item.label).find(typed),
                    fold(self.editor.text) not in fold(item.label),
                    word,
                )
                for item, word in self.choices
            ]
            if found := [place for place in places if place[0] >= 0]:
                self.chosen = min(found, key=lambda place: place[:2])[2]
            else:
                self.editor.press("backspace")

    def draw(self, area: Canvas, has_focus: bool) -> None:
        label = self.choices[self._index][0].label
        area.line(
            0,
            ("‹ " if has_focus else "", "accent"),
            (label, "bold"),
            (" ›" if has_focus else "", "accent"),
        )


def field_for(
    kind: Kind,
    scope: AnyScope,
    label: str,
    about: str = "",
    word: str = "",
    is_optional: bool = False,
) -> Field:
    model = forms.field_for(kind, scope, label)
    model.about, model.answer, model.is_required = about, word, not is_optional
    return drawn(model)


def drawn(model: forms.Field) -> Field:
    is_optional = not model.is_required and model.type != "switch"
    if model.type in ("choice", "switch"):
        field: Field = ChoiceField(model.label, model.about, model.answer, is_optional)
    else:
        hints = [f"{model.least} to {model.most}"] if model.type == "number" else []
        hints += ["one or more"] if model.type == "choices" else []
        hints += ["optional"] if is_optional else []
        field = Field(model.label, model.about, model.answer, ", ".join(hints))
        field.holds_default = model.type == "number"
    field.offer(model)
    return field
