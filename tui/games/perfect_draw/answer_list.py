"""The guide's list of answers, a widget placed over the box that the board draws for it."""

from collections.abc import Sequence

from rulesets.core.text import digit_key, one_line
from tui.screens.lists import Rows
from tui.widgets.canvas import Canvas, Line
from tui.widgets.screen import AppScreen


class AnswerList(Rows, can_focus=False):
    """It never takes the focus, so that keys still go to the board."""

    _listed: object = None

    def show(self, area: Canvas, labels: Sequence[str], index: int) -> None:
        if not (self.is_attached and isinstance(self.screen, AppScreen)):
            return
        self.display, self.styles.offset = True, (area.x, area.y)
        self.styles.width, self.styles.height = area.width, area.height
        with self.prevent(self.OptionHighlighted):
            if self._listed != (listed := (labels, self.app.theme)):
                self._listed = listed
                self.set_options(self.screen.inked(_line(*each)) for each in enumerate(labels, 1))
            self.highlighted = index

    def hide(self) -> None:
        if self.is_attached:
            self.display = False


def _line(number: int, label: str) -> Line:
    return [(f"{digit_key(number):1}  ", "bold accent"), one_line(label)]
