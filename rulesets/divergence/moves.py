"""What a seat can do now."""

from msgspec.structs import replace

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import in_order
from rulesets.core.common import dealing, party
from rulesets.core.common.actions import rename
from rulesets.core.table.state import MOST_PLAYERS
from rulesets.divergence import (
    actions,
    combat_moves,
    damage,
    deck_moves,
    draw_moves,
    effects,
    sheet,
    trumps,
)
from rulesets.divergence.arguments import to_pick
from rulesets.divergence.draw_moves import LEFT_OUT, Moves, made_by
from rulesets.divergence.state import (
    MOST_DRAWN,
    MOST_ENTRIES,
    STAT_SUITS,
    Character,
    DivergenceScope,
    Table,
)


def moves(scope: DivergenceScope) -> Moves:
    """Several moves may share a key, such as each foe's blow. It is shown for the first."""
    keys = set()
    for each in _moves(scope):
        yield replace(each, key="") if each.key and each.key in keys else each
        keys.add(each.key)


def _moves(scope: DivergenceScope) -> Moves:
    table, character = scope.table, scope.actor
    if scope.seat.is_referee:
        for each in table.present:
            yield from draw_moves.consequence(each)
        yield from combat_moves.referees(scope)
        if character:
            yield from _for_the_referee(table, character)
    else:
        if character:
            own = _own_moves(table, character, is_own_seat=scope.seat.is_player)
            yield from made_by(character, own)
        yield from combat_moves.referees(scope)
    yield from _party_moves(scope)
    yield dealing.switch(table)


def _for_the_referee(table: Table, character: Character) -> Moves:
    """A character's moves are their player's to make, so they come second, under their name."""
    for each in made_by(character, _own_moves(table, character)):
        if each.move.action.function is not actions.consequence:
            yield replace(each, label=f"{character.name}: {each.label}", is_rare=True)


def _own_moves(table: Table, character: Character, is_own_seat: bool = False) -> Moves:
    """In the player's own seat, what must be done first leaves the usual moves rare."""
    needs_stats = not (all(map(character.score, STAT_SUITS)) or character.draw or character.away)
    is_owing = character.must_shuffle or table.attackers_of(character)
    is_held_up = is_own_seat and bool(is_owing or not character.has_stats)
    is_building = is_own_seat and table.is_building(character)
    if not character.away:
        yield from urgent(table, character)
    if needs_stats:
        yield Move(sheet.stats).listed("Set the stats")
    if is_building:
        yield Move(sheet.skill).listed("Add or change a skill")
        yield from _deck_moves(table, character)
    if not (character.draw or character.away):
        for each in _usual_moves(table, character, is_own_seat):
            yield replace(each, is_rare=True) if is_held_up else each
    if not is_building:
        yield from _deck_moves(table, character)
    for each in _rare_moves(table, character, needs_stats):
        if not (is_building and each.move.action.function is sheet.skill):
            yield each


def _deck_moves(table: Table, character: Character) -> Moves:
    for each in (*deck_moves.next_swap(table, character), *deck_moves.best_decks(character)):
        yield replace(each, is_rare=True) if character.draw or table.combat else each


def _usual_moves(table: Table, character: Character, is_own_seat: bool) -> Moves:
    yield from combat_moves.attacks(table, character, foe_by_foe=is_own_seat)
    yield from draw_moves.draws(table, character)
    yield from combat_moves.attacked(table, character, foe_by_foe=not is_own_seat)
    yield from healing(table, character)


def urgent(table: Table, character: Character) -> Moves:
    """What finishes something that is under way."""
    if character.draw:
        yield from draw_moves.plays(table, character)
        yield from draw_moves.redrawing(table, character)
        yield Move(actions.fold).listed()
    yield from draw_moves.after_a_joker(character)
    yield from combat_moves.answers(table, character)
    if character.offers and not character.draw:
        yield from draw_moves.trump_moves(table, character)
        yield Move(trumps.done).listed()


def _rare_moves(table: Table, character: Character, needs_stats: bool) -> Moves:
    yield Move(effects.move).listed("Move cards", rare=True)
    yield from (replace(each, is_rare=True) for each in points(character))
    yield from combat_moves.marking(table, character)
    if character.tapped:
        yield Move(damage.refresh).listed("Untap Protection", rare=True)
    if character.discard:
        yield Move(effects.reshuffle).listed(rare=True)
    if not character.offers:
        yield from draw_moves.unseen(table, character)
    if not needs_stats:
        yield Move(sheet.stats).listed("Set the stats", rare=True)
    yield from (replace(each, is_rare=True) for each in sheet_moves(character))
    yield from deck_moves.rare_moves(table, character)


def _party_moves(scope: DivergenceScope) -> Moves:
    table, character = scope.table, scope.actor
    own = [each for each in table.players if scope.seat.acts_for(each.id)]
    if character and not character.away and not scope.seat.is_referee:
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


def healing(table: Table, character: Character) -> Moves:
    if not character.trauma:
        return
    move = Move(damage.heal, all_=False).asking()
    yield move.given(random=LEFT_OUT).among(cards=to_pick(character.trauma)).listed(key="h")
    if table.dealt:
        counts = range(1, min(MOST_DRAWN, len(character.trauma)) + 1)
        yield move.given(cards=LEFT_OUT).among(random=counts).listed("Heal at random", rare=True)


def points(character: Character) -> Moves:
    yield Move(effects.gain).listed("Gain a Point")
    if character.points:
        yield Move(effects.spend).listed("Spend a Point")


def sheet_moves(character: Character) -> Moves:
    yield Move(sheet.skill).listed("Add or change a skill")
    yield Move(sheet.weapon).listed("Add or change a weapon")
    yield Move(sheet.arcanum).listed("Add or change an Arcanum")
    if character.swaps:
        yield Move(sheet.trump).among(face=in_order(character.faces)).listed("Write a Trump's text")
    yield Move(sheet.armour).listed("Set Protection")
    if len(character.notes) < MOST_ENTRIES:
        yield Move(sheet.jot).listed("Write on the sheet")
    written = character.skills, character.weapons, character.arcana, character.notes
    if any(written) or character.trumps:
        yield Move(sheet.erase).listed()
    yield Move(rename).listed()
