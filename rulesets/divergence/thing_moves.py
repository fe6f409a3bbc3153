"""What can be done with each thing in the view: a card, a pile, a play, a row of the sheet."""

from collections.abc import Iterable, Sequence
from itertools import product

from msgspec.structs import replace

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import JOKER
from rulesets.core.common import party
from rulesets.core.text import named
from rulesets.divergence import (
    builds,
    combat_moves,
    combat_view,
    damage,
    deck_moves,
    draw_moves,
    effects,
    moves,
    sheet,
)
from rulesets.divergence.arguments import to_pick
from rulesets.divergence.draw_moves import Moves
from rulesets.divergence.plays import ranked_plays
from rulesets.divergence.state import (
    MOST_DRAWN,
    MOST_ENTRIES,
    PILES,
    STAT_SUITS,
    Character,
    DivergenceScope,
    Skill,
    Stat,
    Table,
)

_HELD = ("hand", "saved")


def moves_on(scope: DivergenceScope, thing: str) -> Moves:
    table, (owner, kind, name) = scope.table, [*thing.split(".", 2), "", ""][:3]
    if thing in (combat_view.COMBAT, "round"):
        yield from combat_moves.next_round(table)
        yield combat_moves.switch_combat(table)
    elif thing in (combat_view.FOES, combat_view.READY_FOES):
        yield from combat_moves.new_foes(scope)
    elif owner == combat_view.FOES:
        for foe in (each for each in table.foes if combat_view.foe_id(each) == thing):
            yield from combat_moves.on_foe(scope, foe)
    elif owner == combat_view.READY_FOES and scope.seat.is_referee:
        for foe in (each for each in table.ready_foes if combat_view.ready_id(each) == thing):
            yield from combat_moves.on_ready_foe(table, foe)
    elif scope.seat.acts_for(owner) and (character := scope.actor_with(owner)):
        yield from draw_moves.made_by(character, _on_own(table, character, kind, name))


def _on_own(table: Table, character: Character, kind: str, name: str) -> Moves:
    match kind:
        case "":
            yield from _on_character(table, character)
        case "card":
            yield from deck_moves.on_card(table, character, name)
            yield from _on_card(character, name)
        case "play" | "plays":
            ranked = ranked_plays(character, table.rules.combos)
            meant = (each for each in ranked if name in ("", "-".join(each.cards)))
            yield from (draw_moves.playing(table, character, each) for each in meant)
        case "offers" | "last":
            yield from draw_moves.after_a_joker(character)
            yield from draw_moves.trump_moves(table, character)
        case "points":
            yield from moves.points(character)
        case "protection":
            yield from _on_protection(character)
        case "acted":
            yield from (replace(it, is_rare=False) for it in combat_moves.marking(table, character))
        case "swaps" | "aims" | "build":
            yield from _on_deck(table, character, kind, name)
        case _ if kind in STAT_SUITS:
            yield from _draws(table, character, [kind], [None, *character.skills])
        case _ if kind in PILES:
            yield from _on_pile(table, character, kind)
        case _:
            yield from _on_entry(table, character, kind, name)


def _on_deck(table: Table, character: Character, kind: str, name: str) -> Moves:
    if kind == "swaps":
        yield from deck_moves.on_swaps(table, character)
    elif kind == "aims":
        yield from deck_moves.on_aims(character)
    for build in (each for each in builds.comparable(character) if each.name == name):
        yield from deck_moves.on_build(table, character, build)


def _draws(
    table: Table, character: Character, stats: Iterable[Stat], skills: Sequence[Skill | None]
) -> Moves:
    if draw := draw_moves.drawing(table, character):
        room = draw_moves.room_in_hand(character)
        for stat, skill in product(stats, (it for it in skills if not it or it.cards <= room)):
            label = f"Draw for {stat.title()}" + (f" using {skill.name}" if skill else "")
            yield draw_moves.for_stat(table, draw, stat, skill).listed(label)


def _on_character(table: Table, character: Character) -> Moves:
    """Enough for the GM to act for anyone."""
    if not character.away:
        yield from moves.urgent(table, character)
    yield from combat_moves.attacks(table, character)
    if draw := draw_moves.drawing(table, character):
        yield draw.listed()
    yield from combat_moves.attacked(table, character)
    yield from combat_moves.marking(table, character)
    editing = [
        Move(sheet.stats).listed("Set the stats"),
        *deck_moves.next_swap(table, character),
        *deck_moves.best_decks(character),
        *moves.sheet_moves(character),
    ]
    yield from (replace(each, is_rare=table.combat or each.is_rare) for each in editing)
    if character.away:
        yield Move(party.back).listed("Bring back")
    else:
        yield Move(party.away).listed("Sit out", rare=True)
        if character is not table.current:
            yield Move(party.select, who=character).listed(rare=True)


def _on_protection(character: Character) -> Moves:
    if character.untapped:
        yield Move(damage.protect).listed("Tap one")
    if character.tapped:
        yield Move(damage.refresh).listed("Untap them")
    yield Move(sheet.armour).listed("Set Protection")


def _targets(character: Character, source: str) -> list[str]:
    has_room = source in _HELD or draw_moves.room_in_hand(character) > 0
    return [pile for pile in PILES if pile != source and (has_room or pile not in _HELD)]


def _on_pile(table: Table, character: Character, pile: str) -> Moves:
    cards = to_pick(character.piles[pile])
    if not cards:
        return
    if pile == "deck":
        yield from (replace(each, is_rare=False) for each in draw_moves.unseen(table, character))
    elif pile == "hand":
        yield from draw_moves.redrawing(table, character)
    elif pile == "discard":
        yield Move(effects.reshuffle).listed()
    elif pile == "trauma":
        yield from moves.healing(table, character)
        yield Move(damage.heal, all_=True).listed("Heal all")
    if table.dealt and pile not in ("deck", "discard"):
        move = Move(effects.discard, from_=pile).asking()
        counts = range(1, min(MOST_DRAWN, len(cards)) + 1)
        yield move.among(cards=counts).listed("Discard at random", rare=True)
    move = Move(effects.move, from_=pile).among(cards=cards, pile=_targets(character, pile))
    yield move.listed("Move cards")


def _on_card(character: Character, card: str) -> Moves:
    sources = [name for name, pile in character.piles.items() if card in pile]
    for source in sources:
        for pile in _targets(character, source):
            move = Move(effects.move, cards=[card], pile=pile)
            if card == JOKER and len(sources) > 1:
                yield move.given(from_=source).listed(
                    f"From the {PILES[source]} to the {PILES[pile]}"
                )
            else:
                yield move.listed(f"To the {PILES[pile]}")
    if "trauma" in sources:
        yield Move(damage.heal, cards=[card]).listed()


def _on_skill_or_weapon(table: Table, character: Character, kind: str, name: str) -> Moves:
    if skill := named(character.skills, name) if kind == "skill" else None:
        yield Move(sheet.skill, name=name).listed("Change")
        yield from _draws(table, character, STAT_SUITS, [skill])
        yield from _moving_and_erasing(character, skill)
    if weapon := named(character.weapons, name) if kind == "weapon" else None:
        yield Move(sheet.weapon, name=name).listed("Change")
        if attack := combat_moves.attacking(table, character, table.standing_foes):
            yield attack.given(with_=weapon).listed(f"Attack with {name}")
        yield from _moving_and_erasing(character, weapon)


def _on_entry(table: Table, character: Character, kind: str, name: str) -> Moves:
    """A skill, a weapon, an Arcanum, a Trump or a note. Editing it comes first."""
    yield from _on_skill_or_weapon(table, character, kind, name)
    draw = draw_moves.drawing(table, character)
    for number, arcanum in enumerate(character.arcana if kind == "arcanum" else (), 1):
        if str(number) == name:
            yield Move(sheet.arcanum, replaces=arcanum).listed("Edit")
            if draw:
                yield draw.given(arcana=arcanum).listed(f"Draw for {arcanum.name}")
            yield from _moving_and_erasing(character, arcanum)
    if kind == "trump" and name in character.faces:
        yield Move(sheet.trump, face=name).listed("Write its text")
        for written in (each for each in character.trumps if each.face == name):
            yield Move(sheet.erase, entry=written).listed("Erase its text")
        yield from deck_moves.unswapping(character, name)
    for number in range(1, len(character.notes) + 1) if kind == "note" else ():
        if str(number) == name:
            yield Move(sheet.edit_note, note=number).listed("Edit")
            if len(character.notes) < MOST_ENTRIES:
                yield Move(sheet.jot).listed("Write another")
            yield from _moving_and_erasing(character, number)


def _moving_and_erasing(character: Character, entry: sheet.Ordered) -> Moves:
    entries, place = sheet.place_of(character, entry)
    for label, key, to in (("Move up", "<", place - 1), ("Move down", ">", place + 1)):
        if 1 <= to <= len(entries):
            yield Move(sheet.reorder, entry=entry, place=to).listed(label, key=key)
    yield Move(sheet.erase, entry=entry).listed()
