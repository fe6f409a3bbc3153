"""A text sheet's titled sections. They are prose, so they are taken out before it is tidied."""

import re
from collections.abc import Iterator

from rulesets.core.actions.options import LINE_BREAK
from rulesets.core.table.state import LONGEST_NAME, LONGEST_TEXT
from rulesets.core.text import one_line
from rulesets.perfect_draw.sheet.text.draft import Draft, limited
from rulesets.perfect_draw.sheet.text.layout import HEADINGS
from rulesets.perfect_draw.state.character import USUAL_SECTIONS, TitledSection

_TITLES = (*USUAL_SECTIONS, "Background", "Personality")
_MARKS = r"(?:[>#*_•= \t-]|\[/?(?:b|u|h\d)\]){0,12}"
_KEPT = "\ufdd0"  # a Unicode noncharacter, which marks where a section was
_HEADING = re.compile(
    rf"(?im)^(?<!{LINE_BREAK}\n)(?P<marks>{_MARKS})(?:"
    rf"(?P<title>{'|'.join(_TITLES)}){_MARKS}?(?::(?:\*\*|__|\[/[bu]\])?|{LINE_BREAK}?$)"
    rf"|section{_MARKS}: ?(?P<own>[^\n]{{1,120}})$"
    + "".join(
        rf"|(?P<{key}>{words})(?![\w/-])(?:\*\*|__|\[/[bu]\])?(?:{sequel})"
        for key, (words, sequel) in HEADINGS.items()
    )
    + "|(?P<inventory>inventory) ?:)"
)


def without_sections(text: str) -> tuple[str, list[TitledSection]]:
    """Take the sections out of a text, leaving a marker for `read_sections` in place of each."""
    text, rest, found = text.replace(_KEPT, ""), [], list[TitledSection]()
    start = 0
    for heading, end in limited(_spans(text)):
        title = heading["title"] and heading["title"].capitalize()
        title = title or one_line(heading["own"]).strip(f" *_[]{LINE_BREAK}")
        body = text[heading.end() : end]
        if ">" in heading["marks"]:
            body = re.sub(r"(?m)^(?:> ?)+", "", body)
        lines = (
            re.sub(rf"{LINE_BREAK}[ \t]*\n?", "\n", body).strip().removesuffix("```").split("\n")
        )
        rest += [text[start : heading.start()], f"{_KEPT}{len(found)}{_KEPT}\n"]
        found.append(TitledSection(title, "\n".join(each.strip() for each in lines).strip()))
        start = end
    return "".join([*rest, text[start:]]), found


def _spans(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """A section runs to the next heading. One that is an entry of a list runs to the next entry."""
    headings, under = list(_HEADING.finditer(text)), ""
    for heading, end in zip(
        headings, [*(h.start() for h in headings[1:]), len(text)], strict=False
    ):
        if not (heading["title"] or heading["own"]):
            under = heading.lastgroup or ""
            continue
        is_inline = bool(text[heading.end() : end].partition("\n")[0].strip(f" {LINE_BREAK}"))
        is_apart = text.endswith("\n\n", 0, heading.start())
        if is_inline and under == "cards" and not is_apart:  # it says how a card looks
            continue
        if is_inline and re.fullmatch(r"[> ]*[-•*] .*", heading["marks"]):
            entry = re.compile(r"\n(?=[> ]*[-•*] |\n)").search(text, heading.end(), end)
            end = entry.end() if entry else end
        yield heading, end


def read_sections(draft: Draft, sheet: str, found: list[TitledSection]) -> str:
    """Add this sheet's sections to the draft, and return the sheet without their markers."""
    place = rf"{_KEPT}(\d+){_KEPT}\n?"
    for each in (found[int(number)] for number in re.findall(place, sheet)):
        if len(each.text) > LONGEST_TEXT:
            draft.keep(f"{each.name}: {each.text}", "as it is too long for a section")
        elif each.text:
            title = draft.fitted(each.name, LONGEST_NAME) or "Section"
            draft.character.sections.append(TitledSection(title, each.text))
    return re.sub(place, "", sheet)


def written(section: TitledSection) -> str:
    """A section as text, with a marked break before any line that looks like a heading."""
    is_usual = section.name in _TITLES
    text = section.name.upper() if is_usual else f"SECTION: {section.name}"
    for line in section.text.split("\n"):
        text += f"{LINE_BREAK if _HEADING.match(line) else ''}\n{line}"
    return text
