"""Exporting and importing an opponent, as TOML or a printed page."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.errors import Invalid
from rulesets.core.game.exportable import Exportable
from rulesets.core.table.state import Player, Tree
from rulesets.core.text import fold, one_line
from rulesets.core.view import Prose, Section, View
from rulesets.perfect_draw.cards.effects import faults
from rulesets.perfect_draw.duel.actions.opponents import MOST_CARDS
from rulesets.perfect_draw.judge import view
from rulesets.perfect_draw.judge.opponents import add_opponent, unplayed
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import Table


class Opponents(Exportable[Table, Opponent]):
    noun = "opponent"
    piece_type = Opponent
    can_update = True

    def pieces(self, table: Table) -> Iterator[Option]:
        """Each opponent as it is exported: secret and played cards in one list, and no wins."""
        for each in table.opponents:
            piece = replace(unplayed(each), secret_cards=[], secret_keywords=[])
            piece.cards, piece.keywords = each.deck, each.all_keywords
            yield Option(piece, each.name, each.id)

    def written_out(self, data: Tree) -> Tree:
        from rulesets.perfect_draw.sheet.shorthand import written_out

        return written_out(data) | {"id": ""}

    def add(self, table: Table, play: Play[Player], piece: Opponent) -> None:
        add_opponent(table, play, _checked(piece))

    def update(self, table: Table, play: Play[Player], old: Opponent, new: Opponent) -> None:
        kept, new = next(each for each in table.opponents if each.id == old.id), _checked(new)
        kept.description, kept.notes, kept.life = new.description, new.notes, new.life
        names = {fold(each.name) for each in new.deck}
        kept.cards = [each for each in kept.cards if fold(each.name) in names]
        kept.secret_cards = [each for each in new.deck if each not in kept.cards]
        kept.secret_keywords = [each for each in new.all_keywords if each not in kept.keywords]
        play.say("The Judge works on an opponent.")

    def sheet(self, table: Table, piece: Opponent) -> View:
        parts = view.parts_of(piece).values()
        sections: list[Section] = [Prose(label, [text]) for label, text in parts if text]
        return View(piece.name, "For the Judge only.", sections)


def _checked(piece: Opponent) -> Opponent:
    """An imported opponent, checked, and marked as not yet met whatever its file says."""
    if not fold(piece.name):
        raise Invalid("opponent.name: an opponent needs a name.")
    if len(piece.cards + piece.secret_cards) > MOST_CARDS:
        raise Invalid(f"opponent.cards: an opponent has {MOST_CARDS} cards at most.")
    for n, card in enumerate(piece.cards):
        for fault in faults(card.effects):
            raise Invalid(f"opponent.cards[{n}].effects: {fault}")
    return replace(unplayed(piece), name=one_line(piece.name))
