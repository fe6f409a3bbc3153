"""One card as a form, with its name first."""

from rulesets.core.actions.forms import Field
from rulesets.core.errors import Refusal
from tui.dialogs.action import MoveForm
from tui.widgets.canvas import Inked


class CardForm(MoveForm):
    is_for_a_player = False

    def fields(self) -> list[Field]:
        kind = next((each for each in super().fields() if each.name == "kind"), None)
        if kind and not kind.answer:
            self.answers["kind"] = kind.choices[0].answer
        return sorted(super().fields(), key=lambda field: field.name != "name")

    def comment(self) -> Inked:
        """While the card's text is being edited, say how much of it is understood."""
        if self.row and self.row.field.name == "text" and not self._has_draft:
            _, *remarks = self._would_say()
            if remarks:
                return "\n".join(remarks), ""
        return super().comment()

    def _would_say(self) -> list[str]:
        try:
            return self.session.dry_run(self.filled, self._actor).said
        except Refusal:
            return [""]
