"""Reading a text sheet. Whatever fits nowhere else is kept in the notes, and reported."""

import re

from rulesets.core.errors import Invalid
from rulesets.core.table.state import LONGEST_TEXT, MOST_PLAYERS
from rulesets.core.text import fold, one_line
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.sheet.text import layout
from rulesets.perfect_draw.sheet.text.abilities import read_abilities
from rulesets.perfect_draw.sheet.text.advancements import work_out_advancements
from rulesets.perfect_draw.sheet.text.cards import read_cards, read_staples
from rulesets.perfect_draw.sheet.text.draft import Draft, limited
from rulesets.perfect_draw.sheet.text.extras import read_extras
from rulesets.perfect_draw.sheet.text.layout import bare, is_blank
from rulesets.perfect_draw.sheet.text.story import read_sections, without_sections
from rulesets.perfect_draw.state.character import (
    LONGEST_PHRASE,
    PLAYBOOKS,
    STATS,
    XP_BOXES,
    Baggage,
    Character,
    TitledSection,
    slug,
)

_NUMBER = r"\s?[:=]?\s?\[?\s?([+–-]?\s?\d{1,2})(?!\w|[.,]\d)\s?\]?"
_STATS = {"passion": "pas(?:sion)?", "skill": "ski(?:ll)?", "friendship": "fri(?:endship)?"}
_BOXES = r"(?:\[\s?[^\s\d\[\]]?\s?\]\s?){1,9}"
_XP = rf"\b(?:e?xp|experience)\s?:?\s?(?:({_BOXES})|\[?(\d)(?!\d)(?:\s?/\s?3)?\]?)"
_TENSION = r"(?is)\[\s?(\S?)\s?\]\s?([^\[\]?]{0,120}(?:life|baggage|risk)[^\[\]?]{0,80}\?)"


def read_sheets(text: str) -> list[Draft]:
    text, sections = without_sections(text)
    sheets = layout.sheets_in(layout.tidied(text))
    if len(sheets) > MOST_PLAYERS:
        raise Invalid(f"That is {len(sheets)} sheets, and a party holds {MOST_PLAYERS} at most.")
    return [_read_sheet(each, sections) for each in sheets]


def _read_sheet(text: str, sections: list[TitledSection]) -> Draft:
    draft = Draft(Character(id="", name=""))
    text = read_sections(draft, text, sections)
    found = layout.sections(text)
    if not {"name", "playbook"} & set(found) or len(set(found) - {""}) < 2:
        raise Invalid(
            "That is not a Perfect Draw! text sheet, which starts like this: "
            "Name: Mara | Playbook/Class: The Prodigy"
        )
    character = draft.character
    draft.keep(found.get("", ""))
    character.name = draft.fitted(_value(draft, found.get("name", ""))) or "Unnamed"
    _read_playbook(draft, found.get("playbook", ""), has_stats="stats" in found)
    _read_stats(draft, found.get("stats") or found.get("playbook", "").partition("\n")[2])
    _read_baggage(draft, found.get("baggage", ""))
    read_abilities(draft, found.get("abilities", ""))
    character.deck_name = draft.fitted(_value(draft, found.get("deck", "")), LONGEST_PHRASE)
    gimmick = found.get("gimmick", "")
    character.gimmick = "" if is_blank(gimmick) else draft.fitted(bare(gimmick), LONGEST_TEXT)
    read_staples(draft, found.get("staples", ""))
    character.cards = read_cards(draft, found.get("cards", ""))
    _read_tension(draft, found.get("tension", ""))
    read_extras(draft, found.get("more", ""), layout.wrapped_lines(text))
    draft.need_room()
    work_out_advancements(draft)
    draft.need_room()
    return draft


def _value(draft: Draft, section: str) -> str:
    """What follows a label, up to a bar or the end of its line."""
    value, *others = layout.split_outside_brackets(section, r" \| |\n(?![a-z]+\b(?!:))") or [""]
    for other in others:
        draft.keep(other)
    is_placeholder = is_blank(value) and (value.startswith("[") or not bare(value))
    return "" if is_placeholder else bare(value)


def _read_playbook(draft: Draft, section: str, has_stats: bool) -> None:
    value = _value(draft, section if has_stats else section.partition("\n")[0])
    key = slug(value).removeprefix("the-")
    draft.character.playbook = next((each for each in PLAYBOOKS if each == key), None)
    if value and not draft.character.playbook:
        draft.keep(f"Playbook: {value}", "as the book has no such playbook")


def _read_stats(draft: Draft, section: str) -> None:
    character = draft.character

    def take(pattern: str) -> re.Match[str] | None:
        nonlocal section
        if found := re.search(pattern, section, re.I):
            section = section.replace(found[0], " ", 1)
        return found

    def number(written: str) -> int:
        return int("".join(written.replace("–", "-").split()))

    for stat in STATS:
        if found := take(rf"\b{_STATS[stat]}{_NUMBER}"):
            setattr(character, stat, number(found[1]))
        elif character.playbook:
            setattr(character, stat, getattr(content.playbook(character.playbook), stat))
            draft.remarks.append(f"No {stat.capitalize()} could be read, so it is the playbook's.")
    if found := take(_XP):
        marked = int(found[2]) if found[2] else len(re.findall(r"[^\s\[\]_-]", found[1]))
        character.advances, character.xp = divmod(marked, XP_BOXES)
    if found := take(r"\(?\b(?:lvl|level)\.?\s?:?\s?\[?([1-9]\d?)(?!\w|[.,]\d)\]?\)?"):
        character.advanced = int(found[1]) - 1
    if re.search(r"\w", section):
        draft.keep(section.strip(" \n,;|"))


def _read_baggage(draft: Draft, section: str) -> None:
    opening, *pieces = re.split(r"\[\s?([!xX]|-1|)\s?\]", section)
    groups = r"•|\n|;\s" + r"|(?<=\])[ ,]{1,2}"
    entries = [("", each) for each in layout.split_outside_brackets(opening, groups)]
    for mark, piece in zip(pieces[::2], pieces[1::2], strict=True):
        text, _, stray = piece.partition("\n\n")
        draft.keep(stray)
        if mark == "!" and entries and not bare(text) and bare(entries[-1][1]):
            entries[-1] = (mark, entries[-1][1])  # written after its baggage
        else:
            entries.append((mark, text))
    for mark, entry in limited(entries):
        text, flags = re.subn(r"(?i)^! ?| ?[(\[](?:serious|!)[)\]]$", "", one_line(entry))
        text = bare(text)
        if not is_blank(text):
            is_serious = mark == "!" or flags > 0
            draft.character.baggage.append(Baggage(draft.fitted(text, LONGEST_TEXT), is_serious))
            if fold(mark) == "x":
                draft.remarks.append(
                    f"{one_line(text)[:60]} has an x; it is read as ordinary baggage."
                )


def _read_tension(draft: Draft, section: str) -> None:
    for mark, question in re.findall(_TENSION, section):
        if mark:
            draft.keep(f"Ticked: {question}", "as Tension belongs to one duel")
    draft.keep(re.sub(_TENSION, "", section).replace("•", " "))
