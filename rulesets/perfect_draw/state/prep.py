"""What the Judge prepares, as it is saved. All of it is secret until it is met or revealed."""

from typing import Literal, TypeVar

from rulesets.core.table.state import Count, Name, Passage, Player, Record, Several
from rulesets.core.text import fold
from rulesets.perfect_draw.cards.records import Card, Keyword
from rulesets.perfect_draw.state.character import brief

N = TypeVar("N", Card, Keyword)


def latest_by_name(*versions: N) -> list[N]:
    return list({fold(each.name): each for each in versions}.values())


def without(things: list[N], name: str) -> list[N]:
    return [each for each in things if fold(each.name) != fold(name)]


class Opponent(Player, kw_only=True):
    """One of the Judge's duelists. The table learns its name when it is met, and what it plays."""

    met: bool = False
    description: Passage = ""
    notes: Passage = ""
    life: Count = 0
    """Its starting life, or 0 for the same as the players'."""
    cards: Several[Card] = []
    secret_cards: Several[Card] = []
    """The cards that have been prepared or changed, and not played since."""
    keywords: Several[Keyword] = []
    secret_keywords: Several[Keyword] = []
    """Keywords that stay secret until a card that has them is played."""
    wins: Count = 0
    losses: Count = 0

    @property
    def record(self) -> str:
        return f"won {self.wins}, lost {self.losses}" if self.met else "not met yet"

    @property
    def deck(self) -> list[Card]:
        """The latest version of each card, secret or not."""
        return latest_by_name(*self.cards, *self.secret_cards)

    @property
    def all_keywords(self) -> list[Keyword]:
        return latest_by_name(*self.keywords, *self.secret_keywords)


class Writing(Record, kw_only=True):
    """A scene, a private note, or a secret that has been revealed."""

    id: Name
    kind: Literal["scene", "note", "secret"]
    title: Name = ""
    text: Passage = ""
    revealed: bool = False

    @property
    def label(self) -> str:
        return self.title or brief(self.text, 60)
