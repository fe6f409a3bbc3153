"""The pack, the party and the day."""

from math import ceil
from typing import Annotated, Literal

from msgspec import Meta

from rulesets.core.actions.house_rules import ruling
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.cards.pack import PACK
from rulesets.core.common.party import Member, PartyTable
from rulesets.core.table.chance import Chance
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import Count, HouseRules, Name, Player, Record
from rulesets.core.text import counted
from rulesets.tarrasque.hands import FULL_HAND, Hand, evaluate, high_first

HIGHEST_LEVEL = 99
MOST_ENCOUNTERS = 99
DAYS_KEPT = 20
FLED = "fled"
GM = "gm"

Card = Annotated[str, Meta(pattern=r"^([2-9ajqk]|10)[cdhs]\Z")]
"""This game's pack has no Jokers."""
Pile = Annotated[list[Card], Meta(max_length=len(PACK))]
Side = Literal["gm", "party", "tie"]
Result = Literal["win", "loss", "stalemate"]


class Rules(HouseRules):
    level: Annotated[
        int,
        ruling(
            "The party's level, which a challenge is measured against.",
            1,
            HIGHEST_LEVEL,
            label="Party level",
        ),
    ] = 1
    encounters: Annotated[
        int,
        ruling(
            "Encounters in a day. The party gets five cards for each.",
            1,
            10,
            label="Encounters in a day",
        ),
    ] = 4
    short_hands: Annotated[
        Literal["groups", "runs"],
        ruling(
            "Whether a whole hand of three or four cards can be a straight or a flush.",
            label="Hands under five cards",
            choices={"groups": "Only groups and high cards", "runs": "Straights and flushes too"},
        ),
    ] = "groups"
    ties: Annotated[
        Literal["stalemate", "party", "gm"],
        ruling(
            "Who leads, and who wins, when the hands are tied.",
            label="Level hands",
            choices={"stalemate": "A stalemate", "party": "The party wins", "gm": "The GM wins"},
        ),
    ] = "stalemate"
    empty_deck: Annotated[
        Literal["reshuffle", "shorten"],
        ruling(
            "What happens when the deck cannot fill a line.",
            label="When the deck runs short",
            choices={
                "reshuffle": "The GM's used cards go back in",
                "shorten": "The line is shorter",
            },
        ),
    ] = "reshuffle"

    @property
    def short_runs(self) -> bool:
        return self.short_hands == "runs"


class Packet(Record):
    """Face-down cards. Real ones are only counted; dealt ones are listed."""

    count: Count = 0
    cards: Pile = []

    @property
    def size(self) -> int:
        return self.count + len(self.cards)

    def deal_to(self, other: "Packet", wanted: int, chance: Chance, seat: str) -> None:
        """`seat` is who will see the cards."""
        for _ in range(min(wanted, len(self.cards))):
            other.cards.append(chance.deal(self.cards, to=seat))
        self.pass_real(other, wanted)

    def pass_real(self, other: "Packet", wanted: int) -> None:
        moved = min(wanted, self.count)
        self.count, other.count = self.count - moved, other.count + moved

    def empty_into(self, other: "Packet") -> None:
        self.pass_real(other, self.count)
        self.cards, other.cards = [], other.cards + self.cards


class Hero(Member, kw_only=True):
    hand: Packet
    shown: Pile = []
    """The cards of that hand that the table has been told of."""

    @property
    def unshown(self) -> int:
        return max(0, self.hand.size - len(self.shown))

    def known_to(self, seat: Seat) -> list[str]:
        return self.hand.cards if seat.owns(self.id) and self.hand.cards else self.shown


class Played(Record):
    card: Card
    by: Name
    """A seat, which may since have been given up."""


class Encounter(Record, kw_only=True):
    level: Count = 0
    name: Name = ""
    gm: Pile = []
    party: Annotated[list[Played], Meta(max_length=len(PACK))] = []
    unanswered: Count = 0
    """Flips that the party has yet to play to."""
    is_over: bool = False

    @property
    def party_cards(self) -> list[str]:
        return [each.card for each in self.party]


class Finished(Record, kw_only=True):
    level: Count = 0
    name: Name = ""
    result: Result
    how: Annotated[str, Meta(max_length=200)] = ""


class Day(Record, kw_only=True):
    number: Count = 0
    results: Annotated[list[Result], Meta(max_length=MOST_ENCOUNTERS)] = []


class Table(PartyTable[Hero, Rules], kw_only=True):
    day: Count = 0
    deck: Packet
    line: Packet
    """The GM's cards that are still face down."""
    unturned: Packet
    """What was face down when an encounter ended early."""
    flipped: Pile = []
    played: Pile = []
    returned: Pile = []
    """Flipped today and then shuffled back, so known to be among the GM's cards."""
    encounter: Encounter | None = None
    """The one under way, or else the latest."""
    today: Annotated[list[Finished], Meta(max_length=MOST_ENCOUNTERS)] = []
    earlier: Annotated[list[Day], Meta(max_length=DAYS_KEPT)] = []

    @property
    def under_way(self) -> Encounter | None:
        return None if self.encounter is None or self.encounter.is_over else self.encounter

    @property
    def has_begun(self) -> bool:
        """Whether today has had an encounter."""
        return bool(self.today or self.under_way)

    @property
    def packets(self) -> list[Packet]:
        return [self.deck, self.line, self.unturned, *(hero.hand for hero in self.players)]

    @property
    def with_cards(self) -> list[Hero]:
        return [hero for hero in self.present if hero.hand.size]

    @property
    def is_partys_turn(self) -> bool:
        return bool(self.under_way and self.under_way.unanswered and self.with_cards)

    @property
    def can_lay_a_line(self) -> bool:
        can_refill = self.rules.empty_deck == "reshuffle" and (self.flipped or self.unturned.size)
        return bool(self.deck.size or can_refill)

    @property
    def result(self) -> Result | None:
        if self.today:
            return self.today[-1].result
        return next((each for day in self.earlier[::-1] for each in day.results[::-1]), None)

    @property
    def unseen_with_gm(self) -> int:
        """How many of the GM's face-down cards, wherever they lie, have not been seen today."""
        return self.deck.size + self.line.size + self.unturned.size - len(self.returned)

    def hands(self) -> tuple[Hand, Hand]:
        """The GM's and the party's."""
        encounter, short_runs = self.encounter or Encounter(), self.rules.short_runs
        return evaluate(encounter.gm, short_runs), evaluate(encounter.party_cards, short_runs)

    def leader(self, gm: Hand, party: Hand) -> Side | None:
        if not (gm.best or party.best):
            return None
        if gm.strength == party.strength:
            return "tie" if self.rules.ties == "stalemate" else self.rules.ties
        return "gm" if gm.strength > party.strength else "party"

    def seated_name(self, seat: str) -> str:
        return next((hero.name for hero in self.players if hero.id == seat), "")

    def holder(self, card: str, seat: Seat = SHARED) -> Hero | None:
        return next((hero for hero in self.players if card in hero.known_to(seat)), None)

    def deal_day(self, play: Play[Player]) -> None:
        self.deck = Packet(cards=list(PACK)) if self.dealt else Packet(len(PACK))
        self.line, self.unturned = Packet(), Packet()
        self.flipped, self.played, self.returned = [], [], []
        for hero in self.players:
            hero.hand, hero.shown = Packet(), []
        if party := self.present:
            share = ceil(FULL_HAND * self.rules.encounters / len(party))
            share = min(share, (len(PACK) - 1) // len(party))  # the GM must have something to flip
            if self.dealt:
                # A deal to others, or of another size, is shuffled differently. Otherwise a card
                # seen in an undone deal, and missing from this one, would be in a neighbour's hand.
                people = [(hero.id, self.person_in(hero.id)) for hero in party]
                play.chance.shuffle(self.deck.cards, f"{share} each to {people}")
            for hero in party:  # played again, each has their own back before any new card is dealt
                owed = min(share, play.chance.owed(hero.id))
                self.deck.deal_to(hero.hand, owed, play.chance, hero.id)
            for hero in party:
                self.deck.deal_to(hero.hand, share - hero.hand.size, play.chance, hero.id)
            deal = "The pack is shuffled and dealt" if self.dealt else "Shuffle the pack and deal"
            play.say(f"{deal}: {counted(share, 'card')} each, leaving the GM {self.deck.size}.")

    def new_member(self, name: str) -> Hero:
        return Hero(id="", name=name, hand=Packet())

    def release(self, member: Hero, play: Play[Player]) -> None:
        if member.hand.size and not self.has_begun and len(self.present) > 1:
            play.say("The others keep their hands. To deal them a fuller share: day")

    def welcome(self, member: Hero, play: Play[Player]) -> None:
        if member.hand.size:
            return
        if self.has_begun:
            play.say(f"{member.name} has no cards until tomorrow, or: @{member.id} draw COUNT")
        else:
            self.deal_day(play)


def unseen(table: Table, seat: Seat = SHARED) -> list[str]:
    """The cards that a seat cannot place."""
    placed = {*table.flipped, *table.played, *table.returned}
    placed.update(card for hero in table.players for card in hero.known_to(seat))
    return [card for card in PACK if card not in placed]


def could_be_flipped(table: Table) -> list[str]:
    """Nobody names a dealt card."""
    return [] if table.dealt else high_first(unseen(table) + table.returned)


def could_be_held(table: Table, hero: Hero, seat: Seat) -> list[str]:
    """The cards that a seat knows to be in a hand, and then any real ones that may be."""
    known = hero.known_to(seat)
    has_others = not table.dealt and len(known) < hero.hand.size
    return high_first(known) + (high_first(unseen(table)) if has_others else [])


TarrasqueScope = Scope[Table, Hero | None]
