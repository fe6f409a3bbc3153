"""Singles, straights and groups: what can be played from a hand, and what each is worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from rulesets.core.cards.pack import JOKER, is_face, rank_of, suit_of
from rulesets.divergence.house_rules import Combos, Rules
from rulesets.divergence.state import HIGHEST_LEVEL, MOST_HELD, Character, Draw, Result

FACE_VALUE = 2
LOOSE = 0
"""The place of a card that joins no combination."""


def value_of_rank(rank: int) -> int:
    return FACE_VALUE if rank > 10 else rank


def value_of(card: str) -> int:
    return value_of_rank(rank_of(card))


def hurts(card: str, strength: int) -> bool:
    """Whether a card flipped for damage goes to the Trauma stack."""
    return card != JOKER and value_of(card) <= strength


def place_of(card: str, combos: Combos) -> int:
    """The rank that a card has in a straight or a group."""
    if is_face(card) and combos.faces != "rank":
        return FACE_VALUE if combos.faces == "value" else LOOSE
    return rank_of(card)


def run_value(places: Sequence[int]) -> int:
    """A straight is worth its lowest value less one for each other card, and at least 1."""
    return max(1, min(map(value_of_rank, places)) - (len(places) - 1))


def shape_of(cards: Sequence[str], combos: Combos) -> str:
    """`single`, `group` or `straight`; empty for cards that do not go together."""
    places = sorted(place_of(card, combos) for card in cards)
    if len(cards) <= 1 or places[0] == LOOSE:
        return "single" if len(cards) == 1 else ""
    if places[0] == places[-1]:
        return "group"
    is_run = places == list(range(places[0], places[0] + len(places)))
    return "straight" if is_run and len(places) >= combos.shortest else ""


class Terms(NamedTuple):
    """All that a play is judged by."""

    stat: int
    suit: str
    combat: bool
    level: int | None
    """Of the Arcanum, if it is one."""


def terms_of(character: Character, draw: Draw) -> Terms:
    level = draw.arcanum.level if draw.arcanum else None
    return Terms(character.score(draw.stat), draw.suit, draw.combat, level)


def result_of(cards: Sequence[str], terms: Terms, combos: Combos) -> Result:
    """A forced play that is no group or straight counts as its lowest card."""
    shape = shape_of(cards, combos)
    result = Result(sorted(cards, key=lambda card: (place_of(card, combos), card)))
    if shape == "straight":
        result.value = run_value([place_of(card, combos) for card in cards])
    elif cards and JOKER not in cards:
        result.value = min(map(value_of, cards))
    result.success = JOKER in cards if result.value is None else result.value <= terms.stat
    result.matched = terms.suit in map(suit_of, cards)
    result.points = len(cards) - 1 if shape == "group" else 0
    if terms.level:
        result.level = min(HIGHEST_LEVEL, terms.level + result.matched)
    else:
        result.points += result.matched
    # An attack that misses has no damage to add to.
    result.extra = len(cards) - 1 if terms.combat and result.success else 0
    return result


def legal_plays(cards: Sequence[str], combos: Combos) -> Iterator[tuple[str, ...]]:
    places: dict[int, list[str]] = {}
    for card in sorted(set(cards)):
        places.setdefault(place_of(card, combos), []).append(card)
        yield (card,)
    places.pop(LOOSE, None)
    for start, alike in places.items():
        for size in range(2, len(alike) + 1):
            yield from combinations(alike, size)
        run = [alike]
        while start + len(run) in places:
            run.append(places[start + len(run)])
            if len(run) >= combos.shortest:
                yield from product(*run)


def saved_spent(cards: Sequence[str], hand: Sequence[str]) -> list[str]:
    return [card for card in cards if card not in hand]


def ranked_plays(character: Character, combos: Combos) -> Sequence[Result]:
    """Every legal play of the Draw in hand, best first."""
    if character.draw is None:
        return ()
    terms = terms_of(character, character.draw)
    return _ranked(tuple(character.hand), tuple(character.saved), terms, combos)


@lru_cache(maxsize=8)  # a board asks several times for each key
def _ranked(
    hand: tuple[str, ...], saved: tuple[str, ...], terms: Terms, combos: Combos
) -> Sequence[Result]:
    def worth(result: Result) -> tuple[int, ...]:
        return (
            result.success,
            JOKER not in result.cards,
            -len(saved_spent(result.cards, hand)),
            (result.level or 0) * result.success,
            result.points + result.extra,
            sum(map(is_face, result.cards)),
            -len(result.cards),
            -(result.value or 0),
        )

    results = (result_of(cards, terms, combos) for cards in legal_plays(hand + saved, combos))
    return sorted(results, key=worth, reverse=True)


def most_to_redraw(character: Character, rules: Rules) -> int:
    sizes = range(1, len(character.hand) + 1)
    return max((n for n in sizes if rules.redraw_cost(n) <= character.points), default=0)


def _merits(result: Result, hand: Sequence[str]) -> frozenset[object]:
    """All that is good about a play. One is as good as another if it has all the other's."""
    counts = {
        "success": result.success,
        "no consequence": JOKER not in result.cards,
        "saved cards kept": MOST_HELD - len(saved_spent(result.cards, hand)),
        "level": (result.level or 0) * result.success,
        "points": result.points,
        "extra": result.extra,
    }
    steps = ((name, step) for name, count in counts.items() for step in range(count))
    return frozenset((*steps, *filter(is_face, result.cards)))


def contenders(character: Character, ranked: Sequence[Result]) -> list[Result]:
    """The plays that no better-ranked one equals or beats on every count."""
    kept: dict[frozenset[object], Result] = {}
    for result in ranked:
        merits = _merits(result, character.hand)
        if not any(merits <= other for other in kept):
            kept[merits] = result
    return list(kept.values())


def is_obvious(character: Character, ranked: Sequence[Result]) -> bool:
    """Whether one play is best on every count, costs nothing, and leaves no redraw to weigh."""
    best = ranked[0]
    is_free = JOKER not in best.cards and not saved_spent(best.cards, character.hand)
    is_settled = best.success or not character.points
    return is_free and is_settled and len(contenders(character, ranked)) == 1
