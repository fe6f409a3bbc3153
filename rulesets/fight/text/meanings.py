"""What the vocabulary reads a card's words as."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.cards.text.abilities import Ability, Clause, Condition, Step, parts
from rulesets.fight.state import SECTIONS, Deed, Hits, Section

Who = Literal["you", "opponent", "both", "them", "attacker", "defender"]
"""`them` is the opponent, unless a moment spoke of either fighter."""
Until = Literal[
    "this turn", "their next turn", "your next turn", "your turn starts", "their turn ends", "used"
]
ALL = 9_999
"""As an amount: as much as there is."""
ANY_HIT = Hits()

PLAYED, BEFORE_DAMAGE, ON_HIT, OVERCHARGED = "played", "before damage", "on hit", "overcharged"
"""A card's own moments."""


class When(Struct, frozen=True):
    """A fighter does something, is hit or has a turn start or end; or this event gains counters."""

    what: Deed | Literal["is hit", "start", "end", "counters"]
    who: Who = "you"
    hits: Hits | None = None
    counters: int = 0
    least_damage: int = 0
    """That must get through."""


class Places(Struct, frozen=True):
    """Where counters lie. With no owner, the step decides whose."""

    owner: Who | None = None
    cards: tuple[Section, ...] = ()
    sections: tuple[Section, ...] = ()
    has_pool: bool = False
    how: Literal["one", "each", "shared"] = "one"


POOL = Places(has_pool=True)
INVESTED = Places(cards=SECTIONS, sections=SECTIONS)


# What can be counted, and tested


class Quantity(Struct, frozen=True):
    what: Literal[
        "distance", "health", "concentration", "time", "cards", "events", "counters", "over",
        "on this", "time on this", "through", "stopped", "blocks", "distraction",
    ]  # fmt: skip
    who: Who = "you"
    places: Places = POOL
    name: str = ""
    """An event's. With none, `counters` are this card's and `events` are any."""
    per: int = 1


class Between(Struct, frozen=True):
    quantity: Quantity
    least: int = 0
    most: int = ALL


class Exceeds(Struct, frozen=True):
    more: Quantity
    less: Quantity


class HitIs(Struct, frozen=True):
    """The hit on the table, made by that fighter."""

    hits: Hits = ANY_HIT
    by: Who = "both"


class Has(Struct, frozen=True):
    """Done during this turn."""

    deed: Deed
    who: Who = "you"
    is_last_turn: bool = False
    """Or during that fighter's own last one."""


class TurnOf(Struct, frozen=True):
    who: Who


class Not(Struct, frozen=True):
    test: Any


# Steps


class Health(Struct, frozen=True):
    n: int
    who: Who = "you"
    is_damage: bool = False
    """Written as damage that is dealt, which on a maneuver might mean its own."""


class Draw(Struct, frozen=True):
    n: int
    who: Who = "you"


class DiscardFromHand(Struct, frozen=True):
    n: int
    who: Who = "you"
    is_random: bool = False


class Travel(Struct, frozen=True):
    """With no `who`, the fighters are pushed or pulled and nobody steps."""

    n: int
    direction: Literal[-1, 0, 1]
    """Closer, either way, or away."""
    who: Who | None = None
    is_up_to: bool = False


class SetDistance(Struct, frozen=True):
    distance: int


class Shift(Struct, frozen=True):
    n: int
    source: Places
    target: Places
    is_up_to: bool = False
    is_from_this: bool = False


class ChangeTime(Struct, frozen=True):
    n: int
    places: Places
    is_up_to: bool = False


class MoveTime(Struct, frozen=True):
    n: int
    source: Places
    target: Places
    is_up_to: bool = False


class DiscardFaceDown(Struct, frozen=True):
    places: Places
    chooser: Who = "you"
    is_shown: bool = False


class TakeBack(Struct, frozen=True):
    """A face-down card goes back to its owner's hand."""

    places: Places


class EndEvents(Struct, frozen=True):
    owner: Who = "both"
    is_all: bool = False


class EndThis(Struct, frozen=True):
    pass


class Counters(Struct, frozen=True):
    n: int


class Bonus(Struct, frozen=True):
    """To your own hit, or else your next one this turn."""

    n: int
    hits: Hits | None = None


class Prevent(Struct, frozen=True):
    n: int
    hits: Hits | None = None


class Alter(Struct, frozen=True):
    """The hit on the table."""

    how: Literal[
        "double", "set", "stop half up", "stop half down", "unblockable", "uninterruptible",
        "distraction", "no distraction", "block",
    ]  # fmt: skip
    n: int = 0
    hits: Hits | None = None
    """The opponent's hits that it answers, if it names a kind."""


class Lingering(Struct, frozen=True):
    """A change to the damage that a fighter deals or takes."""

    n: int
    who: Who
    until: Until
    is_taken: bool = False
    hits: Hits = ANY_HIT
    is_for_one_hit: bool = False


class Ban(Struct, frozen=True):
    deed: Deed
    who: Who
    until: Until


class Reveal(Struct, frozen=True):
    """The opponent's face-down cards, or with no places the hand."""

    places: Places | None = None


class Keep(Struct, frozen=True):
    """This card goes back to the hand."""


class Win(Struct, frozen=True):
    pass


class Scaled(Struct, frozen=True):
    does: Any
    quantity: Quantity
    most: int = ALL


# Traits


class Requires(Struct, frozen=True):
    conditions: tuple[Condition, ...]
    forgoes: Deed | None = None
    """What is then forbidden for the rest of the turn."""


class Costs(Struct, frozen=True):
    steps: tuple[Any, ...]


class Adjusts(Struct, frozen=True):
    """An event's change to the damage that a fighter deals or takes."""

    n: int
    who: Who = "both"
    is_taken: bool = False
    hits: Hits = ANY_HIT
    conditions: tuple[Condition, ...] = ()
    each: Quantity | None = None


class Forbids(Struct, frozen=True):
    deed: Deed
    who: Who
    conditions: tuple[Condition, ...] = ()


class Farthest(Struct, frozen=True):
    distance: int


class OverchargeLimit(Struct, frozen=True):
    time: int


class CountsAsStep(Struct, frozen=True):
    """Its change of distance is the opponent stepping away."""


class NeedsNoWarning(Struct, frozen=True):
    """A grapple that takes Concentration with no counter in its section."""


def as_condition(when: When) -> Any:
    """For a card that is played in answer to something."""
    if when.what in ("hit", "attack"):
        return HitIs(when.hits or ANY_HIT, when.who)
    if when.what == "is hit":
        is_you, is_either = when.who in ("you", "defender"), when.who == "both"
        return HitIs(when.hits or ANY_HIT, "opponent" if is_you else "both" if is_either else "you")
    if when.what in ("start", "end", "counters"):
        return TurnOf(when.who)
    return Has(when.what, when.who)


def one_at_a_time(ability: Ability) -> Ability:
    """ "Each fighter … at the start of their turn", as done by the fighter whose turn it is."""
    when, steps = ability.moment, ability.steps
    if not (isinstance(when, When) and when.who == "them" and len(steps) == 1):
        return ability
    if getattr(steps[0].does, "who", "") != "both":
        return ability
    step = replace(steps[0], does=replace(steps[0].does, who="them"))
    clause = replace(ability.clauses[0], choices=((step,),))
    return replace(ability, moment=replace(when, who="both"), clauses=(clause,))


def is_certain(ability: Ability, clause: Clause) -> bool:
    """Whether playing the card always carries this clause out."""
    is_asked = clause.is_optional or len(clause.choices) > 1
    is_guarded = ability.conditions or clause.conditions or clause.only_if
    return not (is_asked or is_guarded or ability.moment in (ON_HIT, OVERCHARGED))


def clauses_of(ability: Ability) -> tuple[Clause, ...]:
    if isinstance(ability.trait, Costs):
        return (Clause(((),), ability.trait.steps),)
    if isinstance(ability.trait, Alter):
        return (Clause(((Step(ability.trait),),)),)
    return ability.clauses


def doings(*clauses: Clause) -> Iterator[Any]:
    """Their costs and steps, without what scales them."""
    for clause in clauses:
        for does in (*clause.costs, *(step.does for step in clause.steps)):
            yield does.does if isinstance(does, Scaled) else does


def lessens_hit(does: Any) -> bool:
    is_halving = isinstance(does, Alter) and does.how in ("stop half up", "stop half down")
    return is_halving or isinstance(does, Prevent)


def changes_hit(*clauses: Clause) -> bool:
    return any(isinstance(each, Bonus | Prevent | Alter) for each in doings(*clauses))


def needs_outcome(*meanings: Any) -> bool:
    """Whether they turn on how the hit lands."""
    outcomes = ("through", "stopped", "blocks", "distraction")
    return any(isinstance(each, Quantity) and each.what in outcomes for each in parts(*meanings))
