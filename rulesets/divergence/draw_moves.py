"""The listed moves of a Draw: its cards, its plays, and what Jokers and Trumps leave to do."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards.pack import all_shown, suit_of
from rulesets.divergence import actions, effects, odds, trumps, wording
from rulesets.divergence.arguments import to_pick
from rulesets.divergence.piles import drawable
from rulesets.divergence.plays import contenders, most_to_redraw, ranked_plays
from rulesets.divergence.state import (
    MAGIC_SUITS,
    MOST_DRAWN,
    MOST_HELD,
    STAT_SUITS,
    Character,
    Result,
    Skill,
    Stat,
    Table,
)

Moves = Iterator[ListedMove]

LEFT_OUT: list[object] = []
"""As an argument's value, it is neither written in the line nor asked for in the form."""
_FEW_PLAYS = 4


def made_by(character: Character, listed: Moves) -> Moves:
    return (replace(each, move=each.move.by(character)) for each in listed)


def room_in_hand(character: Character) -> int:
    return MOST_HELD - len(character.hand) - len(character.saved)


def _could_come_up(character: Character) -> list[str]:
    """With real cards. A short deck may run out on the way, and have the discard shuffled in."""
    source = odds.live(character)
    return to_pick(source.deck + (source.discard if len(source.deck) < MOST_DRAWN else ()))


def flipping(table: Table, character: Character, move: Move) -> Move:
    return move if table.dealt else move.asking().among(cards=_could_come_up(character))


def drawing(table: Table, character: Character) -> Move | None:
    """A Draw for any stat, if one can be made."""
    most = min(MOST_DRAWN, room_in_hand(character))
    if character.draw or character.away or not (most and drawable(character)):
        return None
    move = Move(actions.draw, best=False).asking()
    if not table.dealt:
        return move.given(quick=True).among(cards=_could_come_up(character))
    skills = [each for each in character.skills if each.cards <= most]
    return move.among(skill=[*skills, *range(1, most + 1)])


def for_stat(table: Table, draw: Move, stat: Stat, skill: Skill | None = None) -> Move:
    """With only its cards left to ask for or, where the app deals, how many."""
    move = draw.given(stat=stat, combat=False, arcana=LEFT_OUT, with_=LEFT_OUT, at=LEFT_OUT)
    if skill:
        move = move.given(skill=skill)
        move.asks = not table.dealt
    return move if skill or table.dealt else move.given(skill=LEFT_OUT)


def draws(table: Table, character: Character) -> Moves:
    if move := drawing(table, character):
        for stat in STAT_SUITS:
            yield for_stat(table, move, stat).listed(f"Draw for {stat.title()}", key=stat[0])
        powers = move.given(combat=False).among(arcana=[*character.arcana, *MAGIC_SUITS])
        yield powers.listed("Draw for Arcana", key="a", rare=not character.arcana)
        yield move.given(quick=False).listed("Draw, and choose the play", rare=True)


def playing(table: Table, character: Character, result: Result) -> ListedMove:
    hint = wording.verdict(character, result, table.rules.combos)
    move = Move(actions.play_, cards=result.cards)
    return move.listed(f"Play {all_shown(result.cards)}", hint=hint)


def plays(table: Table, character: Character) -> Moves:
    """The first few, and every other that is better than those in some way."""
    ranked = ranked_plays(character, table.rules.combos)
    worth_a_look = contenders(character, ranked)
    for place, result in enumerate(ranked):
        if place < _FEW_PLAYS or result in worth_a_look:
            yield replace(playing(table, character, result), key="" if place else "enter")


def redrawing(table: Table, character: Character) -> Moves:
    if character.draw and most_to_redraw(character, table.rules) and drawable(character):
        move = Move(actions.redraw).among(cards=to_pick(character.hand))
        yield (move if table.dealt else move.among(new=_could_come_up(character))).listed()


def redrawing_of(table: Table, cards: Sequence[str]) -> Move:
    move = Move(actions.redraw, cards=list(cards))
    return move if table.dealt else move.given(for_="for").asking()


def consequence(character: Character) -> Moves:
    if character.owes_consequence:
        move = Move(actions.consequence).asking().by(character)
        yield move.listed(f"Record the consequence of {character.name}'s Joker")


def after_a_joker(character: Character) -> Moves:
    if character.must_shuffle:
        yield Move(actions.shuffled).listed("I have shuffled", hint="The discards go in the deck")
    yield from consequence(character)


def trump_moves(table: Table, character: Character) -> Moves:
    """Those that the Trumps just played offer, where there is a card to make them with."""
    has_room = room_in_hand(character) > 0
    lying = character.discard + character.deck
    unplayed = [card for card in character.unplayed if card in lying]
    shuffling = Move(trumps.shuffle, random=LEFT_OUT).asking()
    by_suit = {
        "d": (Move(trumps.fetch), "Fetch", character.deck if has_room else []),
        "s": (Move(trumps.save), "Save", unplayed if has_room else []),
        "h": (shuffling, "Shuffle in", trumps.shufflable(character)),
        "c": (Move(effects.move), "Move cards", list(character.cards)),
    }
    faces = {suit_of(face): face for face in character.offers}
    for suit, face in faces.items():
        move, label, cards = by_suit[suit]
        if cards:
            move = move.among(cards=to_pick(cards))
            yield move.listed(label, key="t", hint=trumps.text_of(character, face))
    if table.dealt and faces:
        yield from _at_random(character) if "h" in faces else ()
        yield from unseen(table, character)


def _at_random(character: Character) -> Moves:
    move = Move(trumps.shuffle, cards=LEFT_OUT).asking()
    if count := min(MOST_DRAWN, len(character.discard)):
        move = move.given(trauma=False).among(random=range(1, count + 1))
        yield move.listed("Shuffle in discards at random", rare=True)
    if character.trauma and trumps.HEALER in character.offers:
        most = MOST_DRAWN if trumps.is_written(character, trumps.HEALER) else trumps.MOST_HEALED
        move = move.given(trauma=True).among(random=range(1, min(most, len(character.trauma)) + 1))
        yield move.listed("Shuffle in Trauma at random", rare=True)


def unseen(table: Table, character: Character) -> Moves:
    if table.dealt and character.deck:
        yield Move(effects.look).asking().listed("Look at the top cards", rare=True)
        discarding = Move(effects.discard, from_="deck").asking()
        yield discarding.listed("Discard the top cards", key="D", rare=True)
