"""The kinds of argument that the actions share. A deck is always offered in order, not as dealt."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Either, Kind, Number, Pick, Taken, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.readings import adjustable
from rulesets.core.cards.pack import JOKER, SUIT_NAMES, PlayingCard, in_order
from rulesets.core.text import counted, fold
from rulesets.divergence.state import (
    HARDEST_BLOW,
    HIGHEST_LEVEL,
    MAGIC_SUITS,
    MOST_DRAWN,
    STAT_SUITS,
    Character,
    DivergenceScope,
    Foe,
    Magic,
    Skill,
    Stat,
)


class Adjustable(Number):
    """A count that a line sets. As in `set`, a sign adds to it or subtracts from it.

    What it is now may depend on a later argument, so a signed one stays text until `after`.
    """

    def take(self, words: Words, scope: DivergenceScope) -> Taken:
        for count in (1, 2):
            if re.fullmatch(r"[-+−–]\d{1,18}", typed := "".join(words[:count])):
                return typed, words[count:]
        return super().take(words, scope)

    def after(self, given: int | str | None, now: int, scope: DivergenceScope) -> int:
        if not isinstance(given, str):
            return now if given is None else given
        total: int = adjustable(self, now).take([given], scope)[0]
        return total


def of_actor(read: Callable[[Character], object]) -> Callable[[DivergenceScope], object]:
    """For a form's default or condition."""
    return lambda scope: read(scope.actor) if scope.actor else None


_SECOND_JOKER = Option("second joker", "Second Joker", offered=False, is_playing_card=True)


class _OwnCard(PlayingCard):
    """A deck has two Jokers, and a form can only tell its choices apart by their names."""

    def take(self, words: Words, scope: DivergenceScope) -> Taken:
        if fold(words[0]) == _SECOND_JOKER.value:
            return JOKER, words[1:]
        return super().take(words, scope)

    def options(self, scope: DivergenceScope) -> Sequence[Option]:
        return [*super().options(scope), _SECOND_JOKER]


def to_pick(cards: Iterable[str]) -> list[str]:
    """As the choices of a listed move."""
    ordered = in_order(cards)
    return [*ordered[:-1], _SECOND_JOKER.value] if ordered.count(JOKER) > 1 else ordered


def card_among(offered: Callable[[Character], Iterable[str]]) -> Kind:
    return _OwnCard(lambda scope: in_order(offered(scope.actor)) if scope.actor else ())


def to_turn_up(scope: DivergenceScope) -> list[str]:
    if scope.table.dealt or not scope.actor:
        return []
    return in_order(scope.actor.deck or scope.actor.discard)


def real_cards(label: str | Callable[[DivergenceScope], str]) -> Asked:
    return Asked(label, when=lambda scope: not scope.table.dealt, is_required=True)


def _stats(scope: DivergenceScope) -> Iterator[Option]:
    for stat in STAT_SUITS:
        score = str(scope.actor.score(stat)) if scope.actor else ""
        yield Option(
            stat,
            stat,
            aliases=["vigor"] if stat == "vigour" else [],
            hint=score,
            key=stat[0],
            title=stat.title(),
        )


def skills(scope: DivergenceScope) -> Iterator[Option]:
    for skill in scope.actor.skills if scope.actor else ():
        yield Option(skill, skill.name, hint=counted(skill.cards, "card"))


def size_of(size: Skill | int) -> int:
    return size.cards if isinstance(size, Skill) else size


def weapons(scope: DivergenceScope) -> Iterator[Option]:
    for weapon in scope.actor.weapons if scope.actor else ():
        yield Option(weapon, weapon.name, hint=f"Trauma {weapon.trauma}")


def foes(scope: DivergenceScope) -> Iterator[Option]:
    """Each keeps its digit when another falls."""
    has_digits = len(scope.table.foes) < 10
    for place, foe in enumerate(scope.table.foes, 1):
        hint, key = f"health {foe.health} of {foe.full_health}", str(place) * has_digits
        yield Option(foe, foe.name, hint=hint, key=key, offered=foe.health > 0)


def arcana(scope: DivergenceScope) -> Iterator[Option]:
    for each in scope.actor.arcana if scope.actor else ():
        yield Option(each, each.name, hint=f"the {each.magic.title()}, level {each.level}")


MAGICS = [
    Option(
        magic,
        magic,
        magic,
        aliases=(f"the {magic}",),
        hint=SUIT_NAMES[suit],
        title=f"The {magic.title()}",
    )
    for magic, suit in MAGIC_SUITS.items()
]
DRAWN = Number(1, MOST_DRAWN, "The number of cards")
SKILL_NAME = Pick("skill", skills)
STRENGTH = Number(0, HARDEST_BLOW, "The Strength")
TRAUMA = Number(1, HARDEST_BLOW, "The Trauma")
LEVEL = Adjustable(1, HIGHEST_LEVEL, "The level")

AnyStat = Annotated[Stat, Pick("stat", _stats)]
AnyMagic = Annotated[Magic, Pick("magic", MAGICS), Asked("Magic")]
ForArcana = Annotated[AnyMagic | None, Asked("Magic, for Arcana")]
DrawSize = Annotated[Skill | int, Either(DRAWN, SKILL_NAME), Asked("Skill, or how many cards")]
OFF_THE_DECK = _OwnCard(to_turn_up)
TurnedUp = Annotated[str, OFF_THE_DECK]
FOE = Pick("foe", foes)
AnyFoe = Annotated[Foe, FOE]
Strength = Annotated[int, STRENGTH]
Trauma = Annotated[int, TRAUMA]
InTrauma = Annotated[str, card_among(lambda character: character.trauma)]
AtRandom = Annotated[
    int | None,
    DRAWN,
    Asked("How many at random", when=lambda it: it.table.dealt and "cards" not in it.given),
]
