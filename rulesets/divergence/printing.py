"""The Divergence Mechanism on paper: the table, and then each character's own sheet."""

from rulesets.core.game.base import AnyGame
from rulesets.core.game.printing import Printing
from rulesets.core.view import View
from rulesets.divergence.state import Table


class DivergencePrinting(Printing[Table]):
    def pages(self, game: AnyGame, table: Table) -> list[View]:
        whole, *sheets = super().pages(game, table)
        whole.sections = [each for each in whole.sections if not each.owner]
        return [whole, *sheets]


PRINTING = DivergencePrinting()
