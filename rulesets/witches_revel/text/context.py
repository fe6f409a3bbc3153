"""What every part of an ability is given, and the parts that the rules look for by their type."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal

from msgspec import Struct

from rulesets.core.actions.play import Play
from rulesets.core.cards.text.abilities import UNSTATED, USED, Ability, Condition
from rulesets.core.text import fold
from rulesets.witches_revel.events import Event
from rulesets.witches_revel.state import Place, Span, Table, Task, Witch

Whose = Literal["mine", "theirs", "any"]


def is_same_icon(one: str, other: str) -> bool:
    """An icon may be written as a symbol in one place and as its name in another."""
    one, other = sorted((fold(each).replace("\ufe0f", "") for each in (one, other)), key=len)
    is_symbol = len(one) == 1 and not one.isalnum()
    name = unicodedata.name(one, "").lower() if is_symbol else ""
    return one == other or other in name.replace("droplet", "droplet drop water").split()


class Context(Struct):
    table: Table
    task: Task
    abilities_of: Callable[[str], Sequence[Ability]]
    """Of the card with this name."""
    is_cost: bool = False
    """The step must be done in full or not at all."""
    is_for_offering: bool = False
    times: int = 1

    @property
    def witch(self) -> Witch:
        return self.table.player(self.task.place.witch)

    def witches(self, whose: Whose) -> list[Witch]:
        mine, theirs = self.witch, self.table.opponent(self.witch)
        return {"mine": [mine], "theirs": [theirs], "any": [mine, theirs]}[whose]

    def meets(self, conditions: Sequence[Condition]) -> bool:
        return all(each.test.holds(self) != each.is_negated for each in conditions)

    def has_icon(self, names: Sequence[str], icon: str) -> bool:
        wanted = set(map(fold, names))
        cards = (card for card in self.table.cards if fold(card.name) in wanted)
        return any(is_same_icon(card.icon, icon) for card in cards)

    def where(self, place: Place) -> str:
        whose = "" if place.witch == self.witch.id else f"{self.table.name_of(place.witch)}'s "
        return f"{whose}lane {place.lane}"


class Way(Struct):
    """One way of doing a step."""

    label: str = ""
    target: Any = None
    number: int = 0
    """A lane or an amount, if that tells it from the others. It is then its key."""


class Effect(Struct, frozen=True):
    """A step or a cost. Its `str` names it in a choice."""

    can_repeat: ClassVar[bool] = False
    """Whether it uses `Context.times`, and so can be done "for each"."""
    is_measured: ClassVar[bool] = False
    """Whether it sets `Task.amount`."""

    @property
    def is_gain(self) -> bool:
        """Whether it is as good done before other abilities as after them."""
        return False

    @property
    def is_offering(self) -> bool:
        return False

    @property
    def is_ongoing(self) -> bool:
        """Whether, with no moment, it holds for as long as its card is in play."""
        return False

    def it_after_failing(self, context: Context) -> list[Place]:
        """What "it" means in the steps after this one, if this one cannot be done."""
        spells = getattr(self, "spells", None)
        if spells is None or spells.named == "it":
            return context.task.it
        return list(spells.places(context)) if spells.named else []

    def parts(self) -> "Sequence[Effect]":
        return (self,)

    def from_hand_of(self, context: Context) -> Witch | None:
        """Who must name a card in her dealt hand, which is then the target."""
        return None

    def ways(self, context: Context) -> list[Way]:
        """None if it cannot be done."""
        return [Way()]

    def do(self, context: Context, play: Play[Any], target: Any) -> None:
        raise NotImplementedError


class Moment(Struct, frozen=True):
    """It is any one of its triggers. With none, the player chooses when."""

    triggers: tuple[Any, ...]
    kinds: frozenset[str]
    """Of the events that they wait for."""
    limit: Span | None = None
    is_first_time: bool = False
    """It counts against its limit whether or not it is carried out."""

    def is_met(self, context: Context, event: Event, is_new: bool) -> bool:
        """`is_new` if this is the very card that is being played."""
        return any(each.is_met(context, event, is_new) for each in self.triggers)


class Costs(Struct, frozen=True):
    amounts: tuple[tuple[str, int], ...] = ()
    discards: int = 0
    """Cards from the hand."""


class PlayOnly(Struct, frozen=True):
    condition: Condition


class Cannot(Struct, frozen=True):
    be: tuple[str, ...]
    """Of stitched, moved, discarded and replaced."""
    only_by_opponent: bool = False


class Ban(Struct, frozen=True):
    whose: Whose
    deeds: tuple[str, ...]
    """Of stitch, and the kinds of card that cannot be played."""
    is_here: bool = False


class Discount(Struct, frozen=True):
    card_kinds: tuple[str, ...]
    n: int
    resource: str


SINGLE = "single"


def limit_of(ability: Ability) -> Span | None:
    """In which it can happen only once."""
    own = ability.moment.limit if isinstance(ability.moment, Moment) else None
    return own or ("turn" if ability.is_once_a_turn else None)


def is_to_use(ability: Ability) -> bool:
    moment = ability.moment
    return moment == USED or (isinstance(moment, Moment) and not moment.triggers)


def is_ongoing(ability: Ability) -> bool:
    return ability.moment == UNSTATED and any(step.does.is_ongoing for step in ability.steps)
