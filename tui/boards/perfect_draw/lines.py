"""A sheet as lines to move over, each with what can be done to it."""

from collections.abc import Iterator
from typing import NamedTuple

from rulesets.core.kinds import as_word
from rulesets.perfect_draw.sheet import view
from rulesets.perfect_draw.sheet.abilities import questions
from rulesets.perfect_draw.sheet.character import Ability, Character
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.editing import Entry, entries
from rulesets.perfect_draw.sheet.readings import track_path
from rulesets.perfect_draw.sheet.rolls import rolled_moves
from rulesets.perfect_draw.state import Rules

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


def lines_for(entry: Entry, character: Character) -> Iterator[tuple[str, str]]:
    """Labelled typed lines, the likeliest first."""
    key, item = entry.id, entry.item
    if entry.noun == "baggage":
        yield "Make it ordinary" if item.serious else "Make it serious", f"serious {key}"
    elif entry.noun == "terrible thing":
        yield "Atone, for 1 XP", f"atone {key}"
    elif entry.noun == "ability":
        yield from _ability_lines(item, key, character)
    elif entry.noun == "staple":
        yield "Swap, while Recuperating", f"recuperate staple {key} "
        if character.has("a-trick-up-your-sleeve") or character.has("hidden-power"):
            yield "Swap, with prep or Hidden Power", f"swap {key} "
    elif entry.holder is character.cards:
        if not item.ace:
            yield "Make it the Ace", f"ace {key}"
            yield "Remove, while Recuperating", f"recuperate remove {key}"
        if character.sideboard:
            yield "Side out, for 1 prep", f"side {key} "
    if not (entry.noun == "ability" and item.playbook):
        yield "Rename", f"call {key} "
    yield "It is over" if entry.noun == "threat" else "Drop", f"drop {key}"


def _ability_lines(ability: Ability, key: str, character: Character) -> Iterator[tuple[str, str]]:
    rules = rules_of(ability)
    if ability.spent:
        yield "Get it back", f"restore {key}"
    elif rules.use:
        yield "Use", f"activate {key}" + " " * (rules.use in ("baggage", "benefit"))
    if rules.track:
        yield f"Mark {rules.track.what}", f"mark {as_word(rules.track.what)}"
        yield f"Unmark {rules.track.what}", f"unmark {as_word(rules.track.what)}"
    if rules.track and ability.marks > 1:
        yield f"Clear {rules.track.what}", f"set {character.id}.{track_path(ability)} 0"
    if rules.id == "mask-change":
        yield "Change persona", "persona"
    if rules.id in ("my-dark-past", "embracing-your-darkness"):
        yield "List a terrible thing", "terrible "
    asked = [each for each in questions(character) if each.ability is ability]
    marked = {each.question.what for each in asked if each.question.is_marked}
    for choice in (each for each in ability.choices if each.what in marked):
        verb = "unmark" if choice.marked else "mark"
        yield f"{verb.capitalize()} {choice.what}", f"{verb} {choice.what}"
    yield from ((each.question.ask, f"pick {each.question.what} ") for each in asked)
