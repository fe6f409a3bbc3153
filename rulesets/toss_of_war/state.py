"""A Toss-of-War table."""

from typing import Annotated, Literal

from msgspec import Meta

from rulesets.core.actions.house_rules import ruling
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.cards.pack import JOKER, Pile
from rulesets.core.common.match import MatchTable, Rival
from rulesets.core.table.state import Count, HouseRules, Name, Player, Record
from rulesets.core.text import counted

Colour = Literal["red", "black"]

COLOURS: tuple[Colour, Colour] = ("red", "black")
OTHER: dict[Colour, Colour] = {"red": "black", "black": "red"}
COLUMNS, ROWS = "abcd", "1234"
STACKS = tuple(column + row for row in ROWS for column in COLUMNS)
HOME_ROW: dict[Colour, str] = {"red": "1", "black": "4"}
FIELD_SUIT: dict[Colour, str] = {"red": "h", "black": "c"}
DECK_SUIT: dict[Colour, str] = {"red": "d", "black": "s"}
NUMBERS = range(2, 11)
FACE_VALUE = 1
DECK_NUMBERS = 6
ROUNDS_CHARTED = 24

StackName = Annotated[str, Meta(pattern=r"^[a-d][1-4]\Z")]
TossCard = Annotated[str, Meta(pattern=r"^(([2-9]|10)[ds]|jk)\Z")]
Held = Annotated[int, Meta(ge=0, le=len(STACKS))]
Pips = Annotated[int, Meta(ge=NUMBERS[0], le=NUMBERS[-1])]


class Rules(HouseRules):
    draft: Annotated[
        bool,
        ruling(
            "Play the first draft alone: no discard pile, no stack's value in a battle, and the "
            "opposing card blocks nothing.",
            label="First draft's rules only",
        ),
    ] = False
    diagonal: Annotated[
        bool,
        ruling(
            "Diagonal stacks are adjacent, for moves and battles.", label="Diagonals are adjacent"
        ),
    ] = False
    home_rows: Annotated[
        bool,
        ruling(
            "A stack to be taken in the opponent's home row acts as a neutral one.",
            label="Home rows stop a move",
        ),
    ] = False
    joker: Annotated[
        Literal["any", "killed", "once", "never"],
        ruling(
            "What the Joker brings back. A limit makes games shorter.",
            label="The Joker brings back",
            choices={
                "any": "Any killed or removed card",
                "killed": "Only a killed card",
                "once": "One card a game",
                "never": "Nothing",
            },
        ),
    ] = "any"
    neutral_tie: Annotated[
        Literal["nothing", "aggressor", "defender", "both-die"],
        ruling(
            "The result of a tied battle on a neutral stack.",
            label="A tie on a neutral stack",
            choices={
                "nothing": "Nobody wins",
                "aggressor": "The aggressor wins",
                "defender": "The defender wins",
                "both-die": "Both cards are killed",
            },
        ),
    ] = "nothing"
    rounds: Annotated[
        int,
        ruling(
            "After this round, most stacks wins. 0 sets no limit.",
            0,
            999,
            label="Last round (0 for none)",
        ),
    ] = 0
    target: Annotated[
        int,
        ruling(
            "Leading with this many stacks after a round wins. 0 sets no target.",
            0,
            16,
            label="Stacks to win (0 for all)",
        ),
    ] = 0


class Stack(Record):
    """Two cards of the field. A middle stack's values are missing until they have shown."""

    name: StackName
    owner: Colour | None = None
    red: Pips | None = None
    black: Pips | None = None

    @property
    def is_home(self) -> bool:
        return self.name[1] in HOME_ROW.values()

    def value(self, colour: Colour) -> int | None:
        return FACE_VALUE if self.is_home else self.red if colour == "red" else self.black

    @property
    def face_up(self) -> int | None:
        return self.value(self.owner) if self.owner else None

    @property
    def beneath(self) -> int | None:
        """The covered card of a middle stack, if it has ever shown."""
        return self.value(OTHER[self.owner]) if self.owner and not self.is_home else None

    @property
    def is_unread(self) -> bool:
        """Its top card is face up, but nobody has said what it is."""
        return self.owner is not None and self.face_up is None


class Toss(Record):
    """One side's card this round. It has no stack once it is off the field."""

    stage: Literal["landed", "moving", "done", "killed", "missed"]
    card: TossCard | None = None
    stack: StackName | None = None
    power: Count = 0

    @property
    def is_live(self) -> bool:
        return self.stage in ("landed", "moving")

    @property
    def is_live_joker(self) -> bool:
        return self.is_live and self.card == JOKER


class Side(Rival, kw_only=True):
    """A player, and as much of their cards as the whole table has seen."""

    colour: Colour
    alive: Annotated[int, Meta(ge=0, le=len(NUMBERS))]
    """Numbered cards in deck, hand, discards or on the field."""
    seen: Pile = []
    """Those of them that have shown."""
    discards: Pile = []
    unseen_discards: Count = 0
    killed: Pile = []
    removed: Pile = []
    """Those taken out at set-up that everybody knows."""
    unseen_returns: Count = 0
    """How many of the killed and removed the Joker may have brought back unseen."""
    retrievals: Count = 0
    toss: Toss | None = None

    def card(self, number: int) -> str:
        return f"{number}{DECK_SUIT[self.colour]}"

    @property
    def known_out(self) -> list[str]:
        return self.killed + self.removed


class Tally(Record):
    """The stacks that each side held after a round."""

    round: Count
    red: Held
    black: Held


class Table(MatchTable[Side, Rules], kw_only=True):
    round: Count
    box: Colour
    field: Annotated[list[Stack], Meta(min_length=len(STACKS), max_length=len(STACKS))]
    heart_aside: Pips | None = None
    club_aside: Pips | None = None
    clash: bool = False
    """The tossed cards touch or share a stack, and that is still to be settled."""
    course: Annotated[list[Tally], Meta(max_length=ROUNDS_CHARTED)] = []
    """The latest rounds. Earlier ones are in the log."""
    limit: Count = 0
    """A last round that was agreed for this game alone."""
    limit_asked_by: Name = ""

    @property
    def last_round(self) -> int:
        return self.rules.rounds or self.limit

    def side(self, colour: Colour) -> Side:
        return next(side for side in self.players if side.colour == colour)

    @property
    def sides(self) -> list[Side]:
        return [self.side(colour) for colour in COLOURS]

    @property
    def aggressor(self) -> Side:
        return self.side(self.box)

    @property
    def defender(self) -> Side:
        return self.opponent(self.aggressor)

    def stack(self, name: str) -> Stack:
        return self.field[STACKS.index(name)]

    def stacks_of(self, side: Side) -> int:
        return sum(stack.owner == side.colour for stack in self.field)

    def aside(self, colour: Colour) -> int | None:
        """The number of that colour that was left out of the field."""
        return self.heart_aside if colour == "red" else self.club_aside

    @property
    def unread(self) -> list[Stack]:
        return [stack for stack in self.field if stack.is_unread]

    @property
    def is_unplayed(self) -> bool:
        return self.round == 1 and not (self.over or any(side.toss for side in self.players))

    def margin(self, winner: Side | None) -> str:
        side = winner or self.players[0]
        ours, theirs = self.stacks_of(side), self.stacks_of(self.opponent(side))
        return f"{counted(ours, 'stack')} to {theirs} in round {self.round}"

    def play_on(self) -> None:
        super().play_on()
        self.limit = self.limit if self.limit > self.round else 0
        if self.course and self.course[-1].round == self.round:  # that round did end
            self.round += 1

    def restart(self, play: Play[Player], first: Side | None) -> None:
        red = first or self.player(play.chance.pick([side.id for side in self.players]))
        self.players = [
            new_side(side.id, side.name, "red" if side is red else "black", side.wins)
            for side in self.players
        ]
        self.round, self.box, self.field, self.clash = 1, "red", new_field(), False
        self.heart_aside = self.club_aside = None
        self.course, self.limit, self.limit_asked_by = [], 0, ""
        how = "plays" if first else "draws the Ace of Diamonds, and so plays"
        play.say(f"A new game. {red.name} {how} red and takes the box.")


def new_side(seat: str, name: str, colour: Colour, wins: int = 0) -> Side:
    return Side(id=seat, name=name, wins=wins, colour=colour, alive=DECK_NUMBERS)


def new_field() -> list[Stack]:
    homes = {row: colour for colour, row in HOME_ROW.items()}
    return [Stack(name, homes.get(name[1])) for name in STACKS]


TossScope = Scope[Table, Side]
