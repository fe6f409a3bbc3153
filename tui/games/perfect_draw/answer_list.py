"""The guide's answers: a list that lies over the place that the board has drawn for it."""

from collections.abc import Sequence

from rulesets.core.text import one_line
from tui.screens.lists import Rows
from tui.widgets.canvas import Canvas, Line
from tui.widgets.screen import AppScreen


class AnswerList(Rows, can_focus=False):
    """The board keeps the keys."""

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
    return [(f"{number if number < 10 else ' '}  ", "bold accent"), one_line(label)]
