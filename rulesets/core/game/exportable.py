"""A part of a campaign that is exported by itself, such as a character or a deck."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.errors import Invalid
from rulesets.core.table.state import AnyTable, Player, Tree
from rulesets.core.text import fold
from rulesets.core.view import View

T = TypeVar("T", bound=AnyTable)
Piece = TypeVar("Piece", bound=Struct)


class Exportable(Generic[T, Piece]):
    noun: str
    """`character` or `deck`: the option of `export`, and the table that holds it in its file."""
    piece_type: type[Piece]
    has_text = False
    """Whether `write_text` and `read_text` are overridden."""
    can_update = False
    """Whether `update` is overridden."""

    def pieces(self, table: T) -> Iterable[Option]:
        """All that could be exported, each option's value being a whole piece."""
        raise NotImplementedError

    def written_out(self, data: Tree) -> Tree:
        """A piece's TOML data, with whatever a hand-written file omits or shortens filled in."""
        return data

    def add(self, table: T, play: Play[Player], piece: Piece) -> None:
        """Bring a piece in beside what is there, overwriting nothing, and say so."""
        raise NotImplementedError

    def namesakes(self, table: T, piece: Piece) -> list[Option]:
        """The existing pieces that this one could be a new version of."""
        name = fold(getattr(piece, "name", ""))
        return [each for each in self.pieces(table) if fold(each.label) == name]

    def update(self, table: T, play: Play[Player], old: Piece, new: Piece) -> None:
        """Replace the piece of the same name, and say what has changed."""
        raise Invalid(f"A {self.noun} of this game cannot be updated, so leave out --update.")

    def sheet(self, table: T, piece: Piece) -> View:
        """The piece as a page to print."""
        raise NotImplementedError

    def write_text(self, piece: Piece) -> str:
        raise Invalid(f"This game has no text form of a {self.noun}. Use .toml or .html.")

    def read_text(self, text: str) -> list[tuple[Piece, list[str]]]:
        """The pieces in a text form, each with remarks on what could not be placed."""
        raise Invalid(f"This game has no text form of a {self.noun}. Import a .toml file.")
