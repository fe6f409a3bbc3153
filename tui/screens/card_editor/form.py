"""One card as a form, with its name first."""

from rulesets.core.actions.forms import Field
from tui.dialogs.action import MoveForm


class CardForm(MoveForm):
    is_for_a_player = False

    def fields(self) -> list[Field]:
        kind = next((each for each in super().fields() if each.name == "kind"), None)
        if kind and not kind.answer:
            self.answers["kind"] = kind.choices[0].answer
        return sorted(super().fields(), key=lambda field: field.name != "name")
