"""The standard pack. A card is stored as it is typed: `7h`, `10s`, `qd`, `jk`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta

from rulesets.core.actions.kinds import Kind, Taken, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Mismatch
from rulesets.core.text import fold, quoted

RANKS = ("a", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k")
SUITS = "cdhs"
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("Clubs", "Diamonds", "Hearts", "Spades"), strict=True))
JOKER = "jk"
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)

Card = Annotated[str, Meta(pattern=r"^(([2-9ajqk]|10)[cdhs]|jk)\Z")]
Pile = Annotated[list[Card], Meta(max_length=200)]

_RANK_OF = {card: RANKS.index(card[:-1]) + 1 for card in PACK}
_PLACE_OF = {card: place for place, card in enumerate((*PACK, JOKER))}
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def rank_of(card: str) -> int:
    """1 for an Ace up to 13 for a King; 0 for a Joker."""
    return _RANK_OF.get(card, 0)


def suit_of(card: str) -> str:
    """One of `cdhs`; empty for a Joker."""
    return "" if card == JOKER else card[-1]


def is_face(card: str) -> bool:
    return rank_of(card) > 10


def is_red(card: str) -> bool:
    return suit_of(card) in ("d", "h")


def shown(card: str) -> str:
    return "Joker" if card == JOKER else card[:-1].upper() + SUIT_SIGNS[card[-1]]


def all_shown(cards: Iterable[str]) -> str:
    return " ".join(map(shown, cards))


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=_PLACE_OF.__getitem__)


def read_card(word: str) -> str | None:
    typed = re.sub(r"^t(?=.$)", "10", fold(word).translate(_SIGNS))
    return JOKER if typed in (JOKER, "joker") else typed if typed in _RANK_OF else None


def pile_holding(card: str, piles: Mapping[str, Sequence[str]]) -> str | None:
    """The name of the first pile that holds a card."""
    return next((name for name, pile in piles.items() if card in pile), None)


class PlayingCard(Kind):
    """Any card can be typed. `offered` lists the ones worth a place on a menu."""

    placeholder = "CARD"
    example = "as in 7h, 10s or qd"

    def __init__(self, offered: Callable[[AnyScope], Iterable[str]] = lambda _: PACK) -> None:
        self._offered = offered

    def take(self, words: Words, scope: AnyScope) -> Taken:
        if card := read_card(words[0]):
            return card, words[1:]
        raise Mismatch(f"{quoted(words[0])} is not a card. Type cards as 7h, 10s, qd or jk.")

    def options(self, scope: AnyScope) -> Sequence[Option]:
        return [
            Option(
                card, shown(card), card, aliases=(card.replace("10", "t"),), is_playing_card=True
            )
            for card in dict.fromkeys(self._offered(scope))
        ]

    def write(self, value: Any, scope: AnyScope) -> str:
        return str(value)

    def may_start_with_digit(self, scope: AnyScope) -> bool:
        return True

    def is_whole(self, typed: str, scope: AnyScope) -> bool:
        return read_card(typed) is not None
