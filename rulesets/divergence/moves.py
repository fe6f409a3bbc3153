"""What a character can do now."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards.pack import all_shown, in_order, suit_of
from rulesets.core.common import party
from rulesets.core.common.actions import rename
from rulesets.core.table.state import MOST_PLAYERS
from rulesets.divergence import (
    actions,
    building,
    damage,
    effects,
    questions,
    sheet,
    trumps,
    wording,
)
from rulesets.divergence.arguments import CharacterScope
from rulesets.divergence.piles import drawable
from rulesets.divergence.plays import most_to_redraw, ranked_plays
from rulesets.divergence.state import (
    FACES,
    MAGIC_SUITS,
    MOST_DRAWN,
    MOST_ENTRIES,
    MOST_HELD,
    STAT_SUITS,
    Character,
    Result,
    Table,
    without,
)

Moves = Iterator[ListedMove]


def moves(scope: CharacterScope) -> Moves:
    table, character = scope.table, scope.actor
    if character:
        yield from made_by(character, _own_moves(table, character))
    yield switch_combat(table, rare=not character)
    yield from _party_moves(scope)


def made_by(character: Character, listed: Moves) -> Moves:
    return (replace(each, move=each.move.by(character)) for each in listed)


def _own_moves(table: Table, character: Character) -> Moves:
    has_stats = all(map(character.score, STAT_SUITS))
    if character.draw:
        for best in ranked_plays(character, table.rules.combos)[:1]:
            yield replace(playing(table, best), key="enter")
        yield from redrawing(table, character)
        yield Move(actions.fold).listed()
    elif not character.away:
        yield from trump_moves(character)
        if character.offers:
            yield Move(trumps.done).listed()
        if not has_stats:
            yield Move(sheet.stats).listed("Set the stats")
        yield from _draws(table, character)
        yield from attacked(table, character)
        yield from healing(character)
    yield from next_swap(table, character)
    yield from _rare_moves(table, character, has_stats)


def _rare_moves(table: Table, character: Character, has_stats: bool) -> Moves:
    yield Move(effects.move).listed("Move cards", rare=True)
    yield from (replace(each, is_rare=True) for each in points(character))
    if character.tapped:
        yield Move(damage.refresh).listed("Untap Protection", rare=True)
    if character.discard:
        yield Move(effects.reshuffle).listed(rare=True)
    if has_stats or character.draw or character.away:
        yield Move(sheet.stats).listed("Set the stats", rare=True)
    yield from (replace(each, is_rare=True) for each in sheet_moves(character))
    if faces := unswappable(character):
        yield Move(building.unswap).among(face=faces).listed(rare=True)
    if not character.draw:
        yield Move(building.build).listed(rare=True)
    yield Move(building.care).listed("Care about a Draw", rare=True)
    yield Move(questions.odds_).listed(rare=True)
    suggest, sizes = Move(questions.suggest), range(1, MOST_DRAWN + 1)
    if not character.aims:
        suggest = suggest.asking().among(stat=STAT_SUITS, cards=sizes)
    yield suggest.listed(rare=True)


def _party_moves(scope: CharacterScope) -> Moves:
    table, character = scope.table, scope.actor
    own = [each for each in table.players if scope.seat.acts_for(each.id)]
    if character and not character.away:
        yield Move(party.away).by(character).listed("Sit out", rare=True)
    if away := [each for each in own if each.away]:
        is_needed = bool(character and character.away)
        yield Move(party.back).asking().among(who=away).listed("Bring back", rare=not is_needed)
    if own:
        yield Move(party.remove).among(who=own).listed(rare=True)
    if scope.seat.runs_the_table and any(each.tapped for each in table.present):
        yield Move(damage.refresh, party=True).listed("Untap the party's Protection", rare=True)
    if len(table.players) < MOST_PLAYERS:
        yield Move(party.join).listed("Add a character", rare=bool(character))


def switch_combat(table: Table, rare: bool = False) -> ListedMove:
    move = Move(actions.combat, state="off" if table.combat else "on")
    return move.listed("End combat" if table.combat else "Start combat", key="c", rare=rare)


def room_in_hand(character: Character) -> int:
    return MOST_HELD - len(character.hand) - len(character.saved)


def _could_come_up(character: Character) -> list[str]:
    """With real cards. A short deck may run out on the way, and have the discard shuffled in."""
    is_short = len(character.deck) < MOST_DRAWN
    return in_order(character.deck + (character.discard if is_short else []))


def drawing(table: Table, character: Character) -> Move | None:
    """A Draw for any stat, if one can be made."""
    most = min(MOST_DRAWN, room_in_hand(character))
    if character.draw or character.away or not (most and drawable(character)):
        return None
    move = Move(actions.draw).asking()
    if not table.dealt:
        return move.among(cards=_could_come_up(character))
    skills = [each for each in character.skills if each.cards <= most]
    return move.among(skill=[*skills, *range(1, most + 1)])


def _draws(table: Table, character: Character) -> Moves:
    if move := drawing(table, character):
        for stat in STAT_SUITS:
            yield move.given(stat=stat).listed(f"Draw for {stat.title()}", key=stat[0])
        powers = [*character.arcana, *MAGIC_SUITS]
        yield move.among(arcana=powers).listed("Draw for Arcana", key="a")


def playing(table: Table, result: Result) -> ListedMove:
    hint = wording.verdict(result, table.rules.combos)
    move = Move(actions.play_, cards=result.cards)
    return move.listed(f"Play {all_shown(result.cards)}", hint=hint)


def redrawing(table: Table, character: Character) -> Moves:
    if character.draw and most_to_redraw(character, table.rules) and drawable(character):
        move = Move(actions.redraw).among(cards=character.hand)
        yield (move if table.dealt else move.among(new=_could_come_up(character))).listed()


def redrawing_of(table: Table, cards: Sequence[str]) -> Move:
    move = Move(actions.redraw, cards=list(cards))
    return move if table.dealt else move.given(for_="for").asking()


def trump_moves(character: Character) -> Moves:
    """Those that the Trumps just played offer, where there is a card to make them with."""
    has_room = room_in_hand(character) > 0
    lying = character.discard + character.deck
    unplayed = [card for card in character.unplayed if card in lying]
    by_suit = {
        "d": (Move(trumps.fetch), "Fetch", character.deck if has_room else []),
        "s": (Move(trumps.save), "Save", unplayed if has_room else []),
        "h": (Move(trumps.shuffle), "Shuffle in", trumps.shufflable(character)),
        "c": (Move(effects.move), "Move cards", list(character.cards)),
    }
    for suit, face in {suit_of(face): face for face in character.offers}.items():
        move, label, cards = by_suit[suit]
        if cards:
            move = move.among(cards=in_order(cards))
            yield move.listed(label, key="t", hint=trumps.text_of(character, face))


def attacked(table: Table, character: Character) -> Moves:
    if drawable(character) and not character.away:
        move = Move(damage.damage)
        move = move if table.dealt else move.among(cards=_could_come_up(character))
        yield move.listed("Take damage")
    if character.untapped:
        yield Move(damage.protect).listed("Tap Protection")


def healing(character: Character) -> Moves:
    if character.trauma:
        yield Move(damage.heal).asking().listed()


def points(character: Character) -> Moves:
    yield Move(effects.gain).listed("Gain a Point")
    if character.points:
        yield Move(effects.spend).listed("Spend a Point")


def sheet_moves(character: Character) -> Moves:
    yield Move(sheet.skill).listed("Add or change a skill")
    yield Move(sheet.arcanum).listed("Add or change an Arcanum")
    if character.swaps:
        yield Move(sheet.trump).among(face=in_order(character.faces)).listed("Write a Trump's text")
    yield Move(sheet.armour).listed("Set Protection")
    if len(character.notes) < MOST_ENTRIES:
        yield Move(sheet.jot).listed("Write on the sheet")
    if character.skills or character.arcana or character.notes or character.trumps:
        yield Move(sheet.erase).listed()
    yield Move(rename).listed()


def _in_open_draw(character: Character) -> list[str]:
    return character.hand if character.draw else []


def swappable(table: Table, character: Character) -> tuple[list[str], list[str]]:
    """The face cards that could come in, and the cards that they could replace."""
    if not character.swaps_left:
        return [], []
    held = _in_open_draw(character)
    outs = {card for card in building.replaceable(character, table.rules) if card not in held}
    return without(FACES, character.faces), in_order(outs)


def unswappable(character: Character) -> list[str]:
    return in_order(without(character.faces, _in_open_draw(character)))


def next_swap(table: Table, character: Character) -> Moves:
    faces, outs = swappable(table, character)
    if faces:
        yield Move(building.swap).among(face=faces, card=outs).listed("Swap in a face card")
