"""The listed moves of building a deck."""

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import JOKER, in_order, rank_of, shown, suit_of
from rulesets.core.text import named
from rulesets.divergence import aims, building, builds, questions, trumps
from rulesets.divergence.arguments import to_pick
from rulesets.divergence.draw_moves import Moves
from rulesets.divergence.state import (
    FACES,
    MOST_DRAWN,
    MOST_ENTRIES,
    PLAIN_DECK,
    SWAPS,
    Aim,
    Build,
    Character,
    Skill,
    Table,
    may_leave,
    without,
)

_FEW_SWAPS = 4
"""A card offers this many finished swaps, and a form for the rest."""


def _in_open_draw(character: Character) -> list[str]:
    return character.hand if character.draw else []


def swappable(table: Table, character: Character) -> tuple[list[str], list[str]]:
    """The face cards that could come in, and the cards that they could replace."""
    if not character.swaps_left:
        return [], []
    held = _in_open_draw(character)
    outs = {card for card in building.replaceable(character, table.rules) if card not in held}
    return without(FACES, character.faces), in_order(outs)


def likeliest(character: Character, cards: list[str]) -> list[str]:
    """Of face cards, those to put in first. Of others, those to take out first."""
    suits = aims.own_suits(character, aims.aims_of(character))

    def order(card: str) -> tuple[int, ...]:
        liking = 0 if card == JOKER else suits.index(suit_of(card))
        if card in FACES:
            return trumps.is_idle(character, card), liking, card[0] != "q"
        return -rank_of(card), -liking

    return sorted(cards, key=order)


def next_swap(table: Table, character: Character) -> Moves:
    faces, outs = swappable(table, character)
    if faces:
        yield Move(building.swap).among(face=faces, card=outs).listed("Swap in a face card")


def on_card(table: Table, character: Character, card: str) -> Moves:
    faces, outs = swappable(table, character)
    if card in faces:
        for out in likeliest(character, outs)[:_FEW_SWAPS]:
            yield Move(building.swap, face=card, card=out).listed(f"Swap it in for {shown(out)}")
        yield Move(building.swap, face=card).among(card=outs).listed("Swap it in for another")
    elif card in outs:
        for face in likeliest(character, faces)[:_FEW_SWAPS]:
            yield Move(building.swap, face=face, card=card).listed(f"Swap it for {shown(face)}")
        yield Move(building.swap, card=card).among(face=faces).listed("Swap it for another")
    yield from unswapping(character, card)


def _unswappable(character: Character) -> list[str]:
    return in_order(without(character.faces, _in_open_draw(character)))


def unswapping(character: Character, card: str) -> Moves:
    swap = character.swap_of(card)
    if swap and swap.face in _unswappable(character):
        label = f"Take {shown(swap.face)} out, and put {shown(swap.out)} back"
        yield Move(building.unswap, face=swap.face).listed(label)


def best_decks(character: Character) -> Moves:
    """The first is a main move while the deck has swaps to make."""
    if character.draw or not aims.aims_of(character):
        return
    hint, is_built = f"For {aims.aims_in_words(character)}", not character.swaps_left
    yield Move(building.best).listed("Build the best deck", hint=hint, rare=is_built)
    yield Move(building.best, match=True).listed("Build the best deck for suit matches", rare=True)
    if character.swaps:
        label = "Keep my face cards, and take out the best cards"
        yield Move(building.best, lock=True).listed(label, rare=True)


def _sizes(character: Character) -> list[Skill | int]:
    return [*character.skills, *range(1, MOST_DRAWN + 1)]


def caring(character: Character) -> Moves:
    yield Move(aims.care).among(cards=_sizes(character)).listed("Care about a Draw", rare=True)


def asking(character: Character) -> Moves:
    yield Move(questions.odds_).among(cards=_sizes(character)).listed(rare=True)
    if aims.aims_of(character):
        yield Move(questions.suggest).asking().listed(rare=True)
        if character.builds:
            yield Move(builds.compare).asking().listed(rare=True)


def keeping(character: Character) -> Moves:
    if len(character.builds) < MOST_ENTRIES:
        yield Move(builds.keep).listed("Keep this deck as a build", rare=True)


def rare_moves(table: Table, character: Character) -> Moves:
    if faces := _unswappable(character):
        yield Move(building.unswap).among(face=faces).listed(rare=True)
    if not character.draw:
        outs = to_pick(card for card in PLAIN_DECK if may_leave(card, table.rules))
        yield Move(building.build).among(for_=outs).listed("Choose all five swaps", rare=True)
    yield from caring(character)
    yield from keeping(character)
    yield from asking(character)


def on_swaps(table: Table, character: Character) -> Moves:
    yield from next_swap(table, character)
    yield from best_decks(character)
    for face in character.faces:
        yield from unswapping(character, face)
    yield from keeping(character)


def dropping(character: Character, aim: Aim) -> Move:
    size = named(character.skills, aim.skill) or aim.cards
    return Move(aims.care, stat=aim.stat, cards=size, weight=0, arcana=aim.magic)


def on_aims(character: Character) -> Moves:
    yield Move(questions.suggest).listed()
    yield from caring(character)
    for aim in character.cared_about:
        yield dropping(character, aim).listed(f"Stop caring about {aims.aim_name(aim)}")


def on_build(table: Table, character: Character, build: Build) -> Moves:
    is_kept = any(build is each for each in character.builds)
    is_legal = len(build.swaps) <= SWAPS and all(may_leave(it, table.rules) for it in build.outs)
    if is_kept and is_legal and not character.draw:
        yield Move(builds.use, build=build).listed("Use this build")
    if aims.aims_of(character):
        for other in builds.comparable(character)[:_FEW_SWAPS]:
            if other != build:
                move = Move(builds.compare, first=build, second=other)
                yield move.listed(f"Compare with {other.name}")
        yield Move(builds.compare, first=build).asking().listed("Compare with another")
    if is_kept:
        yield Move(builds.keep, name=build.name).listed("Replace it with my deck", rare=True)
        yield Move(builds.drop, build=build).listed("Drop it", rare=True)
    elif build == character.build:
        yield from keeping(character)
