"""Playbooks, moves and advancements. Each file is read when it is first needed."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from rulesets.core.content import read_content
from rulesets.core.text import signed
from rulesets.perfect_draw.state.character import (
    PLAYBOOKS,
    STATS,
    Ability,
    PlaybookId,
    Stat,
    Tier,
    slug,
)

_FOLDER = Path(__file__).parent


class _Content(Struct, forbid_unknown_fields=True):
    pass


class MoveRules(_Content, kw_only=True):
    id: str = ""
    name: str = ""
    text: str = ""
    stat: Stat | Literal["tension", "baggage", ""] = ""
    """What is added to the dice. Empty for a move that is not rolled."""
    in_duel: bool = False
    success: str = ""
    partial: str = ""
    miss: str = ""
    miss_is_baggage: bool = True
    spent_on: Tier | None = None
    """The result that uses up the ability whose roll this is."""

    def outcome(self, tier: Tier) -> str:
        is_costly = tier == "miss" and self.miss_is_baggage
        return f"{getattr(self, tier)} {'Gain baggage.' if is_costly else ''}".strip()


class Question(_Content):
    """Something that an ability leaves to its player."""

    what: str
    ask: str
    count: int = 1
    options: list[str] = []
    """Each is a name, perhaps followed by a colon and what it means."""
    is_open: bool = False
    """Whether the options are only examples."""
    optional: bool = False
    among: Literal["", "staples", "cards"] = ""
    extends: str = ""
    """The question whose options it shares."""


class Edge(_Content):
    """A change that an ability makes to a roll. Without `when`, it always applies."""

    name: str = ""
    when: str = ""
    moves: list[str] = []
    """The moves it applies to: ids, or `tension` or `story` for a whole sort. Empty for all."""
    needs: str = ""
    """A question that must have been answered."""
    stat: Stat | None = None
    flat: int = 0
    """A number to add in place of the stat."""
    adds: Stat | None = None
    bonus: int = 0
    ignores: Literal["", "one", "all"] = ""
    at_least: int = 0
    counts_as: int = 0
    cannot_miss: bool = False
    doubles_tension: bool = False
    spends: bool = False
    marks: str = ""
    note: str = ""

    @property
    def id(self) -> str:
        return slug(self.name)

    def applies_to(self, move: MoveRules) -> bool:
        sort = "tension" if move.stat == "tension" else "story"
        return not self.moves or move.id in self.moves or sort in self.moves


class Track(_Content):
    what: str
    most: int = 0


class AbilityRules(_Content):
    name: str
    text: str
    playbook: PlaybookId | None = None
    also: list[str] = []
    """Other spellings of its name that players use."""
    needs: str = ""
    choices: list[Question] = []
    edges: list[Edge] = []
    roll: MoveRules | None = None
    track: Track | None = None
    returns: Literal["", "battle", "mission", "baggage", "restock"] = ""
    use: Literal["", "spend", "baggage", "benefit", "mark", "unmark"] = ""
    """What `activate` does."""

    def __post_init__(self) -> None:
        for edge in self.edges:
            edge.name = edge.name or self.name
        if self.roll:
            self.roll.id, self.roll.name, self.roll.text = self.id, self.name, self.text

    @property
    def id(self) -> str:
        return slug(self.name)


class Playbook(_Content):
    pitch: str
    passion: int
    skill: int
    friendship: int
    ability: list[AbilityRules]
    fixed: str = ""
    """The ability that every such character starts with."""

    @property
    def stats_in_words(self) -> str:
        return ", ".join(f"{stat.capitalize()} {signed(getattr(self, stat))}" for stat in STATS)


class Benefit(_Content):
    name: str
    ordinary: str
    serious: str


class Advancement(_Content):
    id: str
    text: str
    times: int = 0
    major_times: int = 0

    def taken_as(self, is_major: bool) -> str:
        """Its entry in `Character.taken`."""
        return f"major {self.id}" if is_major else self.id


class Growth(_Content):
    conditions: list[str]
    benefit: list[Benefit]
    advancement: list[Advancement]


class _Moves(_Content):
    move: list[MoveRules]


@cache
def playbook(playbook_id: PlaybookId) -> Playbook:
    book = read_content(_FOLDER / "playbooks" / f"{playbook_id}.toml", Playbook)
    for ability in book.ability:
        ability.playbook = playbook_id
    return book


@cache
def moves() -> dict[str, MoveRules]:
    return {move.id: move for move in read_content(_FOLDER / "moves.toml", _Moves).move}


@cache
def growth() -> Growth:
    return read_content(_FOLDER / "growth.toml", Growth)


def all_abilities() -> Iterator[AbilityRules]:
    for playbook_id in PLAYBOOKS:
        yield from playbook(playbook_id).ability


@cache
def abilities_by_id() -> dict[str, AbilityRules]:
    """Every playbook's abilities, by the id of each spelling of their names."""
    return {slug(name): rules for rules in all_abilities() for name in (rules.name, *rules.also)}


def rules_of(ability: Ability) -> AbilityRules:
    """An ability's rules: from its playbook, or for homebrew from what its player wrote."""
    if ability.playbook:
        for rules in playbook(ability.playbook).ability:
            if rules.id == ability.id:
                return rules
    return AbilityRules(
        ability.name,
        ability.text,
        edges=[Edge(when="it applies", bonus=ability.bonus)] if ability.bonus else [],
        roll=MoveRules(stat=ability.stat) if ability.stat else None,
        track=Track(ability.id, ability.boxes) if ability.boxes else None,
        use="mark" if ability.boxes else "",
    )
