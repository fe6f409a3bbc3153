"""Any move as a form, drawn from the form model."""

from rulesets.core.actions import forms
from rulesets.core.actions.moves import Move
from saves.errors import Overtaken
from tui.dialogs.fields import Field, drawn
from tui.dialogs.form import Form
from tui.screens.game.screen import AnyBoard
from tui.widgets.canvas import Inked


class ActionForm(Form):
    def __init__(self, board: AnyBoard, move: Move, title: str = "") -> None:
        self.board, self.move, self.seen = board, move, board.session.version
        self._drawn: dict[str, tuple[forms.Field, Field]] = {}
        self._answers: dict[str, str] = {}
        self.who: Field | None = None
        scope = board.scope()
        if not move.actor and scope.actor and scope.seat.runs_the_table:
            actors = [
                forms.FieldChoice(each.id, each.label) for each in scope.game.actors(scope.table)
            ]
            self.who = drawn(forms.Field("who", "Who", "choice", True, scope.actor.id, actors))
        super().__init__(title or move.action.label, "OK", [])
        self.changed()

    def changed(self) -> None:
        """A field's choices, its default, and whether it is there may turn on those before it."""
        for name, (model, field) in self._drawn.items():
            if field.word != model.answer:
                self._answers[name] = field.word
        move = self.move.by(self.who.word) if self.who else self.move
        form = self.board.session.form(move.answered(self._answers), self.board.chosen_actor)
        unanswered = [
            f for f in form.fields if f.type == "choice" and f.is_required and not f.answer
        ]
        if unanswered and unanswered[0].choices:  # the field shows its first choice
            self._answers[unanswered[0].name] = unanswered[0].choices[0].answer
            self._drawn.pop(unanswered[0].name, None)
            self.changed()
            return
        before, self._drawn, self.filled = self._drawn, {}, form.move
        for model in form.fields:
            model.about = model.about or form.about
            old, field = before.get(model.name) or (model, drawn(model))
            if old.type != model.type or field.word != model.answer:
                field = drawn(model)
            field.offer(model)
            self._drawn[model.name] = model, field
        self.fields = [field for _, field in self._drawn.values()] + (
            [self.who] if self.who else []
        )
        self.index = min(self.index, len(self.fields) - 1)
        self.preview = self.board.preview(self.filled)

    def remark(self) -> Inked:
        if self.preview is None or not self.preview[0]:
            return super().remark()
        return f"→ {self.preview[0]}", self.preview[1]

    def accept(self) -> None:
        try:
            self.board.submit(self.filled, self.seen)
        except Overtaken:
            self.seen = self.board.session.version
            self.changed()
            raise
