"""Any move as a form, drawn from the form model."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from rulesets.core.actions.action import as_typed
from rulesets.core.actions.forms import Field, FieldChoice
from rulesets.core.actions.moves import Move
from rulesets.core.errors import Illegal, Invalid, Refusal
from rulesets.core.text import listed
from saves.drafts import Drafts
from saves.errors import Overtaken
from saves.session import AnySession
from tui.dialogs.form import FormDialog
from tui.widgets.canvas import Handler, Inked

_WHO = "@"
_WAS = "was "
"""In a draft, the prefix of the keys that hold each field's value before it was edited."""

Submit = Callable[[Move, int], Handler | None]
"""Makes a move chosen at a version of the table. It may give what to do after closing."""


class MoveForm(FormDialog):
    """A move's form. Prose entered here is kept as a draft until the move is made."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+r", "start_again", "Discard the draft", key_display="^R"),
        Binding("exclamation_mark", "force", "Do it anyway", key_display="!", priority=True),
    ]
    is_for_a_player = True

    def __init__(
        self,
        session: AnySession,
        move: Move,
        submit: Submit,
        heading: str = "",
        actor: str = "",
        drafts: Drafts | None = None,
    ) -> None:
        """`actor` acts unless the move or the player says otherwise."""
        super().__init__(heading or move.action.label)
        self.session, self._submit = session, submit
        acting = session.scope(actor).actor
        is_personal = self.is_for_a_player and move.action.is_personal
        self._asks_who = is_personal and not move.actor
        if acting and self._asks_who:  # so that it stays theirs when the turn moves on
            move = move.by(acting)
        self._actor, self.move = actor, session.lasting(move, actor)
        self.filled, self._seen, self._can_force = self.move, session.version, False
        self._drafts = None if move.action.secret and session.seat.is_shared else drafts
        self._draft_name = f"{self.move.actor} {session.line_of(self.move, actor)}"
        draft = self._drafts.get(self._draft_name) if self._drafts else {}
        self.answers = {name: text for name, text in draft.items() if not name.startswith(_WAS)}
        self._has_draft = bool(self.answers)
        self._opened_with = self._defaults()
        self._draft_clash = self._clash({n: draft[_WAS + n] for n in draft if _WAS + n in draft})

    def fields(self) -> list[Field]:
        answers = dict(self.answers)
        move = self.move.by(answers.pop(_WHO)) if _WHO in answers else self.move
        try:
            form = self.session.form(move.answered(answers), self._actor)
        except Refusal:  # the move's subject has gone; accepting will report that
            return [row.field for row in self.rows.values()]
        self.filled = form.move
        for field in form.fields:
            field.about = field.about or form.about
        return [*form.fields, *self._who(move)]

    def _who(self, move: Move) -> list[Field]:
        scope = self.session.scope()
        actors = [FieldChoice(each.id, each.label) for each in scope.game.actors(scope.table)]
        can_choose = self._asks_who and scope.seat.runs_the_table and len(actors) > 1
        if can_choose and move.actor in (each.answer for each in actors):
            return [Field(_WHO, "Who", "choice", True, move.actor, actors)]
        return []

    def comment(self) -> Inked:
        if self._has_draft:
            return f"This is the draft that you left. {self._draft_clash}", "accent"
        if any(row.field.type == "paragraphs" and row is self.row for row in self.rows.values()):
            return super().comment()  # a preview would only repeat it
        preview = self.session.preview(self.filled, self._actor)
        if preview is None or not preview.text:
            return super().comment()
        return f"→ {preview.text}", "accent" if preview.is_refused else "good"

    def answers_changed(self) -> None:
        self._has_draft = self._can_force = False
        has_prose = any(row.field.type == "paragraphs" for row in self.rows.values())
        if self._drafts and has_prose:
            edited = self.answers.keys() & self._opened_with.keys()
            were = {_WAS + name: self._opened_with[name][1] for name in edited}
            self._drafts.keep(self._draft_name, self.answers | were)

    def accept(self, forced: bool = False) -> None:
        self.fields()
        try:
            then = self._submit(self.filled.forced() if forced else self.filled, self._seen)
        except Overtaken:
            self._seen = self.session.version
            self.call_later(self._show_what_changed)
            return
        except Illegal as refusal:
            self._can_force = True
            raise Invalid(f"{refusal} Press ! to do it anyway.") from None
        except Invalid as refusal:
            for name, row in self.rows.items():
                if as_typed(name) == refusal.ask:
                    row.entry.focus()
            raise Invalid(refusal.without_usage) from None
        finally:
            self.key_bar.repaint()
        if self._drafts:
            self._drafts.keep(self._draft_name, {})
        self.close(then)

    def _defaults(self) -> dict[str, tuple[str, str]]:
        try:
            fields = self.session.form(self.move, self._actor).fields
        except Refusal:
            return {}
        return {field.name: (field.label, field.answer) for field in fields}

    async def _show_what_changed(self) -> None:
        """Update the unedited fields after another window's change, and say what happened."""
        before, self._opened_with = self._opened_with, self._defaults()
        clash = self._clash({name: answer for name, (_, answer) in before.items()})
        await self.update_fields()
        said = clash or "The table has just changed elsewhere. Look again, then press Enter."
        self.tell(said, "bold accent")

    def _clash(self, were: dict[str, str]) -> str:
        """A warning about fields that were edited both here and elsewhere, or nothing."""
        labels = [
            label
            for name, (label, answer) in self._opened_with.items()
            if name in self.answers and were.get(name, answer) != answer
        ]
        said = f"{listed(labels)} has been changed elsewhere. Enter replaces it with yours."
        return said if labels else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        available = {"start_again": self._has_draft, "force": self._can_force}
        return available.get(action, super().check_action(action, parameters))

    def action_force(self) -> None:
        self.handle(lambda: self.accept(forced=True))

    async def action_start_again(self) -> None:
        self.answers = {}
        self.answers_changed()
        await self.update_fields()
        self.key_bar.repaint()
