"""A Fight! table. A face-down card's name, like a dealt hand, is its owner's secret."""

from itertools import count
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rulesets.core.actions.house_rules import ruling
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.cards import own_decks
from rulesets.core.cards.box import BoxCard, CardText, Deck
from rulesets.core.cards.piles import DeckHolder
from rulesets.core.common.match import MatchTable
from rulesets.core.table.state import (
    Count,
    HouseRules,
    Name,
    Passage,
    Player,
    Record,
    Several,
    Signed,
)
from rulesets.core.text import fold

ADJACENT = 1
OPENING_HAND = 5
STOPPED_BY_A_BLOCK = 2
MOST_FACE_DOWN = 40
MOST_TOTAL = 99
MOST_DAMAGE = 9_999

Section = Literal["attack", "defense", "movement", "grapple"]
SECTIONS: tuple[Section, ...] = ("attack", "defense", "movement", "grapple")
CardKind = Literal["attack", "defense", "movement", "grapple", "modifier", "event"]
Timing = Literal["instant", "hold", "charged"]
Deed = Literal[
    "place", "focus", "unleash", "fire", "attack", "grapple", "basic attack", "hit", "step",
    "closer", "away", "block", "modifier", "event", "draw", "heal",
]  # fmt: skip
"""What a card can forbid, wait for or ask about."""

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


class Setback(Record):
    """Time taken from an unnamed card."""

    had: Count
    lost: Count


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
    name: Name = ""
    """Which card it is, if that was said. Everyone may know whether it was."""
    setbacks: Several[Setback] = []

    @property
    def label(self) -> str:
        return f"{self.section[0].upper()}{self.number}"

    def lose_time(self, time: int) -> None:
        if time >= self.time:
            self.time, self.setbacks = 0, []
            return
        if not self.name:
            self.setbacks.append(Setback(self.time, time))
        self.time -= time

    def time_if_held_at(self, total: int) -> int:
        """What it would have, had it never gained Time past this total."""
        held = shown = 0
        for each in self.setbacks:
            held = max(0, min(total, held + each.had - shown) - each.lost)
            shown = each.had - each.lost
        return min(total, held + self.time - shown)


class Event(Record):
    name: Name
    counters: Count = 0
    serial: Count = 0
    """Tells it from its owner's other events, once an ability has had to."""
    used: Several[Count] = []
    """Which of its abilities have been used this turn."""
    turns: Count = 0
    """Those that have ended since it was played, if its text says that it lasts some."""


class Hits(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Those that a card speaks of. An empty field takes in any."""

    section: Section | None = None
    timing: Timing | None = None
    is_basic: bool | None = None
    nearest: Count = 0
    farthest: Count = 0


class Lasting(Record):
    """What a card has left on a fighter: something forbidden, or a change to damage."""

    card: Name
    forbids: Deed | None = None
    dealt: Signed = 0
    taken: Signed = 0
    hits: Hits | None = None
    is_for_one_hit: bool = False
    starts_in: Count = 0
    ends_in: Count = 0
    """Both count changes of turn. One that ends in 0 lasts until it is used."""


class Task(Record):
    """An ability being carried out, and how far it has got."""

    by: Name
    card: Name
    ability: Count = 0
    event: Count = 0
    """The serial of the event that has it."""
    subject: Name = ""
    """The fighter who set it off."""
    concentration: Count = 0
    over: Count = 0
    """What lay on its maneuver, and by how much Time that was overcharged."""
    is_early: bool = False
    """It does not wait for the hit on the table to land."""
    is_amount_given: bool = False
    """What the card adds or stops was typed, which outranks its text."""
    walk: Signed = 0
    """Steps still to take, in place of an ability. Negative is closer."""
    clause: Count = 0
    was_done: bool = False
    """Of the clause before."""
    choice: Count = 0
    """Counted from 1, once the clause has been entered."""
    step: Count = 0
    answers: Several[Name] = []
    """Those given so far for this step."""
    time: Count = 0
    """The Time that counted on its maneuver."""


class Answer(Record):
    word: Name
    label: Passage
    key: Name = ""


class Question(Record):
    """What the first task is waiting to be told."""

    to: Name
    text: Passage
    answers: Several[Answer] = []

    @property
    def is_from_hand(self) -> bool:
        """The answer is a card in the hand, which is a secret and so is not listed."""
        return not self.answers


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
    lasting: Several[Lasting] = []
    deeds: Several[Deed] = []
    """What the fighter has done during this turn, whoever's it is."""
    last_deeds: Several[Deed] = []
    """Likewise, during the fighter's own last turn."""

    def rename_card(self, old: str, new: str) -> None:
        super().rename_card(old, new)
        on_table: list[Slot | Event] = [*self.slots, *self.events]
        for each in on_table:
            if fold(each.name) == fold(old):
                each.name = new

    @property
    def pool(self) -> int:
        in_sections = self.attack + self.defense + self.movement + self.grapple
        return self.concentration - in_sections - sum(slot.concentration for slot in self.slots)

    @property
    def has_begun(self) -> bool:
        """Whether anything has been placed, played or invested in this bout."""
        is_hand_changed = bool(self.discards) or len(self.hand) > OPENING_HAND
        return bool(self.slots or self.events) or is_hand_changed or self.pool < self.concentration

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
    section: Section | None = None
    timing: Timing | None = None
    is_basic: bool = False
    distance: Count = 0
    """As it was made. This and the section are empty in a hit saved by an earlier version."""
    is_changing: bool = False
    """Abilities that may change it are being carried out."""
    accepted: Count | None = None
    """The damage that the defender let through before it was reopened."""
    block_stops: Count | None = None
    """What each block stops, if a card has changed that."""
    is_unblockable: bool = False
    is_uninterruptible: bool = False
    is_stopped: bool = False
    extra_distraction: Signed = 0
    has_no_distraction: bool = False
    has_had_effects: bool = False

    @property
    def damage(self) -> int:
        return max(0, self.base + sum(self.modifiers))

    @property
    def per_block(self) -> int:
        return STOPPED_BY_A_BLOCK if self.block_stops is None else self.block_stops

    @property
    def blocked(self) -> int:
        return self.per_block * self.blocks

    @property
    def through(self) -> int:
        """The damage that reaches health."""
        return max(0, self.damage - sum(self.interrupts) - self.blocked)

    @property
    def distraction_caused(self) -> int:
        if self.has_no_distraction or not self.through:
            return 0
        return max(0, max(0, self.through - self.pool) + self.extra_distraction)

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
    tasks: Several[Task] = []
    question: Question | None = None
    is_ending: bool = False
    """The turn ends once its tasks are done."""
    has_reminder: bool = False
    """Some of this turn's card text was left to the players."""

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
        if self.question and not self.over:
            return self.player(self.question.to)
        return self.defender if self.awaits_block else self.active

    @property
    def current_task(self) -> Task:
        return next((each for each in self.tasks if each.is_early), self.tasks[0])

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
        hit = self.hit
        return hit is not None and not (hit.landed or hit.is_changing or self.over)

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
        self.hit, self.tasks, self.question, self.is_ending = None, [], None, False

    def margin(self, winner: Fighter | None) -> str:
        return f"{winner.health} health left" if winner else ""

    def restart(self, play: Play[Player], first: Fighter | None) -> None:
        self.lay_out_bout(first or self.opponent(self.player(self.starter)))
        for fighter in self.players:
            own_decks.deal_afresh(self, play, fighter)
        hands = "Each is dealt five cards." if self.dealt else "Shuffle and draw five."
        play.say(f"Bout {self.bout}. {hands} {self.active.name} starts.")

    def lay_out_bout(self, starter: Fighter) -> None:
        for fighter in self.players:
            fighter.health, fighter.concentration = self.rules.health, self.rules.concentration
            fighter.attack = fighter.defense = fighter.movement = fighter.grapple = 0
            fighter.slots, fighter.events, fighter.lasting = [], [], []
            fighter.deeds, fighter.last_deeds = [], []
        self.bout, self.starter, self.distance = self.bout + 1, starter.id, self.rules.distance
        self.give_turn(starter)

    def give_turn(self, fighter: Fighter) -> None:
        self.active.last_deeds = self.active.deeds
        self.turn, self.hit, self.modifiers = fighter.id, None, []
        self.focused = self.timed = self.is_ending = self.has_reminder = False
        self.tasks, self.question = [], None
        for each in self.players:
            each.deeds = []
            each.lasting = [effect for effect in each.lasting if effect.ends_in != 1]
            for effect in each.lasting:
                effect.starts_in = max(0, effect.starts_in - 1)
                effect.ends_in = max(0, effect.ends_in - 1)
            for event in each.events:
                event.used = []


FightScope = Scope[Table, Fighter]


def _first_free(taken: set[int]) -> int:
    return next(number for number in count(1) if number not in taken)
