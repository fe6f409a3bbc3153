"""Exporting a character as TOML or a printed page, and importing one."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import in_order
from rulesets.core.common.party import ExportableCharacter
from rulesets.core.table.state import Player, Tree
from rulesets.core.view import View
from rulesets.divergence import view
from rulesets.divergence.state import Character, Table


class Characters(ExportableCharacter[Table, Character]):
    piece_type = Character

    def faults(self, character: Character) -> Iterable[str]:
        return character.load_errors()

    def pieces(self, table: Table) -> Iterator[Option]:
        for each in table.players:  # the order of a dealt deck is a secret
            yield Option(replace(each, deck=in_order(each.deck), seen=[]), each.name, each.id)

    def written_out(self, data: Tree) -> Tree:
        for key, number in (("skills", "cards"), ("weapons", "trauma")):
            if isinstance(entries := data.get(key), dict) and number not in entries:
                data = data | {key: [{"name": name, number: n} for name, n in entries.items()]}
        return super().written_out(data)

    def add(self, table: Table, play: Play[Player], piece: Character) -> None:
        if not any(piece.piles.values()):
            piece.deck = list(piece.cards)
        super().add(table, play, piece)

    def sheet(self, table: Table, piece: Character) -> View:
        return view.sheet(table, piece)
