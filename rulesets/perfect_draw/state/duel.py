"""A duel as it is saved."""

from typing import Annotated, Literal

from msgspec import Meta

from rulesets.core.table.state import MOST_PLAYERS, Count, Name, Passage, Record, Several
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.state.character import Ability

Stakes = Literal["filler", "significant", "finale"]
TensionQuestion = Literal["life", "baggage", "stakes"]
Span = Literal["this-turn", "until-next-turn", "through-next-turn", "while-here"]
TensionMove = Literal["clash", "risk", "counter", "protect"]

Pile = Several[Count]
"""Cards by their place in `Duel.cards`, top card first."""


class Boost(Record):
    """A lasting change that an effect made to a card or a duelist.

    On a card, `what` is a trait, `no-` and a trait, `strength`, `strengthen`, `weaken` or
    `silence`. On a duelist it is `tension`, or `fumble` and the seat of whoever they made Fumble.
    """

    what: Name
    value: Count = 0
    span: Span | None = None
    by: Name = ""
    """The duelist whose turns end it, or the card that it lasts as long as."""
    turn: Count = 0
    """How many turns that duelist had begun."""
    source: Name = ""
    """What raised the Tension."""


class Piece(Record):
    """A card on the field. It is either a token or a place in `Duel.cards`."""

    id: Name
    card: Count | None = None
    token: Card | None = None
    boosts: Several[Boost] = []
    attacks: Count = 0
    """How many attacks it has made this turn."""
    used: bool = False
    """Whether its once-a-turn effect has been used."""
    counters: dict[Name, Count] = {}
    """How many counters it has of each name. Plain counters have an empty name."""


class Zone(Record):
    """A place or a counter that some card invented."""

    name: Name
    cards: Pile = []
    count: Count = 0


class Duelist(Record, kw_only=True):
    """One person in a duel. With real cards, only the sizes of `hand` and `deck` are reliable."""

    id: Name
    side: Literal[1, 2]
    life: Count = 0
    full_life: Count = 0
    """The life they began with, or 0 if that was the usual for the duel."""
    advantage: Count = 0
    questions: Several[TensionQuestion] = []
    boosts: Several[Boost] = []
    hand: Pile = []
    deck: Pile = []
    field: Several[Piece] = []
    graveyard: Pile = []
    zones: Several[Zone] = []
    turns: Count = 0
    draws: Count = 0
    card_plays: Count = 0
    staple_plays: Count = 0
    invoked: Count = 0
    """Card plays spent on invocations this turn. Each may yet count as the staple instead."""
    overworked: Several[Literal["card", "staple"]] = []
    last_staple: Name = ""
    staple_streak: Count = 0
    just_drawn: Count = 0
    """How many cards the latest move drew. Any of those may become a Perfect Card instead."""
    draws_missed: Count = 0
    """How many of this turn's draws failed because the deck was empty."""
    cards_owed: Count = 0
    """How many new cards they may still make and shuffle in, for preparing or after a new Ace."""
    aces_played: Pile = []
    """The Aces that they have played this turn."""
    attacked: bool = False
    spent: Several[Name] = []
    """One entry for each use of something that is limited in a duel."""
    channelled: bool = False
    """Whether Storm Conduit has been rolled in place of spending the next Advantage."""
    out: bool = False

    @property
    def can_pay(self) -> bool:
        """Whether they can pay for a move that costs 1 Advantage."""
        return bool(self.advantage or self.channelled)

    @property
    def can_play_card(self) -> bool:
        return bool(self.card_plays or (self.invoked and self.staple_plays))


class Attack(Record):
    attackers: Several[Name]
    defender: Name
    """The duelist under attack."""
    targets: Several[Name] = []


class Clash(Record):
    attack: Attack
    roller: Name
    is_split: bool = False
    """Rolled 7 to 9: the roller has yet to say whether both cards win or neither."""
    is_raised: bool = False
    """Whether Advantage has been spent on it."""


class Offer(Record):
    """An effect that waits for a choice. It lapses unless it is owed."""

    owner: Name
    source: Name
    """The name of the card that it comes from."""
    effect: Passage
    piece: Name = ""
    same: Name = ""
    """The card that the effect last touched."""
    foe: Name = ""
    attackers: Several[Name] = []
    """The cards that attacked in the turn that has just ended."""
    fleeting: bool = False
    """Whether it answers the latest move, and so lapses with the next."""
    fallen: Piece | None = None
    """A warrior that could yet be rescued. An effect of its destruction waits for that."""
    reach: Several[Name] | None = None
    """For an offer left open after its turn: the cards that were in play then, its only targets."""
    gone: Piece | None = None
    """The card that it comes from, as it left the field."""
    is_last_chance: bool = False
    """Whether its owner is out of life, and stays in the duel until it is answered."""
    text: Passage = ""
    """What a reminder says."""
    before_battle: bool = False
    """Whether an attack set it off."""
    single_use: Name = ""
    """For a once-a-duel effect, what it adds to `Duelist.spent` when it happens."""

    @property
    def is_reaction(self) -> bool:
        """Whether it is a card in play reacting to the latest move."""
        return self.fleeting and bool(self.piece)


class Position(Record, kw_only=True):
    duelists: Annotated[list[Duelist], Meta(max_length=MOST_PLAYERS)] = []
    """The duelists, in turn order."""
    clash: Clash | None = None
    declared: Attack | None = None
    """An attack that is not fought until a choice that could change it has been made."""
    offers: Several[Offer] = []


class OpenMove(Position, kw_only=True):
    """The latest move, with the position that stands if it is countered, blocked or rerolled.

    It is saved with only those duelists whom the move changed.
    """

    kind: Literal["play", "attack", "clash", "counter"]
    by: Name
    what: Passage
    attack: Attack | None = None
    tried: Several[Name] = []
    """Who has already failed to stop it."""
    against: Name = ""
    """For a counter or a response, the duelist whose move it stopped."""
    half_stopped_by: Name = ""
    """Who rolled 7 to 9 to protect against it, and may yet pay."""


class OpenRoll(Record):
    """The latest Tension roll, while Advantage or a reroll could still change it."""

    move: TensionMove
    by: Name
    tier: Literal["partial", "miss"]


class OwnedCard(Record):
    owner: Name
    card: Card


class Settled(Record):
    """What winning did to a character's abilities, in case the winning blow is stopped."""

    who: Name
    before: Several[Ability] = []
    after: Several[Ability] = []


class Duel(Position, kw_only=True):
    stakes: Stakes
    cards: Several[OwnedCard] = []
    relevant: Several[Passage] = []
    """The baggage that has given its Advantage."""
    turn: Name
    turns: Count = 0
    pieces: Count = 0
    """How many field ids have been given. None is reused, so an id always means one card."""
    last: OpenMove | None = None
    roll: OpenRoll | None = None
    reminders: Several[Passage] = []
    """The reminders given this turn."""
    winner: Literal[0, 1, 2] = 0
    over: bool = False
    settled: Several[Settled] = []

    def duelists_before(self, move: OpenMove) -> list[Duelist]:
        changed = {duelist.id: duelist for duelist in move.duelists}
        return [changed.get(duelist.id, duelist) for duelist in self.duelists]

    def holds(self, seat: str) -> bool:
        return any(duelist.id == seat for duelist in self.duelists)
