"""A Fight! table. A face-down card is only its counters: nothing here says which card it is."""

from itertools import count
from typing import Annotated, Literal

from msgspec import Meta

from rulesets.core.actions.house_rules import ruling
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.cards.box import BoxCard, CardText, Deck
from rulesets.core.cards.piles import DeckHolder
from rulesets.core.common.match import MatchTable
from rulesets.core.table.state import Count, HouseRules, Name, Player, Record, Several, Signed

ADJACENT = 1
STOPPED_BY_A_BLOCK = 2
MOST_FACE_DOWN = 40
MOST_TOTAL = 99
MOST_DAMAGE = 9_999

Section = Literal["attack", "defense", "movement", "grapple"]
SECTIONS: tuple[Section, ...] = ("attack", "defense", "movement", "grapple")
CardKind = Literal["attack", "defense", "movement", "grapple", "modifier", "event"]
Timing = Literal["instant", "hold", "charged"]

Total = Annotated[int, Meta(ge=0, le=MOST_TOTAL)]
Ordinal = Annotated[int, Meta(ge=1, le=MOST_FACE_DOWN)]


class Rules(HouseRules):
    health: Annotated[
        int, ruling("Each fighter's health as a bout starts.", 1, 9999, label="Starting health")
    ] = 100
    concentration: Annotated[
        int,
        ruling(
            "Each fighter's Concentration counters as a bout starts.",
            1,
            99,
            label="Starting Concentration",
        ),
    ] = 10
    distance: Annotated[
        int,
        ruling("The distance as a bout starts; 1 is adjacent.", 1, 99, label="Starting distance"),
    ] = 1


class Slot(Record):
    """A face-down maneuver."""

    section: Section
    number: Ordinal
    """Within its section: the 2 of A2."""
    key: Ordinal
    """Among all its owner's cards: its place and digit on a board, which never change."""
    concentration: Count = 0
    time: Count = 0
    cap: Count = 0
    """The Time at which it is held; 0 if it is not. As good as its total, so it is never shown."""

    @property
    def label(self) -> str:
        return f"{self.section[0].upper()}{self.number}"


class Event(Record):
    name: Name
    counters: Count = 0


class Fighter(DeckHolder, kw_only=True):
    health: Count = 0
    concentration: Count = 0
    """All the counters owned. The pool is whatever is not invested, so they always add up."""
    attack: Count = 0
    defense: Count = 0
    movement: Count = 0
    grapple: Count = 0
    slots: Annotated[list[Slot], Meta(max_length=MOST_FACE_DOWN)] = []
    events: Several[Event] = []

    @property
    def pool(self) -> int:
        in_sections = self.attack + self.defense + self.movement + self.grapple
        return self.concentration - in_sections - sum(slot.concentration for slot in self.slots)

    def counters_in(self, place: "Place") -> int:
        counters: int = place.concentration if isinstance(place, Slot) else getattr(self, place)
        return counters

    def can_focus_on(self, place: "Place") -> bool:
        """A grapple card's first counter needs one in the grapple section."""
        is_new_grapple = (
            isinstance(place, Slot) and place.section == "grapple" and not place.concentration
        )
        return bool(self.grapple) or not is_new_grapple

    def invest(self, place: "Place", counters: int) -> None:
        """Move counters from the pool, or back to it if negative."""
        if isinstance(place, Slot):
            place.concentration += counters
        elif place != "pool":
            setattr(self, place, getattr(self, place) + counters)

    def lay(self, section: Section) -> Slot:
        numbers = {slot.number for slot in self.slots if slot.section == section}
        slot = Slot(section, _first_free(numbers), _first_free({each.key for each in self.slots}))
        self.slots.append(slot)
        self.slots.sort(key=lambda each: each.key)
        return slot


Place = Slot | Section | Literal["pool"]
"""Anywhere that Concentration can lie."""


class Hit(Record):
    """The latest attack. It stays until play moves on, so that a card can still change it."""

    by: Annotated[str, Meta(min_length=1)]
    name: Name
    """Empty for a maneuver that was given none."""
    base: Count
    basis: Name = ""
    """How the base came about, if it is more than a number: "2 × 5"."""
    modifiers: Several[Signed] = []
    interrupts: Several[Count] = []
    blocks: Count = 0
    landed: bool = False
    health: Count = 0
    """The defender's, just before it landed."""
    pool: Count = 0
    """The defender's, as it landed."""
    distraction: Count = 0
    """What is left to spend."""
    has_distracted: bool = False

    @property
    def damage(self) -> int:
        return max(0, self.base + sum(self.modifiers))

    @property
    def blocked(self) -> int:
        return STOPPED_BY_A_BLOCK * self.blocks

    @property
    def through(self) -> int:
        """The damage that reaches health."""
        return max(0, self.damage - sum(self.interrupts) - self.blocked)

    @property
    def knocks_out(self) -> bool:
        return self.landed and self.through > 0 and self.through >= self.health


class KnownCard(BoxCard):
    kind: CardKind
    concentration: Total | None = None
    time: Total | None = None
    timing: Timing | None = None
    damage: Annotated[int, Meta(ge=-MOST_DAMAGE, le=MOST_DAMAGE)] | None = None
    """A maneuver's, where it is not its totals multiplied; or what a modifier adds."""
    overcharge: Total = 0
    """Extra damage for each Time past the total."""
    stops: Annotated[int, Meta(ge=0, le=MOST_DAMAGE)] = 0
    """What it takes off a hit, played by the defender."""
    distance: Annotated[int, Meta(ge=-MOST_TOTAL, le=MOST_TOTAL)] = 0
    """Steps by which it parts the fighters; negative closes in."""
    text: CardText = ""

    @property
    def numbers(self) -> tuple[int | None, int | None, int]:
        return self.concentration, self.time, self.printed_damage

    @property
    def product(self) -> int:
        return (self.concentration or 0) * (self.time or 0)

    @property
    def printed_damage(self) -> int:
        if self.damage is not None:
            return self.damage
        return 0 if self.stops else self.product


class Table(MatchTable[Fighter, Rules], kw_only=True):
    bout: Count = 0
    starter: Annotated[str, Meta(min_length=1)]
    turn: Annotated[str, Meta(min_length=1)]
    distance: Count = 0
    focused: bool = False
    timed: bool = False
    """This turn's Time has been added."""
    modifiers: Several[Signed] = []
    """Played ahead of this turn's next hit."""
    hit: Hit | None = None
    cards: Several[KnownCard] = []
    decks: Several[Deck] = []

    @property
    def active(self) -> Fighter:
        return self.player(self.turn)

    @property
    def defender(self) -> Fighter:
        """Whoever the hit on the table is aimed at, or else the next one will be."""
        return self.opponent(self.player(self.hit.by if self.hit else self.turn))

    @property
    def attacker(self) -> Fighter:
        return self.opponent(self.defender)

    @property
    def waited_for(self) -> Fighter:
        return self.defender if self.awaits_block else self.active

    @property
    def can_answer_hit(self) -> bool:
        """Whether a card can still change the hit, as it can even a knock-out."""
        if self.hit is None or self.hit.has_distracted:
            return False
        return not self.over or (self.hit.knocks_out and self.winner == self.hit.by)

    @property
    def can_focus(self) -> bool:
        return not (self.timed or self.over) and self.active.pool > 0

    @property
    def awaits_block(self) -> bool:
        return self.hit is not None and not self.hit.landed and not self.over

    @property
    def distraction(self) -> int:
        return self.hit.distraction if self.hit else 0

    @property
    def can_distract(self) -> bool:
        has_time = any(slot.time for slot in self.defender.slots)
        return self.distraction > 0 and has_time and not self.over

    @property
    def verdict(self) -> str:
        return f"{self.name_of(self.winner) or 'Nobody'} wins bout {self.bout}."

    def play_on(self) -> None:
        super().play_on()
        self.hit = None

    def restart(self, play: Play[Player], first: Fighter | None) -> None:
        self.lay_out_bout(first or self.opponent(self.player(self.starter)))
        play.say(f"Bout {self.bout}. Shuffle and draw five. {self.active.name} starts.")

    def lay_out_bout(self, starter: Fighter) -> None:
        for fighter in self.players:
            fighter.health, fighter.concentration = self.rules.health, self.rules.concentration
            fighter.attack = fighter.defense = fighter.movement = fighter.grapple = 0
            fighter.slots, fighter.events = [], []
        self.bout, self.starter, self.distance = self.bout + 1, starter.id, self.rules.distance
        self.give_turn(starter)

    def give_turn(self, fighter: Fighter) -> None:
        self.turn, self.hit, self.modifiers = fighter.id, None, []
        self.focused = self.timed = False


FightScope = Scope[Table, Fighter]


def _first_free(taken: set[int]) -> int:
    return next(number for number in count(1) if number not in taken)
