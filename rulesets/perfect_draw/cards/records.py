"""Cards and staples as they are saved. Each is complete, so a sheet needs no content file."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from rulesets.core.table.pictures import Pictured
from rulesets.core.table.state import Count, Name, Passage, Record

CardType = Literal["warrior", "item", "invocation"]
Strength = Literal["weak", "normal", "strong"]
STRENGTHS: tuple[Strength, ...] = get_args(Strength)

LONGEST_EFFECT = 200
MOST_EFFECTS = 24
EffectPhrase = Annotated[str, Meta(max_length=LONGEST_EFFECT)]
EffectPhrases = Annotated[list[EffectPhrase], Meta(max_length=MOST_EFFECTS)]


class Card(Pictured, kw_only=True):
    name: Name
    type: CardType
    strength: Strength | None = None
    ace: bool = False
    text: Passage = ""
    appearance: Passage = ""
    effects: EffectPhrases = []
    powerful: Count = 0
    versatile: Count = 0
    consistent: bool = False
    weakness: Annotated[int, Meta(ge=0, le=2)] = 0
    gimmick: bool = False
    lender: Name = ""
    """Whose gimmick it borrows, by Trade Binder."""
    premade: Name = ""
    """The id of the premade card that this began as."""
    unbalanced: bool = False
    """Whether it was made in a duel, and has not been costed yet."""
    suggested: bool = False
    """Whether Tableside suggested its rating. If so, the rating changes when its effects do."""

    @property
    def kind(self) -> str:
        return f"{self.strength or ''} {self.type}".strip().capitalize()


class Staple(Pictured, kw_only=True):
    name: Name
    base: Name = ""
    """The id of the published staple, whatever it is called now. Empty for homebrew."""
    text: Passage = ""
    effects: EffectPhrases = []
    ace: bool = False


class Keyword(Record):
    name: Name
    text: Passage
