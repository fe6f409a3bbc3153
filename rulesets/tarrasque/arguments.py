"""How cards are typed, and which are offered."""

from collections.abc import Sequence
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Many, Taken, Words
from rulesets.core.cards.pack import JOKER, PlayingCard, read_card
from rulesets.core.errors import Invalid, Mismatch
from rulesets.core.text import quoted
from rulesets.tarrasque.hands import high_first
from rulesets.tarrasque.state import TarrasqueScope, could_be_flipped, could_be_held, unseen


class _PokerCard(PlayingCard):
    def take(self, words: Words, scope: TarrasqueScope) -> Taken:
        card = read_card(words[0])
        if card == JOKER:
            raise Invalid("This game's pack has no Jokers.")
        if not card:
            raise Mismatch(f"{quoted(words[0])} is not a card. Type cards as 7h, 10s or qd.")
        return card, words[1:]


def _could_be_held(scope: TarrasqueScope) -> list[str]:
    return could_be_held(scope.table, scope.actor, scope.seat) if scope.actor else []


_OWN_CARD = _PokerCard(_could_be_held)

GMsCard = Annotated[
    str | None,
    _PokerCard(lambda scope: could_be_flipped(scope.table)),
    Asked("The card turned over", when=lambda scope: not scope.table.dealt, is_required=True),
]

OwnCard = Annotated[str, _OWN_CARD, Asked("The card played")]

OwnCards = Annotated[Sequence[str], Many(_OWN_CARD), Asked("Cards in the hand")]

PartysCards = Annotated[
    Sequence[str],
    Many(_PokerCard(lambda scope: [] if scope.table.dealt else high_first(unseen(scope.table)))),
    Asked("Every hand, player by player", when=lambda scope: not scope.table.dealt),
]

ShownCards = Annotated[
    Sequence[str],
    Many(_PokerCard(lambda scope: scope.actor.shown if scope.actor else ())),
    Asked("Cards to take back", "If this is empty, all of them."),
]
