"""What a card can do."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from msgspec.structs import replace

from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.core.table.state import LARGEST
from rulesets.core.text import counted, fold, listed, signed
from rulesets.witches_revel import changes
from rulesets.witches_revel.events import happen
from rulesets.witches_revel.scoring import totals
from rulesets.witches_revel.state import LANES, VALUE_WORDS, Change, Place, SpellKind, Witch
from rulesets.witches_revel.text.context import Context, Effect, Way, Whose
from rulesets.witches_revel.text.spells import Spells, main_kind, unprotected

_MOST_AMOUNTS = 30
"""Offered for "any amount", besides all of it."""
_WHO = {"mine": "", "theirs": "make your opponent ", "any": "make both witches "}


def _total(context: Context, n: Any) -> int:
    """`n` is a number, or something to count."""
    return int(min(LARGEST, (n if isinstance(n, int) else n.count(context)) * context.times))


def _some(n: Any) -> str:
    return str(n) if isinstance(n, int) else "some"


def _noun(resource: str, n: Any) -> str:
    return changes.amount_of(resource, n if isinstance(n, int) else 2).partition(" ")[2]


def _pick(context: Context, spells: Spells, places: list[Place]) -> list[Way]:
    if spells.is_all:
        return [Way(target=places)] if places else []
    is_one_side = len({each.witch for each in places}) == 1
    return [Way(context.where(each), [each], each.lane * is_one_side) for each in places]


# Resources and cards


class Gain(Effect, frozen=True):
    can_repeat: ClassVar[bool] = True
    resource: str
    n: Any = 1
    whose: Whose = "mine"

    def __str__(self) -> str:
        verb = "make" if self.is_offering else "gain"
        return f"{_WHO[self.whose]}{verb} {_some(self.n)} {_noun(self.resource, self.n)}"

    @property
    def is_gain(self) -> bool:
        return isinstance(self.n, int)

    @property
    def is_offering(self) -> bool:
        return self.resource == "offering"

    def ways(self, context: Context) -> list[Way]:
        return [Way()] if self._gainers(context) and _total(context, self.n) else []

    def _gainers(self, context: Context) -> list[Witch]:
        is_grace = self.resource == "grace"
        return [w for w in context.witches(self.whose) if not (is_grace and w.has_gained_grace)]

    def do(self, context: Context, play: Play[Any], target: None) -> None:
        amount = _total(context, self.n)
        for witch in self._gainers(context):
            changes.gain(context.table, play, witch, self.resource, amount)


class _GainIt(Gain, frozen=True):
    pass


GAIN_IT = _GainIt("grace")
"""As in "if you don't have Grace, gain it"."""


class Spend(Effect, frozen=True):
    can_repeat: ClassVar[bool] = True
    is_measured: ClassVar[bool] = True
    resource: str
    n: Any = 1
    whose: Whose = "mine"
    is_lost: bool = False
    extent: Literal["", "all", "up to"] = ""
    is_stolen: bool = False

    def __str__(self) -> str:
        amount = {"": _some(self.n), "all": "all", "up to": "some"}[self.extent]
        verb = "lose" if self.is_lost else "spend"
        return f"{_WHO[self.whose]}{verb} {amount} {_noun(self.resource, self.n)}"

    def ways(self, context: Context) -> list[Way]:
        held = max(changes.held(each, self.resource) for each in context.witches(self.whose))
        wanted = held if self.extent == "all" else _total(context, self.n)
        if self.extent == "up to":
            most = min(held, wanted)
            amounts = [*range(int(context.is_cost), min(most, _MOST_AMOUNTS)), most]
            return [Way(changes.amount_of(self.resource, n), n, n) for n in amounts if most]
        must_be_whole = self.whose == "mine" and (context.is_cost or not self.is_lost)
        return [Way(target=wanted)] if wanted and held >= (wanted if must_be_whole else 1) else []

    def do(self, context: Context, play: Play[Any], target: int) -> None:
        context.task.amount = 0
        for witch in context.witches(self.whose):
            if taken := min(target, changes.held(witch, self.resource)):
                changes.spend(play, witch, self.resource, taken, self.is_lost)
                context.task.amount = taken
        if self.is_stolen:
            changes.gain(context.table, play, context.witch, self.resource, context.task.amount)


class Draw(Effect, frozen=True):
    can_repeat: ClassVar[bool] = True
    n: Any = 1
    whose: Whose = "mine"

    def __str__(self) -> str:
        return f"{_WHO[self.whose]}draw {_some(self.n)}"

    @property
    def is_gain(self) -> bool:
        return isinstance(self.n, int)

    def ways(self, context: Context) -> list[Way]:
        return [Way()] if _total(context, self.n) else []

    def do(self, context: Context, play: Play[Any], target: None) -> None:
        count = _total(context, self.n)
        for witch in context.witches(self.whose):
            if not context.table.dealt:
                play.say(f"{witch.name}, draw {counted(count, 'card')}.")
            changes.draw(context.table, play, witch, count)


class DiscardCard(Effect, frozen=True):
    """From the hand, one at a time. `n` are left to discard, this one included."""

    n: int = 1
    whose: Whose = "mine"
    is_random: bool = False

    def __str__(self) -> str:
        return f"{_WHO[self.whose]}discard {counted(self.n, 'card')}"

    def parts(self) -> Sequence[Effect]:
        sides: list[Whose] = ["mine", "theirs"] if self.whose == "any" else [self.whose]
        return [replace(self, n=n, whose=side) for side in sides for n in range(self.n, 0, -1)]

    def from_hand_of(self, context: Context) -> Witch | None:
        witch = context.witches(self.whose)[0]
        return witch if len(witch.hand) > 1 and not self.is_random else None

    def ways(self, context: Context) -> list[Way]:
        needed = self.n if context.is_cost and self.whose == "mine" else 1
        has_enough = len(context.witches(self.whose)[0].hand) >= needed
        return [Way()] if has_enough or not context.table.dealt else []

    def do(self, context: Context, play: Play[Any], target: str | None) -> None:
        (witch,) = context.witches(self.whose)
        happen(play, "discarded a card", witch, amount=1)
        if not context.table.dealt:
            play.say(f"{witch.name}, discard a card{' at random' * self.is_random}.")
            return
        if target is None:  # by chance even if it is her only card, so that no preview shows it
            target, play.has_revealed = play.chance.pick(sorted(witch.hand)), True
        piles.take_from_hand(play, witch, target)
        piles.discard(play, witch, target)
        play.say(f"{witch.name} discards {target}.")


class Recover(Effect, frozen=True):
    """A card from her discards to her hand."""

    kinds: tuple[str, ...]

    def __str__(self) -> str:
        return f"take a {listed(self.kinds, 'or')} back from the discards"

    def ways(self, context: Context) -> list[Way]:
        if not context.table.dealt:
            return [Way()]
        fitting = {fold(card.name) for card in context.table.cards if card.kind in self.kinds}
        names = dict.fromkeys(context.witch.discards)
        return [Way(name, name) for name in names if fold(name) in fitting]

    def do(self, context: Context, play: Play[Any], target: str | None) -> None:
        witch = context.witch
        if target is None:
            play.say(f"{witch.name}, {self}.")
            return
        witch.discards.remove(target)
        witch.hand.append(target)
        play.say(f"{witch.name} takes {target} back from the discards.")


# Spells and wards


class Choose(Effect, frozen=True):
    """For the steps after it to call "it"."""

    spells: Spells

    def __str__(self) -> str:
        return f"choose {self.spells}"

    def ways(self, context: Context) -> list[Way]:
        return _pick(context, self.spells, self.spells.places(context))

    def do(self, context: Context, play: Play[Any], target: list[Place]) -> None:
        context.task.it = target


class Boost(Effect, frozen=True):
    can_repeat: ClassVar[bool] = True
    spells: Spells
    n: Any = 1

    def __str__(self) -> str:
        return f"put {_some(self.n)} +1{'s' * (self.n != 1)} on {self.spells}"

    @property
    def is_gain(self) -> bool:
        return isinstance(self.n, int) and bool(self.spells.named)

    def ways(self, context: Context) -> list[Way]:
        places = self.spells.places(context) if _total(context, self.n) else []
        return _pick(context, self.spells, places)

    def do(self, context: Context, play: Play[Any], target: list[Place]) -> None:
        amount, context.task.it = _total(context, self.n), target
        for place in target:
            changes.boost(context.table, play, context.witch, place, amount)


class Unboost(Effect, frozen=True):
    can_repeat: ClassVar[bool] = True
    is_measured: ClassVar[bool] = True
    spells: Spells
    n: int | None = None
    """None for all of them."""

    def __str__(self) -> str:
        return f"take +1s off {self.spells}"

    def ways(self, context: Context) -> list[Way]:
        least = max(1, (self.n or 1) * context.times * context.is_cost)
        places = self.spells.places(context) if context.times else []
        boosted = [each for each in places if context.table.spot_at(each).boosts >= least]
        return _pick(context, self.spells, boosted)

    def do(self, context: Context, play: Play[Any], target: list[Place]) -> None:
        context.task.it, context.task.amount = target, 0
        for place in target:
            held = context.table.spot_at(place).boosts
            taken = held if self.n is None else min(held, self.n * context.times)
            changes.boost(context.table, play, context.witch, place, -taken)
            context.task.amount = min(LARGEST, context.task.amount + taken)


class MoveBoosts(Effect, frozen=True):
    spells: Spells
    onto: Spells
    n: int | None = None

    def __str__(self) -> str:
        return f"move +1s from {self.spells} to {self.onto}"

    def ways(self, context: Context) -> list[Way]:
        return [
            Way(f"{context.where(one)} to {context.where(other)}", (one, other))
            for one in self.spells.places(context)
            for other in self._goals(context)
            if one != other and context.table.spot_at(one).boosts > 0
        ]

    def _goals(self, context: Context) -> list[Place]:
        """In "from one spell to another", the other may be this one."""
        return replace(self.onto, is_other=False).places(context)

    def do(self, context: Context, play: Play[Any], target: tuple[Place, Place]) -> None:
        held = context.table.spot_at(target[0]).boosts
        moved = min(held, self.n or held)
        for place, amount in zip(target, (-moved, moved), strict=True):
            changes.boost(context.table, play, context.witch, place, amount)
        context.task.it = [target[1]]


class Modify(Effect, frozen=True):
    """Power or Resistance changes, with no +1s put on."""

    can_repeat: ClassVar[bool] = True
    spells: Spells
    n: int
    kind: SpellKind | None = None
    lasts: Literal["has", "gets", "gains"] = "gains"
    """ "Has" is ongoing, "gains" happens once, and "gets" is ongoing if there is no moment."""

    def __str__(self) -> str:
        return f"give {self.spells} {signed(self.n)} {VALUE_WORDS.get(self.kind or '', '')}".strip()

    @property
    def is_ongoing(self) -> bool:
        return self.lasts != "gains"

    def ways(self, context: Context) -> list[Way]:
        table, places = context.table, self.spells.places(context) if context.times else []
        fitting = [each for each in places if not self.kind or table.spot_at(each).has(self.kind)]
        return _pick(context, self.spells, fitting)

    def apply(self, context: Context, place: Place, is_ongoing: bool) -> int:
        spot = context.table.spot_at(place)
        kind, amount = self.kind or main_kind(spot), self.n * context.times
        same = [each for each in spot.changes if (each.kind, each.is_ongoing) == (kind, is_ongoing)]
        total = max(-LARGEST, min(LARGEST, amount + sum(each.amount for each in same)))
        spot.changes = [each for each in spot.changes if each not in same]
        spot.changes += [Change(kind, total, is_ongoing)] if total else []
        return amount

    def do(self, context: Context, play: Play[Any], target: list[Place]) -> None:
        table, context.task.it = context.table, target
        for place in target:
            amount, whose = self.apply(context, place, False), table.name_of(place.witch)
            numbers = totals(table, table.spot_at(place))
            play.say(f"{whose}'s lane {place.lane} gets {signed(amount)}: {numbers}.")


class Discard(Effect, frozen=True):
    is_measured: ClassVar[bool] = True
    spells: Spells
    to_hand: bool = False

    def __str__(self) -> str:
        return f"{'take back' if self.to_hand else 'discard'} {self.spells}"

    def _is_this_ward(self, context: Context) -> bool:
        return self.spells.named == "this" and not context.task.place.lane

    def ways(self, context: Context) -> list[Way]:
        if self._is_this_ward(context):
            return DiscardWard("mine").ways(context)
        be = "moved" if self.to_hand else "discarded"
        return _pick(context, self.spells, unprotected(context, self.spells.places(context), be))

    def do(self, context: Context, play: Play[Any], target: list[Place]) -> None:
        table, context.task.amount = context.table, len(target)
        if self._is_this_ward(context):
            changes.discard_ward(play, context.witch, context.witch)
            return
        for place in target:
            owner = table.player(place.witch)
            if self.to_hand:
                names = changes.take_spell(table, place).names
                owner.hand += names if table.dealt else []
            elif context.is_for_offering:
                changes.discard(table, play, context.witch, place, "offered")
            else:
                changes.discard(table, play, context.witch, place)
            fate = "goes back to the hand" if self.to_hand else "is discarded"
            play.say(f"{owner.name}'s spell in lane {place.lane} {fate}.")
        context.task.it = target  # for "that lane"


class DiscardWard(Effect, frozen=True):
    whose: Whose

    def __str__(self) -> str:
        return "discard your ward" if self.whose == "mine" else "discard a ward"

    def ways(self, context: Context) -> list[Way]:
        warded = (each for each in context.witches(self.whose) if each.ward is not None)
        return [Way(f"{each.name}'s ward", [each]) for each in warded]

    def do(self, context: Context, play: Play[Any], target: list[Witch]) -> None:
        changes.discard_ward(play, context.witch, target[0])


class MoveSpell(Effect, frozen=True):
    """To an empty lane on its own side."""

    spells: Spells
    to: Literal["any", "adjacent", "here"] = "any"

    def __str__(self) -> str:
        return f"move {self.spells}"

    def ways(self, context: Context) -> list[Way]:
        places = unprotected(context, self.spells.places(context), "moved")
        return [
            Way(f"{context.where(place)} to {lane}", (place, lane), lane * (len(places) == 1))
            for place in places
            for lane in LANES
            if not context.table.player(place.witch).spot(lane).spells
            and (self.to != "adjacent" or abs(lane - place.lane) == 1)
            and (self.to != "here" or lane == context.task.place.lane)
        ]

    def do(self, context: Context, play: Play[Any], target: tuple[Place, int]) -> None:
        context.task.it = [target[0]]
        changes.move(context.table, play, context.witch, *target)


class Swap(Effect, frozen=True):
    """Two spells on one side."""

    spells: Spells
    other: Spells

    def __str__(self) -> str:
        return "swap two spells"

    def ways(self, context: Context) -> list[Way]:
        ones, others = (
            unprotected(context, each.places(context), "moved")
            for each in (self.spells, self.other)
        )
        return [
            Way(f"{context.where(one)} and {other.lane}", (one, other.lane))
            for one in ones
            for other in others
            if one.witch == other.witch
            and one != other
            and (one.lane < other.lane or other not in ones or one not in others)
        ]

    def do(self, context: Context, play: Play[Any], target: tuple[Place, int]) -> None:
        changes.move(context.table, play, context.witch, *target)
