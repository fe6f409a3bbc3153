"""The rules of a Divergence play, written the slow and obvious way, to judge the quick code by."""

from fractions import Fraction
from functools import cache
from itertools import combinations

RANKS = ["a", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k"]
NUMBERS = [rank + suit for rank in RANKS[:10] for suit in "cdhs"]
FACES = [rank + suit for rank in RANKS[10:] for suit in "cdhs"]
PLAIN = [*NUMBERS, "jk", "jk"]


def worth(card):
    return 2 if card in FACES else RANKS.index(card[:-1]) + 1


@cache
def play_value(cards, faces, shortest):
    """None if the cards do not go together. A Joker is 0, so that it always succeeds."""
    if len(cards) == 1:
        return 0 if cards[0] == "jk" else worth(cards[0])
    if "jk" in cards or (faces == "none" and set(cards) & set(FACES)):
        return None
    ranks = sorted(worth(c) if faces == "value" else RANKS.index(c[:-1]) + 1 for c in cards)
    if len(set(ranks)) == 1:
        return worth(cards[0])
    if len(cards) >= shortest and len(set(ranks)) == len(cards) == ranks[-1] - ranks[0] + 1:
        return max(1, min(map(worth, cards)) - len(cards) + 1)
    return None


def plays_in(hand, combos):
    subsets = (cards for n in range(len(hand)) for cards in combinations(sorted(hand), n + 1))
    return ((cards, v) for cards in subsets if (v := play_value(cards, *combos)) is not None)


def wins(hand, stat, combos, suit=""):
    return any(
        value <= stat and (not suit or any(card[-1] == suit for card in cards))
        for cards, value in plays_in(hand, combos)
    )


def listed_chance(deck, cards, stat, combos, suit="", held=()):
    hands = list(combinations(deck, cards))
    return Fraction(sum(wins((*hand, *held), stat, combos, suit) for hand in hands), len(hands))
