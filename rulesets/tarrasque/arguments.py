"""How cards are typed, and which are offered."""

from collections.abc import Sequence
from typing import Annotated

from rulesets.core.actions.kinds import Many, Taken, Words
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards.pack import JOKER, PlayingCard, read_card
from rulesets.core.errors import Invalid, Mismatch
from rulesets.core.text import quoted
from rulesets.tarrasque.hands import high_first
from rulesets.tarrasque.state import Table, unseen


class _PokerCard(PlayingCard):
    def take(self, words: Words, scope: AnyScope) -> Taken:
        card = read_card(words[0])
        if card == JOKER:
            raise Invalid("This game's pack has no Jokers.")
        if not card:
            raise Mismatch(f"{quoted(words[0])} is not a card. Type cards as 7h, 10s or qd.")
        return card, words[1:]


def _could_be_flipped(scope: AnyScope) -> list[str]:
    table: Table = scope.table
    return [] if table.dealt else high_first(unseen(table) + table.returned)


def _could_be_held(scope: AnyScope) -> list[str]:
    table: Table = scope.table
    known = scope.actor.known_to(scope.seat.id) if scope.actor else []
    has_others = not table.dealt and scope.actor and len(known) < scope.actor.hand.size
    return high_first(known) + (high_first(unseen(table)) if has_others else [])


_OWN_CARD = _PokerCard(_could_be_held)

GMsCard = Annotated[str | None, _PokerCard(_could_be_flipped)]

OwnCard = Annotated[str, _OWN_CARD]

OwnCards = Annotated[Sequence[str], Many(_OWN_CARD)]

ShownCards = Annotated[
    Sequence[str], Many(_PokerCard(lambda scope: scope.actor.shown if scope.actor else ()))
]
