"""Any action as a form, made from its declaration. Filling it in writes a typed line."""

from collections.abc import Iterator
from contextlib import suppress

from rulesets.core.actions.declaring import Action, Param
from rulesets.core.actions.kinds import Kind, KnownOrNew, Scope, Text
from rulesets.core.actions.options import as_text, spellings, word_for
from rulesets.core.actions.parsing import SEAT, Arguments, split
from rulesets.core.errors import Refusal
from rulesets.core.text import begins_a_word, fold
from saves.errors import Overtaken
from tui.dialogs.fields import Field, field_for
from tui.dialogs.form import Form
from tui.screens.game.screen import AnyBoard
from tui.widgets.canvas import Inked


class ActionForm(Form):
    def __init__(self, board: AnyBoard, action: Action) -> None:
        self.board, self.action, self.seen = board, action, board.campaign.version
        scope = board.scope()
        seats = SEAT.options(scope)
        actor = [word_for(each, spellings(seats)) for each in seats if each.value is scope.actor]
        self.who = field_for(SEAT, scope, "Who", action.help, "".join(actor[:1]), not actor)
        self.arguments: dict[str, Field] = {}
        self._kinds: dict[str, type[Kind]] = {}
        super().__init__(action.usage, action.verb.capitalize(), [])
        self.changed()

    def changed(self) -> None:
        """An argument's choices, and even its kind, may turn on those before it."""
        for param in self.action.params:
            scope = self._scope(param)
            try:
                kind = param.kind.settled(scope)
                kind.options(scope)
            except (KeyError, Refusal):  # what it turns on is not given yet
                kind = Text()
            if self._kinds.get(param.name) is type(kind):
                self.arguments[param.name].offer(kind, scope)
            else:
                is_flag, label = param.form == "flag", param.word.capitalize()
                is_optional = not (param.required or is_flag)
                field = field_for(
                    kind, scope, label, self.action.help, "no" if is_flag else "", is_optional
                )
                self.arguments[param.name], self._kinds[param.name] = field, type(kind)
        self.fields = [*self.arguments.values(), self.who]
        self.preview = self.board.preview(self.line)

    def remark(self) -> Inked:
        if self.preview is None or not self.preview[0]:
            return super().remark()
        return f"→ {self.preview[0]}", self.preview[1]

    def _scope(self, before: Param) -> Scope:
        scope = self.board.scope()
        with suppress(Refusal):
            if self.who.word:
                scope.actor = SEAT.take(split(self.who.word), scope)[0]
            Arguments(self.action, scope).read(split(" ".join(self._words(before))))
        return scope

    def _words(self, before: Param | None = None) -> Iterator[str]:
        for param in self.action.params:
            if param is before:
                return
            word = self.arguments[param.name].word
            if word and isinstance(param.kind, Text) and not self._goes_as_typed(param):
                word = as_text(word)
            if param.form == "flag":
                yield param.word if word == "yes" else ""
            elif word:
                yield f"{param.word}={word}" if param.form == "keyword" else word

    def _goes_as_typed(self, param: Param) -> bool:
        """Quotes make part of a known name a new name, so there they are the player's to type."""
        field = self.arguments[param.name]
        is_part = any(
            begins_a_word(field.word, item.label) and fold(field.word) != fold(item.label)
            for item, _ in field.choices
        )
        return is_part and isinstance(param.kind, KnownOrNew)

    @property
    def line(self) -> str:
        who = f"@{self.who.word}" if self.who.word else ""
        return " ".join(filter(None, [who, self.action.verb, *self._words()]))

    def accept(self) -> None:
        try:
            self.board.submit(self.line, self.seen)
        except Overtaken:
            self.seen = self.board.campaign.version
            self.changed()
            raise
