"""A Witches' Revel table."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from rulesets.core.actions.house_rules import ruling
from rulesets.core.actions.play import Play
from rulesets.core.cards.box import BoxCard, CardText, Deck
from rulesets.core.common.match import MatchTable, Rival
from rulesets.core.table.state import Count, HouseRules, Name, Record, Several, Signed

LANES = (1, 2, 3, 4)
LIVES = 2
STAMINA = 4
OFFERINGS_TO_SURGE = 4
PASSION_THRESHOLD = 9

SpellKind = Literal["strike", "shield"]
CardKind = Literal["strike", "shield", "ward", "witch", "resource"]
VALUE_WORDS = {"strike": "Power", "shield": "Resistance"}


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
            "When the witches win as many lanes each, total Power decides the round.",
            label="Power that breaks a tie",
            choices={"net": "Net of shields", "raw": "As printed, ignoring shields"},
        ),
    ] = "net"
    mixed_stitch: Annotated[
        Literal["both", "strike", "never"],
        ruling(
            "What comes of stitching a strike and a shield together.",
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


class Spell(Record):
    kind: SpellKind
    value: Count
    name: Name = ""


class Spot(Record):
    """One witch's side of a lane. More than one spell makes a stitched spell."""

    spells: Several[Spell] = []
    boosts: Signed = 0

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
        return [*printed, self.boosts] if is_boosted else printed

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


class Witch(Rival, kw_only=True):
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

    @property
    def bare_lanes(self) -> list[int]:
        """Those with a spell that can still be stitched."""
        return [n for n in LANES if self.spot(n).spells and not self.spot(n).is_stitched]

    def spot(self, lane: int) -> Spot:
        return self.lanes[lane - 1]

    def put(self, lane: int, spot: Spot) -> None:
        self.lanes[lane - 1] = spot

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

    @property
    def active(self) -> Witch:
        return self.player(self.turn)

    @property
    def awaits_end(self) -> bool:
        """The turn has had its last action, and only effects are left to record."""
        return self.acted and not (self.final_turn and self.active.stamina)

    def play_on(self) -> None:
        if self.last_lives:
            loser = self.opponent(self.player(self.winner or self.turn))
            loser.lives, self.last_lives = loser.lives or self.last_lives, 0
        super().play_on()

    def restart(self, play: Play[Any], first: Witch | None) -> None:
        self.last_lives = 0
        for witch in self.players:
            witch.lives, witch.lost_wards = LIVES, []
            witch.lose_resources()
        starter = first or self.player(play.chance.pick([each.id for each in self.players]))
        self.lay_out_round(1, starter)
        play.say(f"A new game. {'' if first else 'The coin says '}{starter.name} starts.")

    def lay_out_round(self, number: int, starter: Witch) -> None:
        for witch in self.players:
            witch.clear_lanes()
            witch.stamina, witch.ward = STAMINA, None
            witch.has_warded = witch.has_gained_grace = False
        self.round, self.turn, self.last_turn = number, starter.id, ""
        self.passed = self.final_turn = self.kept_open = self.acted = False


def new_witch(seat: str, name: str) -> Witch:
    return Witch(id=seat, name=name, lives=LIVES, stamina=STAMINA, lanes=[Spot() for _ in LANES])
