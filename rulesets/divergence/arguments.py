"""The kinds of argument that the actions share. A deck is always offered in order, not as dealt."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Kind, Number, Pick, Taken, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.readings import adjustable
from rulesets.core.actions.scope import Scope
from rulesets.core.cards.pack import SUIT_NAMES, PlayingCard, in_order, read_card
from rulesets.core.errors import Mismatch
from rulesets.core.text import counted, quoted
from rulesets.divergence.state import (
    HIGHEST_LEVEL,
    MAGIC_SUITS,
    MOST_DRAWN,
    STAT_SUITS,
    Character,
    Magic,
    Stat,
    Table,
)

CharacterScope = Scope[Table, Character | None]


class Adjustable(Number):
    """A count that a line sets. As in `set`, a sign adds to it or subtracts from it.

    What it is now may depend on a later argument, so a signed one stays text until `after`.
    """

    def take(self, words: Words, scope: CharacterScope) -> Taken:
        for count in (1, 2):
            if re.fullmatch(r"[-+−–]\d{1,18}", typed := "".join(words[:count])):
                return typed, words[count:]
        return super().take(words, scope)

    def after(self, given: int | str | None, now: int, scope: CharacterScope) -> int:
        if not isinstance(given, str):
            return now if given is None else given
        total: int = adjustable(self, now).take([given], scope)[0]
        return total


def of_actor(read: Callable[[Character], object]) -> Callable[[CharacterScope], object]:
    """For a form's default or condition."""
    return lambda scope: read(scope.actor) if scope.actor else None


def card_among(offered: Callable[[Character], Iterable[str]]) -> Kind:
    return PlayingCard(lambda scope: in_order(offered(scope.actor)) if scope.actor else ())


def to_turn_up(scope: CharacterScope) -> list[str]:
    if scope.table.dealt or not scope.actor:
        return []
    return in_order(scope.actor.deck or scope.actor.discard)


def real_cards(label: str) -> Asked:
    return Asked(label, "A Joker is jk.", lambda scope: not scope.table.dealt, is_required=True)


class _OffTheDeck(PlayingCard):
    def take(self, words: Words, scope: CharacterScope) -> Taken:
        if scope.table.dealt and scope.actor and "stat" in scope.given and not read_card(words[0]):
            raise Mismatch(
                f"{quoted(words[0])} is not one of {scope.actor.name}'s skills, "
                f"or a number of cards up to {MOST_DRAWN}."
            )
        return super().take(words, scope)

    def is_whole(self, typed: str, scope: CharacterScope) -> bool:
        # Where the app deals, "ac" is on its way to Acrobatics.
        return not scope.table.dealt and super().is_whole(typed, scope)


def _stats(scope: CharacterScope) -> Iterator[Option]:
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


def skills(scope: CharacterScope) -> Iterator[Option]:
    for skill in scope.actor.skills if scope.actor else ():
        yield Option(skill, skill.name, hint=counted(skill.cards, "card"))


def arcana(scope: CharacterScope) -> Iterator[Option]:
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
LEVEL = Adjustable(1, HIGHEST_LEVEL, "The level")

AnyStat = Annotated[Stat, Pick("stat", _stats)]
AnyMagic = Annotated[Magic, Pick("magic", MAGICS), Asked("Magic")]
ForArcana = Annotated[AnyMagic | None, Asked("Magic, for Arcana")]
HowMany = Annotated[int, DRAWN, Asked("Cards drawn")]
TurnedUp = Annotated[str, _OffTheDeck(to_turn_up)]
InTrauma = Annotated[str, card_among(lambda character: character.trauma)]
