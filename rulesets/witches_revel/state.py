"""A Witches' Revel table."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from rulesets.core.actions.house_rules import ruling
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.cards import own_decks
from rulesets.core.cards.box import BoxCard, CardText, Deck
from rulesets.core.cards.piles import DeckHolder
from rulesets.core.common.match import MatchTable
from rulesets.core.game.base import game_of
from rulesets.core.table.state import Count, HouseRules, Name, Passage, Record, Several, Signed
from rulesets.core.text import counted, fold, named

LANES = (1, 2, 3, 4)
LIVES = 2
OPENING_HAND = 2
STAMINA = 4
OFFERINGS_TO_SURGE = 4
PASSION_THRESHOLD = 9

SpellKind = Literal["strike", "shield"]
CardKind = Literal["strike", "shield", "ward", "witch", "resource"]
VALUE_WORDS = {"strike": "Power", "shield": "Resistance"}

Span = Literal["turn", "round", "game"]
Stage = Literal["", "acted", "passed", "ending", "ended", "scoring", "scored", "starting"]
HELD_STAGES = ("passed", "ending", "ended", "scoring", "scored")
"""Those that wait for `end` while a reminder is showing."""


class Rules(HouseRules):
    resources: Annotated[
        Literal["keep", "reset"],
        ruling(
            "Whether Passion, offerings, Grace and counters last into a new round.",
            label="Resources between rounds",
            choices={"keep": "Kept", "reset": "Lost"},
        ),
    ] = "keep"
    tiebreak: Annotated[
        Literal["net", "raw"],
        ruling(
            "How total Power is counted when the lanes are tied.",
            label="Power that breaks a tie",
            choices={"net": "Net of shields", "raw": "As printed, ignoring shields"},
        ),
    ] = "net"
    mixed_stitch: Annotated[
        Literal["both", "strike", "never"],
        ruling(
            "What a strike stitched to a shield does.",
            label="Strike stitched to a shield",
            choices={
                "both": "Keeps both numbers",
                "strike": "Keeps only its Power",
                "never": "Not allowed",
            },
        ),
    ] = "both"
    final_fatigue: Annotated[
        bool,
        ruling("The final turn starts with a fatigue check.", label="Fatigue on the final turn"),
    ] = True
    effect_order: Annotated[
        Literal["gains-first", "ask"],
        ruling(
            "The order of a witch's abilities that happen at once, as in a stitch.",
            label="Order of effects",
            choices={"gains-first": "Plain gains first", "ask": "Ask each time"},
        ),
    ] = "gains-first"


class Spell(Record):
    kind: SpellKind
    value: Count
    name: Name = ""


class Change(Record):
    """To a spell's Power or Resistance, other than by +1s."""

    kind: SpellKind
    amount: Signed
    is_ongoing: bool = False
    """From a card in play, and worked out again after each step."""


class Spot(Record):
    """One witch's side of a lane. More than one spell makes a stitched spell."""

    spells: Several[Spell] = []
    boosts: Signed = 0
    changes: Several[Change] = []

    @property
    def is_stitched(self) -> bool:
        return len(self.spells) > 1

    @property
    def names(self) -> list[str]:
        return [spell.name for spell in self.spells if spell.name]

    def has(self, kind: SpellKind) -> bool:
        return any(spell.kind == kind for spell in self.spells)

    def terms(self, kind: SpellKind) -> list[int]:
        """The numbers that add up to its Power or Resistance."""
        printed = [spell.value for spell in self.spells if spell.kind == kind]
        # +1s count as Power whenever there is a strike to carry them.
        is_boosted = self.boosts and printed and (kind == "strike" or not self.has("strike"))
        changes = [each.amount for each in self.changes if printed and each.kind == kind]
        return [*printed, *([self.boosts] if is_boosted else []), *changes]

    @property
    def power(self) -> int:
        return max(0, sum(self.terms("strike")))

    def resistance(self, rules: Rules) -> int:
        return max(0, sum(self.terms("shield"))) if self.shields(rules) else 0

    def shields(self, rules: Rules) -> bool:
        return self.has("shield") and not (self.has("strike") and rules.mixed_stitch == "strike")


class Ward(Record):
    name: Name = ""


class Counter(Record):
    name: Name
    count: Count = 0


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """A witch's side of a lane. Lane 0 is for her witch, resource and ward cards."""

    witch: Name
    lane: Annotated[int, Meta(ge=0, le=4)]


class Played(Record):
    kind: CardKind
    name: Name
    place: Place


class Task(Record):
    """An ability that has been set off, and how far it has got."""

    card: Name
    text: Passage
    """The ability's own, so that editing the card cannot disturb it."""
    place: Place
    is_gone: bool = False
    """The card has left that place."""
    it: Several[Place] = []
    """The spells last spoken of."""
    amount: Count = 0
    """How much was last spent, lost or discarded."""
    clause: Count = 0
    choice: Count = 0
    """Counted from 1, and 0 until the clause has begun."""
    step: Count = 0
    has_failed: bool = False
    """The latest clause was not carried out in full."""
    has_begun: bool = False
    depth: Count = 0
    """How many abilities in a row set this one off."""


class Use(Record):
    """Of an ability that can happen only once in a turn, a round or a game."""

    card: Name
    text: Passage
    place: Place
    span: Span

    def is_of(self, task: Task) -> bool:
        return (self.card, self.text, self.place) == (task.card, task.text, task.place)


class Ready(Record):
    """An ability that can be used now. It is kept so that opening a board reads no card."""

    label: Passage
    card: Name
    text: Passage
    place: Place


class Answer(Record):
    label: Passage
    key: Name = ""


class Question(Record):
    to: Name = field(name="witch")
    text: Passage
    answers: Several[Answer] = []
    is_from_hand: bool = False
    """The answer is a card in her hand, which is a secret and so is not listed."""


class Witch(DeckHolder, kw_only=True):
    lives: Count
    stamina: Count
    lanes: Annotated[list[Spot], Meta(min_length=4, max_length=4)]
    ward: Ward | None = None
    has_warded: bool = False
    lost_wards: Several[Ward] = []
    passion: Count = 0
    offerings: Count = 0
    surge_turns: Count = 0
    """How many of her turns must end before the Eldritch Surge does."""
    grace: Count = 0
    has_gained_grace: bool = False
    counters: Several[Counter] = []
    life_pile: Several[Name] = []
    has_opened: bool = False
    """Her start-of-game abilities have been set off."""
    played: Several[Played] = []
    played_last_turn: Several[Played] = []

    def piles(self) -> list[list[str]]:
        return [*super().piles(), self.life_pile]

    def rename_card(self, old: str, new: str) -> None:
        super().rename_card(old, new)
        spells = (spell for spot in self.lanes for spell in spot.spells)
        cards: list[Spell | Ward | Played] = [*spells, *self.lost_wards, *self.played]
        for card in (*cards, *self.played_last_turn, self.ward):
            if card is not None and fold(card.name) == fold(old):
                card.name = new

    @property
    def bare_lanes(self) -> list[int]:
        """Those with a spell that can still be stitched."""
        return [n for n in LANES if self.spot(n).spells and not self.spot(n).is_stitched]

    def spot(self, lane: int) -> Spot:
        return self.lanes[lane - 1]

    def put(self, lane: int, spot: Spot) -> None:
        self.lanes[lane - 1] = spot

    def has_lost(self, ward: str) -> bool:
        return named(self.lost_wards, ward) is not None

    def clear_lanes(self) -> None:
        self.lanes = [Spot() for _ in LANES]

    def lose_resources(self) -> None:
        self.passion = self.offerings = self.surge_turns = self.grace = 0
        for counter in self.counters:
            counter.count = 0

    @property
    def power(self) -> int:
        return sum(spot.power for spot in self.lanes)

    @property
    def fatigue(self) -> list[str]:
        """Why she is fatigued, if she is."""
        causes = {
            "stitched spell": any(spot.is_stitched for spot in self.lanes),
            "no free spot": all(spot.spells for spot in self.lanes),
        }
        return [cause for cause, holds in causes.items() if holds]


class KnownCard(BoxCard):
    kind: CardKind
    value: Annotated[int, Meta(ge=0, le=999)] | None = None
    icon: Name = ""
    single: bool = False
    text: CardText = ""


class Table(MatchTable[Witch, Rules], kw_only=True):
    round: Count
    turn: Annotated[str, Meta(min_length=1)]
    last_turn: Name = ""
    """Who took the latest finished turn of this round."""
    passed: bool = False
    """That turn was a pass."""
    final_turn: bool = False
    kept_open: bool = False
    """This turn waits for `end`, so that a card's effects can follow its action."""
    acted: bool = False
    last_lives: Count = 0
    """What the loser had, too few to draw, as the game ended."""
    cards: Several[KnownCard] = []
    decks: Several[Deck] = []
    reads_text: bool = False
    """False in a campaign begun before cards were read, whose history has effects typed by hand."""
    stage: Stage = ""
    """Where the turn goes on from, once the tasks are done."""
    passing: Literal["", "on", "out"] = ""
    """The turn is a pass, and plays on or ends the round."""
    tasks: Several[Task] = []
    question: Question | None = None
    reminders: Several[Passage] = []
    used: Several[Use] = []
    ready: Several[Ready] = []

    @property
    def active(self) -> Witch:
        return self.player(self.turn)

    @property
    def awaits_end(self) -> bool:
        """The turn has had its last action, and only effects are left to record."""
        has_more_actions = self.final_turn and self.active.stamina
        return (self.acted and not has_more_actions) or self.stage in HELD_STAGES

    @property
    def has_card_text(self) -> bool:
        return any(card.text for card in self.cards)

    def has_begun(self, witch: Witch) -> bool:
        """Whether she has done anything in this game."""
        has_played = witch.has_warded or any(spot.spells for spot in witch.lanes)
        return has_played or self.round > 1 or self.last_turn == witch.id or bool(witch.discards)

    def spot_at(self, place: Place) -> Spot:
        return self.player(place.witch).spot(place.lane) if place.lane else Spot()

    def margin(self, winner: Witch | None) -> str:
        lives = counted(winner.lives, "life", "lives") if winner else ""
        return lives and f"{lives} left, in round {self.round}"

    def forget_turn(self) -> None:
        self.kept_open = self.acted = False
        self.passing = ""
        self.stage, self.question, self.tasks, self.reminders = "", None, [], []
        self.refresh("turn")

    def refresh(self, span: Span) -> None:
        self.used = [each for each in self.used if each.span != span]

    def play_on(self) -> None:
        if self.last_lives:
            loser = self.opponent(self.player(self.winner or self.turn))
            loser.lives, self.last_lives = loser.lives or self.last_lives, 0
        super().play_on()

    def restart(self, play: Play[Any], first: Witch | None) -> None:
        self.last_lives, self.used = 0, []
        for witch in self.players:
            witch.lives, witch.lost_wards, witch.has_opened = LIVES, [], False
            witch.lose_resources()
        starter = first or self.player(play.chance.pick([each.id for each in self.players]))
        self.lay_out_round(1, starter)
        play.say(f"A new game. {'' if first else 'The coin says '}{starter.name} starts.")
        for witch in self.players:
            own_decks.deal_afresh(self, play, witch)
        game_of(play.scope).set_up(self, play)

    def lay_out_round(self, number: int, starter: Witch) -> None:
        for witch in self.players:
            witch.clear_lanes()
            witch.stamina, witch.ward = STAMINA, None
            witch.has_warded = witch.has_gained_grace = False
            witch.played, witch.played_last_turn = [], []
        self.round, self.turn, self.last_turn = number, starter.id, ""
        self.passed = self.final_turn = False
        self.forget_turn()
        self.refresh("round")


RevelScope = Scope[Table, Witch]


def new_witch(seat: str, name: str) -> Witch:
    return Witch(id=seat, name=name, lives=LIVES, stamina=STAMINA, lanes=[Spot() for _ in LANES])
