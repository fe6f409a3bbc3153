"""What a game tells the rest of Tableside."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rulesets.core.actions import house_rules
from rulesets.core.actions.action import Action
from rulesets.core.actions.declaring import Actions, Shortcut
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading
from rulesets.core.actions.scope import AnyScope, Scope
from rulesets.core.content import Guide, read_content
from rulesets.core.game.exportable import Exportable
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import AnyTable, HouseRules, Player
from rulesets.core.view import Cards, Face, Section, View

T = TypeVar("T", bound=AnyTable)
SECRET = "secret."
"""The prefix of a secret's id in the view. Its number follows."""


class ShortGame(Struct, frozen=True):
    """House rules that make a game end sooner. The new-campaign form has them selected."""

    about: str
    """A few words, such as "30 health each"."""
    rules: Sequence[str]
    """Each as `KEY=VALUE`."""


class Game(Generic[T]):
    """Subclassed in `rulesets/<game>/game.py`, whose `GAME` is the one instance."""

    table_type: type[T]
    rules_type: type[HouseRules]
    fewest_players = 2
    most_players = 2
    has_starter = True
    """Whether it matters who is named first."""
    can_deal = False
    short_game: ShortGame | None = None
    referee = ""
    """The seat of whoever runs the game, such as `gm`."""
    exportable: Exportable[T, Any] | None = None
    referees_exportable: Exportable[T, Any] | None = None
    """A secret kind of export. It is never listed, and a player's seat cannot import one."""

    def modules(self) -> Sequence[Actions]:
        """Its actions, in the order in which the help lists them, ending with the common ones."""
        raise NotImplementedError

    def new_table(self, names: Sequence[str], rules: Any) -> T:
        """A table with these people in seats p1, p2, …"""
        raise NotImplementedError

    def starter_decks(self) -> list[Option]:
        """The decks that a new campaign's players can bring, in a game where each has a deck."""
        return []

    def bring_decks(self, table: T, play: Play[Player], names: Sequence[str]) -> None:
        """Give each player their named deck, before `set_up`. An empty name means no deck."""

    def set_up(self, table: T, play: Play[Player]) -> None:
        """Shuffle and deal. By now the table has its seed and knows if it is dealt."""

    def switch_cards(self, table: T, play: Play[Player]) -> None:
        """Adjust the piles after `table.dealt` changes, and say what to do with any real cards."""
        raise NotImplementedError

    def carry_on(self, table: T, play: Play[Player]) -> None:
        """After `set` or `rule`: finish whatever was waiting on the value that changed."""

    def waiting_for(self, table: T) -> Player | None:
        """Who acts when a line does not say."""
        raise NotImplementedError

    def status(self, table: T) -> str:
        """Whose turn it is and what they can do or must answer, in one line."""
        raise NotImplementedError

    def status_for(self, table: T, seat: Seat) -> str:
        """The status in a seat's view. Override it to speak to that seat's player."""
        return self.status(table)

    def is_turn_of(self, table: T, seat: Seat) -> bool:
        """Whether play waits for this seat, so that its phone should say so."""
        actor = self.waiting_for(table)
        return actor is not None and actor.id == seat.id

    def standing(self, table: T) -> str:
        """Where the campaign stands, in a few words: "Round 2"."""
        raise NotImplementedError

    def period(self, table: T) -> str:
        """The current period, such as "round 2", in a game whose periods end by themselves.

        `amend` refuses to move a later step into another period.
        """
        return ""

    def public_part(self, move: Move) -> Move | None:
        """Of a secret step, what everyone saw. Amending the step starts from that."""
        return None

    def readings(self, table: T) -> Iterable[Reading]:
        raise NotImplementedError

    def sections(self, table: T, seat: Seat) -> list[Section]:
        """What a seat may see. The shared window sees no secret."""
        raise NotImplementedError

    def moves(self, scope: Scope[T, Any]) -> Iterable[ListedMove]:
        """The moves that make sense now, most useful first. It runs after each step: keep it quick.

        Each must be accepted once finished, and none may depend on what `scope.seat` cannot see.
        Those that the seat may not use are left out afterwards.
        """
        return ()

    def moves_on(self, scope: Scope[T, Any], thing: str) -> Iterable[ListedMove]:
        """Like `moves`, for the thing in the view that has this id."""
        return ()

    def follow_ups(self, scope: Scope[T, Any], made: Callable[..., None]) -> Iterable[ListedMove]:
        """What to ask at once, in the window where this action has just been performed."""
        return ()

    def forecast(self, scope: Scope[T, Any], action: Callable[..., None]) -> list[Section]:
        """What to show in this action's form. `scope.given` has the arguments read so far."""
        return []

    def in_place_of(self, scope: Scope[T, Any], action: Callable[..., None]) -> Move | None:
        """A move to make and record instead of the line just read, such as its secret version."""
        return None

    def oddities(self, table: T) -> Iterable[str]:
        """The ways in which the table breaks the rules, after forcing or correcting."""
        return ()

    def load_errors(self, table: T) -> Iterable[str]:
        """Faults that no step can cause and no code can handle, such as an id that names nothing.

        Each reads `key: what is wrong`. Such a table is never loaded or saved.
        """
        return ()

    def actors(self, table: T) -> Iterable[Option]:
        """Everyone whom `@WHO` can name."""
        return [Option(player, player.name, player.id) for player in table.players]

    def action(self, verb: str) -> Action | None:
        """The action for a verb. A large game overrides this to avoid importing all its modules."""
        return self.actions.get(verb)

    def view(self, table: T, seat: Seat = SHARED) -> View:
        sections = [*self.sections(table, seat), *table.record_sections()]
        actor = self.waiting_for(table)
        if secrets := list(enumerate(table.secrets_of(seat.id), 1)):
            faces = [Face(str(n), text=each.text, id=f"{SECRET}{n}") for n, each in secrets]
            sections = [*sections, Cards("Your secrets", faces, owner=seat.id)]
        oddities = list(self.oddities(table))
        status = self.status_for(table, seat)
        return View(self.title, status, sections, oddities, actor.id if actor else "")

    @cached_property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    @cached_property
    def key(self) -> str:
        return self.package.rpartition(".")[2].replace("_", "-")

    @cached_property
    def title(self) -> str:
        return str(import_module(self.package).TITLE)

    @cached_property
    def guide(self) -> Guide:
        return read_content(Path(import_module(self.package).__path__[0], "guide.toml"), Guide)

    @cached_property
    def actions(self) -> dict[str, Action]:
        return {action.verb: action for module in self.modules() for action in module.declared}

    @cached_property
    def shortcuts(self) -> list[Shortcut]:
        return [each for module in self.modules() for each in module.shortcuts]

    @property
    def house_rules(self) -> list[house_rules.HouseRule]:
        return house_rules.declared(self.rules_type)


AnyGame = Game[Any]


def game_of(scope: AnyScope) -> AnyGame:
    assert isinstance(scope.game, Game)
    return scope.game
