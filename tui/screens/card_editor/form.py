"""One card as a form, which asks only for what its kind has and writes the game's `card` line."""

from collections.abc import Callable
from typing import Any

from rulesets.core.actions.kinds import Text
from rulesets.core.actions.options import as_text, as_word
from rulesets.core.cards.box import box_of
from rulesets.core.errors import Invalid
from rulesets.core.text import fold, spelled
from tui.dialogs.fields import Field, field_for
from tui.dialogs.form import Form
from tui.screens.game.screen import AnyBoard
from tui.widgets.canvas import Inked


class CardForm(Form):
    def __init__(self, board: AnyBoard, card: Any, save: Callable[[str, str], object]) -> None:
        """`card` is None for a new one. `save` takes the line and the card's name."""
        self.board, self.card, self._save = board, card, save
        scope = board.scope()
        self.box, self.params = box_of(scope), board.game.actions["card"].params
        self.all: dict[str, Field] = {}
        for param in self.params:
            value = getattr(card, param.name, None)
            # A card's own name is not picked from the others'.
            kind = Text() if param.name == "name" else param.kind
            word = "" if value is None else " ".join(spelled(value).split())
            is_optional = param.form == "keyword"
            label = param.word.capitalize()
            self.all[param.name] = field_for(kind, scope, label, "", word, is_optional)
        super().__init__(card.name if card else "New card", "Save", [])
        self.changed()

    def changed(self) -> None:
        asked = {
            "name": "What to call it when it is played.",
            "kind": "The arrows or a first letter choose.",
            **self.box.fields(self.all["kind"].word),
            "text": "What else it does, in your own words.",
        }
        for name, about in asked.items():
            self.all[name].about = about
        self.fields = [self.all[name] for name in asked]

    def remark(self) -> Inked:
        about, ink = super().remark()
        preview = self.board.preview(self.line)
        return (f"{about}\n→ {preview[0]}" if preview else about), ink

    @property
    def line(self) -> str:
        words = ["card"]
        for param in self.params:
            field = self.all[param.name]
            if field in self.fields and (word := field.word):
                if isinstance(param.kind, Text):
                    word = as_text(word)
                words.append(f"{param.word}={word}" if param.form == "keyword" else word)
        if self.card:
            words.append(f"replaces={as_word(self.card.name)}")
        return " ".join(words)

    def accept(self) -> None:
        name = self.all["name"].word
        if not fold(name):
            raise Invalid("Give the card's name.")
        if not self.card and (known := self.box.namesake(self.board.table, name)):
            raise Invalid(f"There is already a card called {known.name}.")
        for param in self.params:
            field = self.all[param.name]
            if field in self.fields and field.word and not isinstance(param.kind, Text):
                param.kind.take([field.word], self.board.scope())  # or it would join the name
        self._save(self.line, name)
