"""Any action as a form, made from its declaration. Filling it in writes a typed line."""

from collections.abc import Iterator
from contextlib import suppress

from textual.widgets import Select

from rulesets.core.actions import Action, Param
from rulesets.core.errors import Illegal, Refusal
from rulesets.core.kinds import Kind, Scope, Text
from rulesets.core.lines import SEAT, Arguments, split
from rulesets.core.perform import perform, scope_of
from saves.errors import Overtaken
from tui.board.screen import AnyBoard
from tui.forms.fields import Field, choices_of, control_for
from tui.forms.form import Form


class ActionForm(Form):
    def __init__(self, board: AnyBoard, action: Action) -> None:
        super().__init__(action.usage, action.verb.capitalize())
        self.board, self.action, self.seen = board, action, board.campaign.version
        scope = scope_of(board.game, board.table, board.seat, board.viewer)
        seats = zip(
            (each for each in SEAT.options(scope) if each.offered),
            choices_of(SEAT, scope),
            strict=True,
        )
        actor = next((word for each, (_, word) in seats if each.value is scope.actor), "")
        self.who = Field("Who", control_for(SEAT, scope, actor), action.help)
        self.arguments: list[tuple[Param, Field]] = []
        for param in action.params:
            label = param.word.capitalize() + " (optional)" * (
                not param.required and param.form != "flag"
            )
            control = control_for(self._kind(param), self._scope())
            self.arguments.append((param, Field(label, control, action.help)))

    def fields(self) -> Iterator[Field]:
        yield from (field for _, field in self.arguments)
        yield self.who

    def _kind(self, param: Param) -> Kind:
        """Free text, where the choices turn on an argument that is not yet given."""
        with suppress(KeyError, Refusal):
            kind = param.kind.settled(self._scope(param))
            kind.options(self._scope(param))
            if kind is param.kind:
                return kind
        return Text()

    def _scope(self, before: Param | None = None) -> Scope:
        """With the arguments that come before a parameter."""
        board = self.board
        scope = scope_of(board.game, board.table, board.seat, board.viewer)
        with suppress(Refusal):
            if self.who.word:
                scope.actor = SEAT.take(split(self.who.word), scope)[0]
            Arguments(self.action, scope).read(split(" ".join(self._words(before))))
        return scope

    def _words(self, before: Param | None = None) -> Iterator[str]:
        for param, field in self.arguments:
            if param is before:
                return
            word = field.word
            if word and isinstance(param.kind, Text) and '"' not in word:
                word = f'"{word}"'
            if param.form == "flag":
                yield param.word * (word == "yes")
            elif word:
                yield f"{param.word}={word}" if param.form == "keyword" else word

    @property
    def line(self) -> str:
        who = f"@{self.who.word}" * bool(self.who.word)
        return " ".join(filter(None, [who, self.action.verb, *self._words()]))

    def on_select_changed(self, event: Select.Changed) -> None:
        for param, field in self.arguments:
            control = field.control
            if isinstance(control, Select) and control is not event.select:
                with suppress(KeyError, Refusal), control.prevent(Select.Changed):
                    choices, chosen = choices_of(param.kind, self._scope(param)), control.value
                    control.set_options(choices)
                    if chosen in [word for _, word in choices]:
                        control.value = chosen

    def accept(self) -> None:
        board, line = self.board, self.line
        board.campaign.refresh()
        if self.seen != board.campaign.version:
            self.dismiss()
            changed = Overtaken(
                "The table changed while the form was open. Look, then press Enter."
            )
            board.handle(lambda: board.begin(line, is_quick=False).fail(changed))
            return
        with suppress(Illegal):  # the board offers to force it
            perform(board.game, board.campaign.tree, line, viewer=board.viewer, dry=True)
        self.dismiss()
        board.handle(lambda: board.do(line, self.seen))
