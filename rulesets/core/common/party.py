"""A party whose members come and go over the evenings of a campaign."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, TypeVar

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.common.actions import NewName
from rulesets.core.errors import Invalid
from rulesets.core.game.base import Game
from rulesets.core.game.exportable import Exportable
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import (
    MOST_PLAYERS,
    BaseTable,
    Count,
    Name,
    Player,
    R,
    Tree,
    free_name,
)
from rulesets.core.text import one_line

actions = Actions()


class Member(Player, kw_only=True):
    away: bool = False


M = TypeVar("M", bound=Member)


class PartyTable(BaseTable[M, R], kw_only=True):
    selected: Name = ""
    seats_given: Count = 0
    """How many seat ids have been used. None is reused, so an id always means one character."""
    joined_as: dict[Name, Name] = {}
    """The name under which each later arrival joined, by seat.

    An undo frees a seat's id, and this tells the next holder from the last.
    """

    def person_in(self, seat: str) -> str | None:
        return None if super().person_in(seat) is None else self.joined_as.get(seat, "")

    def new_member(self, name: str) -> M:
        """A blank member, whom `seat` will give an id."""
        raise NotImplementedError

    def welcome(self, member: M, play: Play[Player]) -> None:
        """Called once someone has joined or come back, to shuffle or deal for them."""

    def release(self, member: M, play: Play[Player]) -> None:
        """Called before someone sits out or is removed, to refuse or to tidy up after them."""

    def seat(self, member: M) -> M:
        self.seats_given = max([self.seats_given, *(int(each.id[1:]) for each in self.players)]) + 1
        member.id = f"p{self.seats_given}"
        self.players.append(member)
        return member

    @property
    def present(self) -> list[M]:
        return [member for member in self.players if not member.away]

    @property
    def current(self) -> M | None:
        """The selected member, or else the first who is here."""
        here = self.present or self.players
        return next((each for each in here if each.id == self.selected), here[0] if here else None)


Party = PartyTable[Any, Any]
T = TypeVar("T", bound=Party)


class PartyGame(Game[T]):
    fewest_players = 0
    most_players = MOST_PLAYERS
    has_starter = False
    can_deal = True

    def is_turn_of(self, table: T, seat: Seat) -> bool:
        return False  # play never waits for the selected member

    def empty_table(self, rules: Any) -> T:
        return self.table_type(rules=rules, players=[])

    def new_table(self, names: Sequence[str], rules: Any) -> T:
        table = self.empty_table(rules)
        for name in names:
            table.seat(table.new_member(name))
        return table


class ExportableCharacter(Exportable[T, M]):
    noun = "character"

    def faults(self, character: M) -> Iterable[str]:
        """What is invalid about a character. Each fault reads `key: what is wrong`."""
        raise NotImplementedError

    def pieces(self, table: T) -> Iterator[Option]:
        return (Option(each, each.name, each.id) for each in table.players)

    def written_out(self, data: Tree) -> Tree:
        return data | {"id": ""}  # it is given a seat when it joins

    def add(self, table: T, play: Play[Player], piece: M) -> None:
        self.check(play, piece)
        piece.name = free_name(piece.name, (each.name for each in table.players))
        _admit(table, play, piece)

    def check(self, play: Play[Player], piece: M) -> None:
        piece.name = one_line(piece.name)
        play.need(piece.name, "character.name: a character needs a name.")
        for fault in self.faults(piece):
            raise Invalid(f"character.{fault.rstrip('.')}.")


def _members(scope: AnyScope) -> Iterator[Option]:
    for member in scope.table.players:
        hint, is_own = "sitting out" if member.away else "", scope.seat.acts_for(member.id)
        yield Option(member, member.name, member.id, hint=hint, offered=is_own)


AnyMember = Annotated[Any, Pick("character", _members)]


def _admit(table: Party, play: Play[Player], member: Member) -> None:
    """Seat and select a new or imported member."""
    play.need(len(table.players) < MOST_PLAYERS, f"A party holds {MOST_PLAYERS} at most.")
    table.selected = table.seat(member).id
    table.joined_as[member.id] = member.name
    play.announce(f"{member.name} joins the party in seat {member.id}.")
    table.welcome(member, play)


def _acting(table: Party, play: Play[Player]) -> Any:
    """The acting member, or the selected one if a referee's character is acting."""
    member = play.actor if isinstance(play.actor, Member) else table.current
    return play.need(member, "The party is empty.")


@actions.action(who="referee")
def join(table: Party, play: Play[Player], name: NewName) -> None:
    """Add a character to the party."""
    _admit(table, play, table.new_member(name))


@actions.action(who="referee")
def select(table: Party, play: Play[Player], who: AnyMember) -> None:
    """Choose who acts when a line does not say."""
    play.need(not who.away, f"{who.name} is sitting out. Bring them in with: back {who.id}")
    table.selected = who.id
    play.say(f"{who.name} is selected.")


@actions.action()
def away(table: Party, play: Play[Player], who: AnyMember = None) -> None:
    """Have a character sit out. Nothing of theirs is lost."""
    member = who or _acting(table, play)
    play.need_own(member)
    play.need(not member.away, f"{member.name} is already sitting out.")
    play.say(f"{member.name} sits out.")
    table.release(member, play)
    member.away = True


@actions.action()
def back(table: Party, play: Play[Player], who: AnyMember = None) -> None:
    """Bring back a character who sat out."""
    member = who or _acting(table, play)
    play.need_own(member)
    play.need(member.away, f"{member.name} is not sitting out.")
    member.away = False
    play.say(f"{member.name} is back.")
    table.welcome(member, play)


@actions.action()
def remove(table: Party, play: Play[Player], who: AnyMember) -> None:
    """Take a character out of the campaign. Undo brings them back."""
    play.need_own(who)
    play.announce(f"{who.name} leaves the party.")
    table.release(who, play)
    table.players.remove(who)
    table.joined_as.pop(who.id, None)
    table.secrets = [each for each in table.secrets if each.seat != who.id]
