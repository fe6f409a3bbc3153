"""Reading the abilities of a text sheet."""

import re
from collections.abc import Iterator
from functools import cache

from rulesets.core.table.state import LONGEST_TEXT
from rulesets.core.text import fold, one_line
from rulesets.perfect_draw.sheet.content import abilities_by_id, all_abilities
from rulesets.perfect_draw.sheet.text.draft import Draft, limited
from rulesets.perfect_draw.sheet.text.layout import bare, is_blank, is_line_start
from rulesets.perfect_draw.state.character import STATS, Ability, slug

_BRACKETED = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]{0,80}\]){1,120})\]( ?:)?")
_TITLED = re.compile(
    r"(?:^|(?<=[.•] ))([A-Z][\w'-]{0,30}(?: (?:[A-Z][\w'-]{0,30}|of|the|a|to|in)){0,5}):", re.M
)
_WITHIN_DESCRIPTIONS = (
    "destruction-track",
    "terrible-thing",
    "examples",
    "serious",
    "note",
    "prep",
)
_HOMEBREW = re.compile(
    r"(?i) ?\[homebrew(?:, bonus ([+-]\d))?(?:, (passion|skill|friendship))?(?:, (\d\d?) boxes)?\]"
)

Head = tuple[int, int, str]
"""Where a name starts and ends, and the name."""


@cache
def _known_names() -> str:
    """A pattern for the abilities' names, which allows any punctuation within them."""

    def loosely(word: str) -> str:
        return "'?".join(word) + "'?"

    ids = sorted(abilities_by_id(), key=len, reverse=True)
    return "|".join(r"[\s.,…]{1,5}".join(map(loosely, each.split("-"))) for each in ids)


def _heads(section: str) -> list[Head]:
    bracketed = list(_bracketed(section))
    # A description may mention another ability, but never with a colon after it.
    is_described = re.search(r":| [-–—] ", section)
    sequel = r"(?: ?:| [-–—] )" if is_described else r"(?!\w)"
    name = rf"({_known_names()})[.!…]{{0,3}}"
    pattern = rf"(?im)(?<![\w\[]){name}{sequel}|^(?:• )?{name}$"
    known = [(m.start(), m.end(), m[1] or m[2]) for m in re.finditer(pattern, section)]
    asked = {question.what for rules in all_abilities() for question in rules.choices}
    titled = [
        (each.start(), each.end(), each[1])
        for each in _TITLED.finditer(section)
        if not bracketed and slug(each[1]) not in (*asked, *_WITHIN_DESCRIPTIONS)
    ]
    heads: list[Head] = []
    for head in sorted(bracketed + known + titled, key=lambda each: (each[0], -each[1])):
        if not heads or head[0] >= heads[-1][1]:
            heads.append(head)
    return heads


def _bracketed(section: str) -> Iterator[Head]:
    for match in _BRACKETED.finditer(section):
        name = match[1].strip(" :")
        begins_line = is_line_start(section, match.start())
        has_colon = match[2] or match[1].rstrip().endswith(":")
        is_box = fold(name) in ("", "x", "!", "custom") or _HOMEBREW.match(one_line(match[0]))
        if (
            has_colon
            or slug(name) in abilities_by_id()
            or (begins_line and not is_box and ": " not in name)
        ):
            yield match.start(), match.end(), name


def read_abilities(draft: Draft, section: str) -> None:
    heads = _heads(section)
    starts = [start for start, _, _ in heads] + [len(section)]
    if not is_blank(opening := section[: starts[0]].strip(" [•")):
        draft.keep(opening, "as it is not an ability")
    for (_, end, name), stop in limited(zip(heads, starts[1:], strict=True)):
        text = bare(section[end:stop].strip(" \n,;"))
        if not (is_blank(name) and is_blank(text)):
            _add(draft, name, "" if is_blank(text) else text)


def _add(draft: Draft, name: str, text: str) -> None:
    character, homebrew = draft.character, _HOMEBREW.search(text)
    rules = None if homebrew else abilities_by_id().get(slug(name))
    if not slug(name) or (rules and character.has(rules.id)):
        draft.keep(f"{name}: {text}", "as it is listed twice" if rules else "")
    elif rules:
        own_words = "" if fold(text) == fold(rules.text.replace("−", "-")) else text
        ability = Ability(name=rules.name, playbook=rules.playbook)
        ability.text = draft.fitted(own_words, LONGEST_TEXT)
        if rules.track and rules.track.most:
            ability.marks = min(rules.track.most, text.casefold().count("[x]"))
        character.abilities.append(ability)
    else:
        words = text.replace(homebrew[0], "") if homebrew else text
        ability = Ability(name=draft.fitted(name), text=draft.fitted(words, LONGEST_TEXT))
        character.abilities.append(ability)
        if homebrew:
            ability.bonus, ability.boxes = int(homebrew[1] or 0), int(homebrew[3] or 0)
            ability.stat = next((each for each in STATS if each == fold(homebrew[2] or "")), None)
        else:
            draft.remarks.append(
                f"{ability.name} is not an ability in the book, so it is homebrew."
            )
