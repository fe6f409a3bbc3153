"""The kinds of argument that the actions share. A deck is always offered in order, not as dealt."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

from rulesets.core.actions.kinds import Kind, Number, Pick, Taken, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards.pack import SUIT_NAMES, PlayingCard, in_order, read_card
from rulesets.core.errors import Mismatch
from rulesets.core.text import counted, quoted
from rulesets.divergence.state import (
    MAGIC_SUITS,
    MOST_DRAWN,
    STAT_SUITS,
    Character,
    Magic,
    Stat,
)


def card_among(offered: Callable[[Character], Iterable[str]]) -> Kind:
    return PlayingCard(lambda scope: in_order(offered(scope.actor)) if scope.actor else ())


def to_turn_up(scope: AnyScope) -> list[str]:
    if scope.table.dealt or not scope.actor:
        return []
    return in_order(scope.actor.deck or scope.actor.discard)


class _OffTheDeck(PlayingCard):
    def take(self, words: Words, scope: AnyScope) -> Taken:
        if scope.table.dealt and scope.actor and "stat" in scope.given and not read_card(words[0]):
            raise Mismatch(
                f"{quoted(words[0])} is not one of {scope.actor.name}'s skills, "
                f"or a number of cards up to {MOST_DRAWN}."
            )
        return super().take(words, scope)

    def is_whole(self, typed: str, scope: AnyScope) -> bool:
        # Where the app deals, "ac" is on its way to Acrobatics.
        return not scope.table.dealt and super().is_whole(typed, scope)


def _stats(scope: AnyScope) -> Iterator[Option]:
    for stat in STAT_SUITS:
        score = str(scope.actor.score(stat)) if scope.actor else ""
        yield Option(
            stat, stat, aliases=["vigor"] if stat == "vigour" else [], hint=score, key=stat[0]
        )


def skills(scope: AnyScope) -> Iterator[Option]:
    for skill in scope.actor.skills if scope.actor else ():
        yield Option(skill, skill.name, hint=counted(skill.cards, "card"))


def arcana(scope: AnyScope) -> Iterator[Option]:
    for each in scope.actor.arcana if scope.actor else ():
        yield Option(each, each.name, hint=f"the {each.magic.title()}, level {each.level}")


MAGICS = [
    Option(magic, magic, magic, aliases=(f"the {magic}",), hint=SUIT_NAMES[suit])
    for magic, suit in MAGIC_SUITS.items()
]
DRAWN = Number(1, MOST_DRAWN, "The number of cards")

AnyStat = Annotated[Stat, Pick("stat", _stats)]
AnyMagic = Annotated[Magic, Pick("magic", MAGICS)]
HowMany = Annotated[int, DRAWN]
TurnedUp = Annotated[str, _OffTheDeck(to_turn_up)]
InTrauma = Annotated[str, card_among(lambda character: character.trauma)]
