"""A character, as it is saved."""

import re
from functools import lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta

from rulesets.core.common.party import Member
from rulesets.core.table.state import Count, Name, Passage, Record, Several, Signed
from rulesets.core.text import fold, one_line
from rulesets.perfect_draw.cards.records import Card, Keyword, Staple

Stat = Literal["passion", "skill", "friendship"]
Tier = Literal["success", "partial", "miss"]
PlaybookId = Literal[
    "resolved",
    "prodigy",
    "glowing",
    "rogue",
    "ally",
    "spirit",
    "medium",
    "destined",
    "idealist",
    "turncoat",
]
Role = Literal["victim", "accomplice"]

STATS: tuple[Stat, ...] = get_args(Stat)
PLAYBOOKS: tuple[PlaybookId, ...] = get_args(PlaybookId)
XP_BOXES = 3
USUAL_SECTIONS = ("Looks", "Backstory", "Relationships")
LONGEST_PHRASE = 400

Phrase = Annotated[str, Meta(max_length=LONGEST_PHRASE)]


@lru_cache(maxsize=512)
def slug(name: str) -> str:
    """The id of a name: `thieves-tools`."""
    return "-".join(re.findall(r"\w+", fold(name).replace("'", "")))


def brief(prose: str, longest: int = LONGEST_PHRASE) -> str:
    """A long text shortened to one line, for a list or a sentence."""
    line = one_line(prose)
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def playbook_name(playbook: str | None) -> str:
    return f"The {playbook.capitalize()}" if playbook else ""


class Baggage(Record):
    text: Passage
    serious: bool = False
    locks: Name = ""
    """The id of an ability that comes back when this is resolved."""


class Choice(Record):
    """One answer to one of an ability's questions."""

    what: Name
    value: Phrase
    marked: bool = False


class Ability(Record, kw_only=True):
    name: Name
    playbook: PlaybookId | None = None
    """None for a homebrew ability. Only those have a bonus, a stat or boxes."""
    choices: Several[Choice] = []
    marks: Count = 0
    spent: bool = False
    text: Passage = ""
    """The player's own description. An imported sheet may give one for any ability."""
    bonus: Signed = 0
    stat: Stat | None = None
    boxes: Count = 0

    @property
    def id(self) -> str:
        return slug(self.name)

    def picked(self, what: str) -> list[str]:
        return [choice.value for choice in self.choices if choice.what == what]

    def answer(self, what: str, values: list[str]) -> None:
        others = [choice for choice in self.choices if choice.what != what]
        self.choices = others + [Choice(what, value) for value in values]


class TerribleThing(Record):
    text: Passage
    person: Name
    role: Role


class TitledSection(Record):
    """A free-text section of a sheet, such as looks, backstory or relationships."""

    name: Name
    text: Passage


class Character(Member, kw_only=True):
    playbook: PlaybookId | None = None
    passion: Signed = 0
    skill: Signed = 0
    friendship: Signed = 0
    xp: Count = 0
    advances: Count = 0
    """Advancements that have been earned and not yet chosen."""
    advanced: Count = 0
    taken: Several[Name] = []
    """The advancements chosen, such as `stat` or `major ace`."""
    forward: Signed = 0
    """A bonus to the next roll."""
    threats: Several[Passage] = []
    """Each adds 1 to every roll until it is resolved."""
    baggage: Several[Baggage] = []
    abilities: Several[Ability] = []
    abilities_lost: Count = 0
    past: Several[TerribleThing] = []
    deck_name: Phrase = ""
    gimmick: Passage = ""
    staples: Several[Staple] = []
    cards: Several[Card] = []
    cards_owed: Count = 0
    """New cards earned in a duel that ended before they were made."""
    sideboard: Several[Card] = []
    masked: bool = False
    persona_cards: Several[Card] = []
    """The cards of whichever persona is not showing."""
    keywords: Several[Keyword] = []
    inventory: Several[Passage] = []
    notes: Several[Passage] = []
    sections: Several[TitledSection] = []

    @property
    def level(self) -> int:
        return self.advanced + 1

    @property
    def is_retired(self) -> bool:
        return "major retire" in self.taken

    @property
    def piles(self) -> list[list[Card]]:
        return [self.cards, self.sideboard, self.persona_cards]

    @property
    def all_cards(self) -> list[Card]:
        return [*self.cards, *self.sideboard, *self.persona_cards]

    @property
    def most_aces(self) -> int:
        """How many Aces the deck may hold. A pet staple is an extra one."""
        return 1 + self.times_taken("ace") + self.has("i-play-me")

    @property
    def ace_plays(self) -> int:
        """How many times Play Your Ace Card gives Advantage in one duel."""
        return self.most_aces + self.has("pet-cards")

    def stat(self, stat: str) -> int:
        value: int = getattr(self, stat)
        return value

    def ability(self, ability_id: str) -> Ability | None:
        """A playbook's ability. Homebrew of the same name has none of its effects."""
        return next((a for a in self.abilities if a.playbook and a.id == ability_id), None)

    def has(self, ability_id: str) -> bool:
        return self.ability(ability_id) is not None

    def picked(self, what: str) -> list[str]:
        return [value for ability in self.abilities for value in ability.picked(what)]

    def times_taken(self, *advancements: str) -> int:
        """How many times these were taken, as normal or as major advancements."""
        return sum(each.removeprefix("major ") in advancements for each in self.taken)


class Modifier(Record):
    name: Phrase
    value: Signed


class Roll(Record, kw_only=True):
    who: Name
    move: Name
    dice: Count
    modifiers: Several[Modifier] = []
    cannot_miss: bool = False
    is_open_miss: bool = False
    """Whether it is a miss outside a duel, for which no baggage has been taken yet."""

    @property
    def total(self) -> int:
        return self.dice + sum(each.value for each in self.modifiers)

    @property
    def tier(self) -> Tier:
        return tier_of(self.total, self.cannot_miss)


def tier_of(total: int, cannot_miss: bool = False) -> Tier:
    return "success" if total >= 10 else "partial" if total >= 7 or cannot_miss else "miss"
