"""What can be done with each thing in the view: a card, a pile, a play, a row of the sheet."""

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import JOKER, in_order, shown
from rulesets.core.common import party
from rulesets.divergence import actions, building, damage, effects, moves, questions, sheet
from rulesets.divergence.arguments import CharacterScope
from rulesets.divergence.moves import Moves
from rulesets.divergence.plays import ranked_plays
from rulesets.divergence.state import (
    MOST_ENTRIES,
    PILES,
    STAT_SUITS,
    Aim,
    Arcanum,
    Character,
    Skill,
    Table,
)
from rulesets.divergence.view import COMBAT

_HELD = ("hand", "saved")


def moves_on(scope: CharacterScope, thing: str) -> Moves:
    owner, kind, name = [*thing.split(".", 2), "", ""][:3]
    if thing == COMBAT:
        yield moves.switch_combat(scope.table)
    elif scope.seat.acts_for(owner) and (character := scope.actor_with(owner)):
        yield from moves.made_by(character, _on_own(scope.table, character, kind, name))


def _on_own(table: Table, character: Character, kind: str, name: str) -> Moves:
    match kind:
        case "":
            yield from _on_character(table, character)
        case "card":
            yield from _on_card(table, character, name)
        case "play" | "plays":
            ranked = ranked_plays(character, table.rules.combos)
            meant = (each for each in ranked if name in ("", "-".join(each.cards)))
            yield from (moves.playing(table, each) for each in meant)
        case "offers":
            yield from moves.trump_moves(character)
        case "points":
            yield from moves.points(character)
        case "protection":
            yield from _on_protection(character)
        case "swaps":
            yield from _on_swaps(table, character)
        case "aims":
            yield from _on_aims(character)
        case _ if kind in STAT_SUITS:
            if draw := moves.drawing(table, character):
                yield draw.given(stat=kind).listed(f"Draw for {kind.title()}")
        case _ if kind in PILES:
            yield from _on_pile(table, character, kind)
        case _:
            yield from _on_entry(table, character, kind, name)


def _on_swaps(table: Table, character: Character) -> Moves:
    yield from moves.next_swap(table, character)
    for face in character.faces:
        yield from _unswapping(character, face)


def _on_aims(character: Character) -> Moves:
    yield Move(questions.suggest).listed()
    for aim in character.aims:
        yield dropping(aim).listed(f"Stop caring about {building.aim_name(aim)}")


def dropping(aim: Aim) -> Move:
    return Move(building.care, stat=aim.stat, cards=aim.cards, weight=0, arcana=aim.magic)


def _on_character(table: Table, character: Character) -> Moves:
    """Enough for the GM to act for anyone."""
    if draw := moves.drawing(table, character):
        yield draw.listed()
    if character.draw:
        yield Move(actions.fold).listed()
    yield from moves.attacked(table, character)
    yield Move(sheet.stats).listed("Set the stats")
    yield from moves.next_swap(table, character)
    yield from moves.sheet_moves(character)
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
    has_room = source in _HELD or moves.room_in_hand(character) > 0
    return [pile for pile in PILES if pile != source and (has_room or pile not in _HELD)]


def _on_pile(table: Table, character: Character, pile: str) -> Moves:
    cards = in_order(character.piles[pile])
    if not cards:
        return
    if pile == "hand":
        yield from moves.redrawing(table, character)
    elif pile == "discard":
        yield Move(effects.reshuffle).listed()
    elif pile == "trauma":
        yield from moves.healing(character)
        yield Move(damage.heal, all_=True).listed("Heal all")
    move = Move(effects.move, from_=pile).among(cards=cards, pile=_targets(character, pile))
    yield move.listed("Move cards")


def _on_card(table: Table, character: Character, card: str) -> Moves:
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
    faces, outs = moves.swappable(table, character)
    if card in faces:
        yield Move(building.swap, face=card).among(card=outs).listed("Swap it in")
    elif card in outs:
        yield Move(building.swap, card=card).among(face=faces).listed("Swap it out")
    yield from _unswapping(character, card)


def _unswapping(character: Character, card: str) -> Moves:
    swap = character.swap_of(card)
    if swap and swap.face in moves.unswappable(character):
        label = f"Take {shown(swap.face)} out, and put {shown(swap.out)} back"
        yield Move(building.unswap, face=swap.face).listed(label)


def _on_entry(table: Table, character: Character, kind: str, name: str) -> Moves:
    """A skill, an Arcanum, a Trump or a note. Editing it comes first."""
    draw = moves.drawing(table, character)
    for skill in character.skills if kind == "skill" else ():
        if skill.name == name:
            yield Move(sheet.skill, name=name).listed("Change")
            if draw and skill in draw.limits.get("skill", ()):
                yield draw.given(skill=skill).listed(f"Draw with {name}")
            yield from _moving_and_erasing(character, skill)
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
        yield from _unswapping(character, name)
    for number in range(1, len(character.notes) + 1) if kind == "note" else ():
        if str(number) == name:
            yield Move(sheet.edit_note, note=number).listed("Edit")
            if len(character.notes) < MOST_ENTRIES:
                yield Move(sheet.jot).listed("Write another")
            yield from _moving_and_erasing(character, number)


def _moving_and_erasing(character: Character, entry: Skill | Arcanum | int) -> Moves:
    entries, place = sheet.place_of(character, entry)
    for label, key, to in (("Move up", "<", place - 1), ("Move down", ">", place + 1)):
        if 1 <= to <= len(entries):
            yield Move(sheet.reorder, entry=entry, place=to).listed(label, key=key)
    yield Move(sheet.erase, entry=entry).listed()
