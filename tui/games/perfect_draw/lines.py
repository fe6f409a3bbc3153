"""A sheet as lines to move over, each with what can be done to it."""

from typing import NamedTuple

from rulesets.perfect_draw.sheet import view
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.editing import Entry, entries
from rulesets.perfect_draw.sheet.rolls import rolled_moves
from rulesets.perfect_draw.state.character import Ability, Character
from rulesets.perfect_draw.state.table import Rules

_COLUMNS = (
    {
        "baggage": "Baggage",
        "threat": "Facing, at +1",
        "terrible thing": "Terrible things",
        "item": "Inventory",
        "note": "Notes",
    },
    {"ability": "Abilities", "staple": "Staples", "keyword": "Keywords"},
    {"card": "Deck"},
)


class Group(NamedTuple):
    title: str
    entries: list[Entry]


class Look(NamedTuple):
    mark: str
    badge: str
    detail: str


def columns_of(character: Character) -> list[list[Group]]:
    found = list(entries(character))
    columns = [
        [
            Group(title, [each for each in found if each.noun == noun])
            for noun, title in nouns.items()
        ]
        for nouns in _COLUMNS
    ]
    piles = {
        character.deck_name or "Deck": character.cards,
        "Sideboard": character.sideboard,
        "Other persona": character.persona_cards,
    }
    columns[-1] = [
        Group(title, [each for each in found if each.holder is pile])
        for title, pile in piles.items()
    ]
    return [[group for n, group in enumerate(each) if group.entries or not n] for each in columns]


def look_of(entry: Entry, character: Character, rules: Rules) -> Look:
    item = entry.item
    match entry.noun:
        case "baggage":
            if item.serious:
                return Look(
                    "!", "", "Serious: it makes a roll exactly −1, and is worth an advance."
                )
            return Look("·", "", "−1 on the rolls it bears on, and worth 1 XP to overcome.")
        case "terrible thing":
            return Look("·", "", f"{item.role.capitalize()}: {item.person}.")
        case "ability":
            detail = f"{view.ability_picks(character, item)} {view.ability_text(item)}"
            numbered = {move.name: str(n) for n, move in enumerate(rolled_moves(character)[:9], 1)}
            return Look(numbered.get(item.name, "·"), _ability_badge(item), detail.strip())
        case "staple" | "keyword":
            return Look("★" if getattr(item, "ace", False) else "·", "", item.text)
        case "card":
            face = view.card_face(item, rules)
            badge = "cost?" if item.unbalanced else face.corner or "Invoc."
            detail = " ".join(f"{item.kind}. {face.text} {face.foot}".split())
            return Look("★" if item.ace else "◆" if item.type == "item" else "·", badge, detail)
    return Look("·", "", "")


def _ability_badge(ability: Ability) -> str:
    track = rules_of(ability).track
    if track and track.most >= ability.marks and track.most:
        return "■" * ability.marks + "□" * (track.most - ability.marks)
    marked = sum(choice.marked for choice in ability.choices)
    return f"{marked} marked" if marked else view.ability_state(ability)
