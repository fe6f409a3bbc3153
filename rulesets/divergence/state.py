"""A party of characters, each with a deck of their own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.cards.pack import (
    JOKER,
    PACK,
    Card,
    Pile,
    all_shown,
    in_order,
    is_face,
    rank_of,
    suit_of,
)
from rulesets.core.common.party import Member, PartyTable
from rulesets.core.table.state import Count, Name, Passage, Player, Record
from rulesets.core.text import named
from rulesets.divergence.house_rules import Rules

Stat = Literal["spirit", "finesse", "vigour", "wits"]
Magic = Literal["dark", "dreaming", "burning", "engine"]

STAT_SUITS: dict[Stat, str] = {"spirit": "c", "finesse": "d", "vigour": "h", "wits": "s"}
MAGIC_SUITS: dict[Magic, str] = {"dark": "c", "dreaming": "d", "burning": "h", "engine": "s"}
PILES = {
    "deck": "deck",
    "hand": "hand",
    "discard": "discard",
    "saved": "saved cards",
    "trauma": "Trauma stack",
}
FACES = tuple(filter(is_face, PACK))
PLAIN_DECK = (*(card for card in PACK if card not in FACES), JOKER, JOKER)
SWAPS = 5
KEPT_RANK = 10
HIGHEST_STAT = 10
HIGHEST_LEVEL = 3
MOST_DRAWN = 12
MOST_HELD = 16
"""In hand and saved together. The plays to list multiply with each card."""
MOST_ENTRIES = 60
MOST_AIMS = 12
MOST_PROTECTION = 12
MOST_FOES = 24
MOST_HEALTH = 999
HARDEST_BLOW = 19
"""In Strength, and in Trauma."""

Score = Annotated[int, Meta(ge=0, le=HIGHEST_STAT)]
Drawn = Annotated[int, Meta(ge=1, le=MOST_DRAWN)]
Level = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
Armour = Annotated[int, Meta(ge=0, le=MOST_PROTECTION)]
Harm = Annotated[int, Meta(ge=0, le=HARDEST_BLOW)]
Health = Annotated[int, Meta(ge=0, le=MOST_HEALTH)]
_ENTRIES = Meta(max_length=MOST_ENTRIES)


class Swap(Record):
    face: Card
    out: Card


class Trump(Record):
    """A player's own text for a face card. It is kept if the card is swapped out."""

    face: Card
    text: Passage


class Skill(Record):
    name: Name
    cards: Drawn


class Weapon(Record):
    name: Name
    trauma: Harm


class Build(Record):
    """Swaps kept under a name."""

    name: Name
    swaps: Annotated[list[Swap], Meta(max_length=len(FACES))] = []

    @property
    def faces(self) -> list[str]:
        return [swap.face for swap in self.swaps]

    @property
    def outs(self) -> list[str]:
        return [swap.out for swap in self.swaps]

    @property
    def cards(self) -> tuple[str, ...]:
        return deck_with(tuple(self.faces), tuple(self.outs))

    def load_errors(self) -> Iterator[str]:
        if len(set(self.faces) & set(FACES)) < len(self.swaps):
            yield "swaps: each needs a face card of its own"
        elif len(self.cards) != len(PLAIN_DECK):
            yield "swaps: each must take out another card of the plain deck"


class Foe(Record):
    """Plain counters. The published rules have none for enemies."""

    name: Name
    health: Health
    full_health: Health
    strength: Harm
    trauma: Annotated[int, Meta(ge=1, le=HARDEST_BLOW)]
    acted: bool = False
    target: Name = ""
    """The seat of whoever has its blow to answer."""


class Arcanum(Record):
    name: Name
    magic: Magic
    level: Level
    text: Passage = ""


class Aim(Record):
    """A Draw that the character cares about, for the best deck to favour."""

    stat: Stat
    cards: Drawn
    weight: Annotated[int, Meta(ge=1, le=9)]
    magic: Magic | None = None
    skill: Name = ""

    @property
    def suit(self) -> str:
        return matching_suit(self.stat, self.magic)


class Draw(Record):
    """A Draw whose cards are in hand, and not yet played."""

    stat: Stat
    combat: bool = False
    arcanum: Arcanum | None = None
    skill: Name = ""
    weapon: Weapon | None = None
    foe: Name = ""

    @property
    def is_attack(self) -> bool:
        return bool(self.weapon or self.foe)

    @property
    def suit(self) -> str:
        return matching_suit(self.stat, self.arcanum.magic if self.arcanum else None)


class Result(Record):
    """Of a play."""

    cards: Pile = []
    value: Count | None = None
    success: bool = False
    matched: bool = False
    points: Count = 0
    extra: Count = 0
    level: Level | None = None
    damage: Count = 0
    """The Trauma that an attack dealt: its weapon's, and the extra."""


class EndedDraw(Record):
    draw: Draw
    result: Result


class Character(Member, kw_only=True):
    spirit: Score = 0
    finesse: Score = 0
    vigour: Score = 0
    wits: Score = 0
    points: Count = 0
    protection: Armour = 0
    tapped: Armour = 0
    skills: Annotated[list[Skill], _ENTRIES] = []
    arcana: Annotated[list[Arcanum], _ENTRIES] = []
    weapons: Annotated[list[Weapon], _ENTRIES] = []
    builds: Annotated[list[Build], _ENTRIES] = []
    notes: Annotated[list[Passage], _ENTRIES] = []
    swaps: Annotated[list[Swap], Meta(max_length=len(FACES))] = []
    trumps: Annotated[list[Trump], _ENTRIES] = []
    aims: Annotated[list[Aim], Meta(max_length=MOST_AIMS)] = []
    deck: Pile = []
    """Top card first in a dealt campaign; otherwise the order means nothing."""
    hand: Pile = []
    discard: Pile = []
    saved: Pile = []
    trauma: Pile = []
    draw: Draw | None = None
    offers: Pile = []
    """Trumps just played whose moves may still be made."""
    unplayed: Pile = []
    """What was left in hand when they were played, for a Spade to save."""
    seen: Pile = []
    """The top cards of a dealt deck that have been looked at, top first."""
    last: EndedDraw | None = None
    must_shuffle: bool = False
    """A Joker has put the discard back in the deck, and the real cards are not yet shuffled."""
    owes_consequence: bool = False
    acted: bool = False

    @property
    def piles(self) -> dict[str, list[str]]:
        return {name: getattr(self, name) for name in PILES}

    @property
    def build(self) -> Build:
        return Build("Current deck", self.swaps)

    @property
    def faces(self) -> list[str]:
        return self.build.faces

    @property
    def outs(self) -> list[str]:
        return self.build.outs

    @property
    def cards(self) -> tuple[str, ...]:
        """All 42, wherever they lie."""
        return self.build.cards

    @property
    def cared_about(self) -> list[Aim]:
        """An aim that names a skill follows it, for as long as the skill is on the sheet."""
        skills = (named(self.skills, aim.skill) if aim.skill else None for aim in self.aims)
        return [
            replace(aim, cards=skill.cards) if skill else replace(aim, skill="")
            for aim, skill in zip(self.aims, skills, strict=True)
        ]

    @property
    def swaps_left(self) -> int:
        return max(0, SWAPS - len(self.swaps))

    @property
    def has_stats(self) -> bool:
        return any(map(self.score, STAT_SUITS))

    @property
    def untapped(self) -> int:
        return max(0, self.protection - self.tapped)

    @property
    def may_save_joker(self) -> bool:
        return JOKER in self.unplayed and "s" in map(suit_of, self.offers)

    def swap_of(self, card: str) -> Swap | None:
        """The swap that brought a card in, or took it out."""
        return next((each for each in self.swaps if card in (each.face, each.out)), None)

    def score(self, stat: Stat) -> int:
        score: int = getattr(self, stat)
        return score

    def load_errors(self) -> Iterator[str]:
        yield from self.build.load_errors()
        for index, build in enumerate(self.builds):
            yield from (f"builds[{index}].{fault}" for fault in build.load_errors())
        lying = self.deck + self.hand + self.discard + self.saved + self.trauma
        if tuple(sorted(lying)) != self.cards:
            missing = all_shown(without(self.cards, lying)) or "none"
            extra = all_shown(without(lying, self.cards)[:12]) or "none"
            yield f"deck: each card must be in one pile (missing: {missing}; too many: {extra})"
        if len(self.hand) + len(self.saved) > MOST_HELD:
            yield f"hand: with the saved cards, it holds {MOST_HELD} at most"
        if self.seen and without(self.seen, self.deck):
            yield "seen: each card must be in the deck"
        for key in ("skills", "arcana", "weapons", "builds"):
            if not all(entry.name.strip() for entry in getattr(self, key)):
                yield f"{key}: each needs a name"
        if not all(map(is_face, self.offers)):
            yield "offers: only a face card is a Trump"


class Table(PartyTable[Character, Rules], kw_only=True):
    combat: bool = False
    last: Result | None = None
    rounds_done: Count = 0
    foes: Annotated[list[Foe], Meta(max_length=MOST_FOES)] = []
    ready_foes: Annotated[list[Foe], _ENTRIES] = []
    """The GM's secret."""

    @property
    def round(self) -> int:
        return self.rounds_done + 1

    @property
    def standing_foes(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.health]

    def is_building(self, character: Character) -> bool:
        """Whether the character has swaps to make, and has not begun to play without them."""
        has_begun = self.combat or self.foes or character.draw or character.last
        return bool(character.swaps_left) and not has_begun

    def attackers_of(self, character: Character) -> list[Foe]:
        return [foe for foe in self.standing_foes if foe.target == character.id]

    def new_member(self, name: str) -> Character:
        return Character(id="", name=name, points=self.rules.points, deck=list(PLAIN_DECK))

    def welcome(self, member: Character, play: Play[Player]) -> None:
        self.shuffle(member, play)

    def release(self, member: Character, play: Play[Player]) -> None:
        for foe in self.foes:
            foe.target = "" if foe.target == member.id else foe.target

    def shuffle(self, character: Character, play: Play[Player]) -> None:
        character.deck[:], character.seen = in_order(character.deck), []
        if self.dealt:
            play.chance.shuffle(character.deck, character.id)

    @property
    def active(self) -> Character | None:
        """Whoever has a Draw to finish, or else the selected character."""
        here = [self.current, *self.present]
        return next((each for each in here if each and each.draw), here[0])


def thing_id(character: Character, *parts: object) -> str:
    """Such as `p1.trauma` or `p1.card.7h`. That of a number is its reading's."""
    return ".".join(map(str, (character.id, *parts)))


def matching_suit(stat: Stat, magic: Magic | None) -> str:
    return MAGIC_SUITS[magic] if magic else STAT_SUITS[stat]


def without(cards: Sequence[str], others: Sequence[str]) -> list[str]:
    """One Joker takes away one Joker."""
    return list((Counter(cards) - Counter(others)).elements())


@lru_cache(maxsize=64)
def deck_with(faces: tuple[str, ...], outs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted([*without(PLAIN_DECK, outs), *faces]))


def may_leave(card: str, rules: Rules) -> bool:
    return rules.joker_swaps if card == JOKER else rank_of(card) < KEPT_RANK


DivergenceScope = Scope[Table, Character | None]
