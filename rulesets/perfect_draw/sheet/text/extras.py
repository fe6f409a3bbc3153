"""The last section of a text sheet: the inventory, and all that the blank sheet has no line for."""

import re
from collections.abc import Iterator
from typing import Any

from rulesets.core.table.state import LONGEST_TEXT
from rulesets.core.text import fold, named, one_line
from rulesets.perfect_draw.cards.records import Keyword
from rulesets.perfect_draw.sheet.abilities import questions
from rulesets.perfect_draw.sheet.text.cards import read_cards
from rulesets.perfect_draw.sheet.text.draft import Draft, limited
from rulesets.perfect_draw.sheet.text.layout import bare, is_blank, split_outside_brackets
from rulesets.perfect_draw.state.character import LONGEST_PHRASE, Choice, TerribleThing


def read_extras(draft: Draft, section: str, wrapped_lines: set[str]) -> None:
    is_listing = False
    for entry in limited(_entries(_unwrapped(section, wrapped_lines))):
        label, colon, value = entry.partition(":")
        label, value = fold(label), value.strip()
        if is_listing and not colon and not entry.startswith("{"):  # an item to a line
            label, value = "inventory", entry
        else:
            is_listing = label == "inventory" and not value
        is_read = (
            _read_listing(draft, label, value)
            or _read_number(draft, label, value)
            or _read_ability_state(draft, label, value)
            or _read_phrase(draft, entry)
        )
        if not is_read and not re.match(r"(?i)new keywords and their\b.{0,30}$", entry):
            draft.keep(entry)
        draft.need_room()


def _unwrapped(section: str, wrapped_lines: set[str]) -> str:
    def lead(line: str) -> str:
        has_label = re.match(r"(?!Person:)(?:[A-Z][a-z]+(?: \w+)?|\{.{1,80}\}):", line)
        return " " if line in wrapped_lines and not has_label else "\n"

    return "".join(lead(line) + line for line in section.split("\n"))


def _entries(section: str) -> Iterator[str]:
    # A line that carries on from the one above has no bullet, label or capital of its own.
    for entry in re.split(r"(?m)(?:^| )• |\n\n|(?<!,)\n(?=[^a-z])|(?<=:)\n", section):
        if entry := one_line(entry):
            yield entry


def _read_listing(draft: Draft, label: str, value: str) -> bool:
    character = draft.character
    items = [bare(each) for each in split_outside_brackets(value.removesuffix("."), r"[,;] ")]
    if label == "inventory":
        character.inventory += [draft.fitted(i, LONGEST_TEXT) for i in items if not is_blank(i)]
    elif label == "advancements taken":
        character.taken += [draft.fitted(fold(each)) for each in items]
    elif label in ("sideboard", "other persona"):
        pile = character.sideboard if label == "sideboard" else character.persona_cards
        pile += read_cards(draft, value)
    elif label == "facing":
        character.threats.append(draft.fitted(value, LONGEST_TEXT))
    elif label == "note":
        draft.note(value)
    else:
        return False
    return True


NUMBERS = {
    "cards owed": "cards_owed",
    "advances": "advances",
    "next roll": "forward",
    "abilities lost": "abilities_lost",
}


def _read_number(draft: Draft, label: str, value: str) -> bool:
    sign = "[+-]?" if label == "next roll" else ""
    if label in NUMBERS and re.fullmatch(rf"{sign}\d\d?", value):
        character = draft.character
        setattr(character, NUMBERS[label], getattr(character, NUMBERS[label]) + int(value))
        return True
    return False


def _read_ability_state(draft: Draft, label: str, value: str) -> bool:
    character = draft.character
    for asked in questions(character):
        if label == asked.question.what and value:
            answer = value.removesuffix(" (marked)")
            asked.ability.choices.append(
                Choice(label, draft.fitted(answer, LONGEST_PHRASE), answer != value)
            )
            for pet in (each for each in asked.choosable if label == "pet" and each.name == answer):
                pet.ace = True
            return True
    marks = re.fullmatch(r"(.*) (\d\d?)", value)
    name = marks[1] if marks and label == "marks" else value
    ability = named(character.abilities, name)
    if ability and label == "used":
        ability.spent = True
    elif ability and marks and label == "marks":
        ability.marks = int(marks[2])
    elif label == "masked" and fold(value) == "yes":
        character.masked = True
    else:
        return False
    return True


def _read_phrase(draft: Draft, entry: str) -> bool:
    character = draft.character
    if keyword := re.fullmatch(r"\{(.{1,80}?)\}:? (.*)", entry):
        character.keywords.append(Keyword(keyword[1], draft.fitted(keyword[2], LONGEST_TEXT)))
        return True
    pattern = r"(?i)terrible thing: (.+) person: (.{1,80}) \((victim|accomplice)\)"
    if thing := re.fullmatch(pattern, entry):
        role: Any = fold(thing[3])
        character.past.append(TerribleThing(draft.fitted(thing[1], LONGEST_TEXT), thing[2], role))
    return bool(thing)
