"""What can be done with each entry on a sheet, the likeliest first."""

from collections.abc import Callable, Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common.actions import set_
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.sheet import abilities, baggage, deck, editing, menus, staples, tracks
from rulesets.perfect_draw.sheet.abilities import OwnQuestion
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.drafts import rework
from rulesets.perfect_draw.sheet.entries import Entry, entries
from rulesets.perfect_draw.sheet.forge import forge
from rulesets.perfect_draw.sheet.readings import track_path
from rulesets.perfect_draw.sheet.recuperating import recuperate
from rulesets.perfect_draw.state.character import Ability, Character
from rulesets.perfect_draw.state.table import Table

_PLACES: dict[str, list[Callable[..., None]]] = {
    "card": [forge, editing.call, deck.ace, recuperate, deck.side, editing.drop],
    "staple": [recuperate, editing.call, editing.reword, deck.swap, editing.drop],
}
"""The order of each menu. An item keeps its number even when others are left out."""


def moves_on_entry(table: Table, character: Character, entry: Entry) -> list[ListedMove]:
    moves, places = list(_on_entry(table, character, entry)), _PLACES.get(entry.noun, [])
    for each in moves:
        if each.move.action.function in places:
            each.key = str(places.index(each.move.action.function) + 1)
    return sorted(moves, key=lambda each: each.key) if places else moves


def _on_entry(table: Table, character: Character, entry: Entry) -> Iterator[ListedMove]:
    item = entry.item
    match entry.noun:
        case "baggage":
            yield menus.overcoming(item).listed("Overcome it")
            label = "Make it ordinary" if item.serious else "Make it serious"
            yield Move(baggage.serious, baggage=item).listed(label)
        case "terrible thing":
            yield Move(baggage.atone, thing=item).listed("Atone, for 1 XP")
        case "ability":
            yield from _on_ability(table, character, item)
        case "staple":
            yield from _on_staple(character, item)
        case "card":
            yield rework(item).listed("Rework in the forge")
            if entry.holder is character.cards:
                yield from _on_deck_card(table, character, item)
    yield from _edits(character, entry)


def _edits(character: Character, entry: Entry) -> Iterator[ListedMove]:
    item = entry.item
    is_published = entry.noun == "ability" and item.playbook
    if entry.is_prose or entry.noun == "section":
        yield rewording(entry).listed("Edit")
    if not (entry.is_prose or is_published):
        yield Move(editing.call, what=entry.id).listed()
    if entry.noun in ("ability", "staple", "keyword") and (item.text or not is_published):
        yield rewording(entry).listed("Edit its text")
    if not editing.is_fixed(character, entry):
        label = "It is over" if entry.noun == "threat" else "Drop"
        yield Move(editing.drop, what=entry.id).listed(label, rare=entry.noun != "threat")
    if entry.index:
        yield reordering(entry, "up").listed("Move up", key="<", rare=True)
    if entry.index + 1 < len(entry.holder):
        yield reordering(entry, "down").listed("Move down", key=">", rare=True)


def rewording(entry: Entry) -> Move:
    return Move(editing.reword, what=entry.id)


def reordering(entry: Entry, place: str) -> Move:
    return Move(editing.reorder, what=entry.id, place=place)


def marking(character: Character, ability: Ability) -> Iterator[ListedMove]:
    if not (track := rules_of(ability).track):
        return
    if tracks.can_mark(character, ability, 1):
        yield Move(tracks.mark, track=ability).listed(f"Mark {track.what}")
    if tracks.can_mark(character, ability, -1):
        yield Move(tracks.unmark, track=ability).listed(f"Unmark {track.what}")
    if ability.marks > 1:
        path = f"{character.id}.{track_path(ability)}"
        yield Move(set_, path=path, value=0).listed(f"Clear {track.what}")


def answering(asked: OwnQuestion) -> Iterator[ListedMove]:
    """The move that answers an ability's question, unless there is nothing to choose from."""
    question = asked.question
    offered = [each.label for each in asked.options if each.offered]
    if question.what == "self":
        spells = [card.name for card in asked.character.cards if card.type == "invocation"]
        offered = [each for each in offered if each not in spells]
    if offered or asked.takes_any:
        yield Move(abilities.pick, question=question.what).listed(question.ask)


def _on_ability(table: Table, character: Character, ability: Ability) -> Iterator[ListedMove]:
    yield from _uses(character, ability)
    yield from marking(character, ability)
    if ability is character.ability("mask-change") and deck.can_change_persona(character):
        yield Move(deck.persona).listed()
    is_dark = ability.id in ("my-dark-past", "embracing-your-darkness")
    if is_dark and character.has("my-dark-past"):
        yield Move(baggage.terrible).listed()
    for choice in ability.choices:
        if ability.choices is tracks.life_marks(character):
            move = Move(tracks.unmark if choice.marked else tracks.mark, track=choice)
            yield move.listed(f"{move.action.label} {choice.what}")
    questions = [each for each in abilities.questions(character) if each.ability is ability]
    for asked in questions:
        yield from answering(asked)
    erasable = [
        each.id
        for each in entries(character)
        if each.holder is ability.choices
        and not any(a.question.among for a in questions if a.question.what == each.item.what)
        and not abilities.is_bound(table, character, each.item.what, each.name)
    ]
    if erasable:
        yield Move(editing.drop).among(what=erasable).listed("Erase an answer", rare=True)


def _uses(character: Character, ability: Ability) -> Iterator[ListedMove]:
    rules = rules_of(ability)
    if ability.spent:
        yield Move(tracks.restore, ability=ability).listed("Get it back")
        return
    if rules.roll:
        yield menus.rolling(rules.roll).listed()
    move, change = Move(tracks.activate, ability=ability), {"mark": 1, "unmark": -1}.get(rules.use)
    if rules.use and (change is None or tracks.can_mark(character, ability, change)):
        yield (move.asking() if rules.use in ("baggage", "benefit") else move).listed("Use")


def _on_staple(character: Character, staple: Staple) -> Iterator[ListedMove]:
    others = staples.choosable(character, staple)
    rest = Move(recuperate, option="staple", which=staple).among(new=others).asking()
    yield rest.listed("Swap, while Recuperating")
    swap = Move(deck.swap, old=staple)
    if tracks.has_prep(character):
        yield swap.among(new=others).listed("Swap, for 1 prep")
    elif staples.has_hidden_power_to_take(character):
        foreign = (each for each in others if staples.is_foreign(character, each))
        yield swap.among(new=foreign).listed("Swap, for Hidden Power")


def _on_deck_card(table: Table, character: Character, card: Card) -> Iterator[ListedMove]:
    if not card.ace:
        yield Move(deck.ace, card=card).listed("Make it the Ace")
        yield Move(recuperate, option="remove", which=card).listed("Remove, while Recuperating")
    # In a duel the card must be in the hand, which only the duel knows.
    if character.sideboard and tracks.has_prep(character) and not table.is_in_duel(character):
        yield Move(deck.side, out=card).listed("Side out, for 1 prep")
