"""A player's deck builder as neutral data: the pack, the odds that it gives, and their builds."""

from collections.abc import Iterator

from rulesets.core.cards.pack import RANKS, SUIT_NAMES, SUITS, shown
from rulesets.core.text import percent
from rulesets.core.view import Cards, Cell, Face, Rows, Section
from rulesets.divergence import aims, builds, odds, trumps
from rulesets.divergence.state import FACES, SWAPS, Build, Character, Table, thing_id, without


def sections(table: Table, character: Character) -> Iterator[Section]:
    every = builds.comparable(character)
    found: list[Section] = [_odds(table, character, every)] if aims.aims_of(character) else []
    if character.swaps_left:
        faces = [
            Face(shown(face), text=trumps.text_of(character, face), id=_id(character, face))
            for face in without(FACES, character.faces)
        ]
        title = f"Face cards: {len(character.swaps)} of {SWAPS} swapped in"
        found.append(Cards(title, faces, id=thing_id(character, "swaps")))
    for section in found:
        section.prominence = (
            "first" if table.is_building(character) and character.has_stats else "folded"
        )
        yield section
    yield _pack(character)


def _id(character: Character, card: str) -> str:
    return thing_id(character, "card", card)


def _mean_chance(goal: aims.Goal, build: Build) -> float:
    """For display, from the odds that are kept for drawing tables."""
    source = odds.Source(build.cards)
    chances = (
        aim.weight * odds.by_cards(source, goal.question(aim))[aim.cards] for aim in goal.aims
    )
    return sum(chances) / sum(aim.weight for aim in goal.aims)


def _odds(table: Table, character: Character, every: list[Build]) -> Rows:
    wanted = aims.aims_of(character)
    goals = [aims.Goal(character, table.rules, wanted, match) for match in (False, True)]
    rows: list[list[Cell]] = [
        [build.name, *(percent(_mean_chance(goal, build), 1) for goal in goals)] for build in every
    ]
    ids = [[thing_id(character, "build", build.name), "", ""] for build in every]
    title = f"Builds, freshly shuffled, for {aims.aims_in_words(character)}"
    return Rows(title, ["Build", "Success", "Successful suit match"], rows, ids)


def _pack(character: Character) -> Rows:
    """A suit to a column, to fit a phone. A card that is not in the deck says where it is."""
    lies = dict.fromkeys(character.outs, "out")
    lies |= {card: pile for pile, cards in character.piles.items() for card in cards}
    lies |= {card: shown(card) for card in character.deck}
    rows: list[list[Cell]] = [
        [rank.upper(), *(lies.get(rank + suit, "") for suit in SUITS)] for rank in RANKS
    ]
    prefix = _id(character, "")
    ids = [["", *(prefix + rank + suit for suit in SUITS)] for rank in RANKS]
    title = f"Where {character.name}'s cards lie"
    return Rows(title, ["Rank", *SUIT_NAMES.values()], rows, ids, prominence="folded")
