"""Finding a text sheet's headings, whether they begin lines or run on within them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rulesets.core.actions.options import LINE_BREAK
from rulesets.core.text import fold, one_line

_ENDS = r" ?(?::|$)"
HEADINGS = {
    # Each is its words, and what may follow them to show that they are a heading.
    "name": (r"(?:character )?name", r" ?:"),
    "playbook": (r"playbook ?/ ?class|playbook(?! abilities)|class", r" ?:"),
    "stats": ("stats", _ENDS),
    "baggage": ("baggage", rf"\s?\([^()]{{0,60}}serious ?\):?|{_ENDS}|(?= \[[ !]?\])"),
    "abilities": ("(?:playbook )?abilities", rf"{_ENDS}|(?= \[| [^:.\n]{{1,60}}:)"),
    "deck": (
        r"(?:deck )?archetype(?: ?/ ?deck name)?"
        r"|deck(?: name(?: ?/ ?archetype)?| theme|(?! (?:gimmick|list|cards|staples)))",
        _ENDS,
    ),
    "gimmick": ("(?:deck )?gimmick", _ENDS),
    "staples": ("(?:deck )?staples|staple cards", _ENDS),
    "cards": (
        r"deck ?list|card list|(?:deck )?(?<!pet\s)(?<!of\sthe\s)(?<!staple\s)cards",
        rf"\s?\(min\.?\s?\d\):?|{_ENDS}",
    ),
    "tension": (r"combat\stension(?:\squestions)?", rf"\s?\([^()]{{0,60}}\):?|{_ENDS}"),
    "more": (r"inventory\s(?:&|and)\smore", ":?"),
}
_PLACEHOLDERS = {
    "",
    "-",
    "none",
    "n/a",
    "name",
    "playbook name",
    "baggage description",
    "ability name",
    "description",
    "archetype/deck name",
    "short description of playstyle",
    "playbook-specific staple",
    "staple 2",
    "staple 3",
    "effect",
    "appearance",
    "item 1",
    "item 2",
}
_PLAIN = str.maketrans({"−": "-", "▪": "•", "●": "•", "◦": "•", "‣": "•", "☐": "[ ]", "☒": "[x]"})
_STRESSED = re.compile(
    rf"(?i)(?<![\w*])(__?|\*)((?:{'|'.join(words for words, _ in HEADINGS.values())}):?)\1"
)
# Within a line, a dash is a bullet only before what the blank sheet gives one.
_BULLET = re.compile(
    r"(?i)^[-*+·] |(?<= )[-*·] "
    r"(?=\{ace\} \[|\[[^\[\]]{1,80}\] \(\[?(?:warrior|item|invocation|type)"
    r"|inventory:|new keywords)"
)
_BBCODE = re.compile(
    r"(?i)\[(/?)(b|i|u|h[1-6]|colou?r|size|font|center|left|right|indent|quote|spoiler|code"
    r"|list|ul|ol|li)(?:=[^\[\]\n]{0,80})?\]"
)
_AFTER_A_MARKED_BREAK = re.compile(rf"{LINE_BREAK}[ \t]{{0,8}}\r?\n(?:> ?){{0,4}}[ \t]*")
_FEWEST_WRAPPED_LINES = 3


def tidied(text: str) -> str:
    """The text without the markup of chat programs and forums, and with every bullet the same."""
    lines = []
    text = _AFTER_A_MARKED_BREAK.sub(LINE_BREAK, text)
    for line in _without_bbcode(text).splitlines():
        line = one_line(line).translate(_PLAIN).replace("**", "")
        line = re.sub(r"\\([\[\]{}()*_+|!.#-])", r"\1", line)  # Markdown's escapes
        line = _STRESSED.sub(r"\2", line)
        line = re.sub(r"^(?:> ?|#{1,6} )+|^```\w*$|```|^[-=_]{3,}$", "", line)
        lines.append(_BULLET.sub("• ", line).strip())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _without_bbcode(text: str) -> str:
    """Remove the BBCode tags that are closed. Anything else in brackets may be a name."""
    closed = {name.casefold() for slash, name in _BBCODE.findall(text) if slash}
    if closed & {"list", "ul", "ol"}:
        text = re.sub(r"(?i)\n?[ \t]{0,8}\[(?:\*|li)\]", "\n• ", text).replace("[/*]", "")
    return _BBCODE.sub(lambda tag: "" if tag[2].casefold() in closed else tag[0], text)


def wrapped_lines(text: str) -> set[str]:
    """The lines that a mail or chat program made by wrapping longer ones, if it did."""
    lines = text.split("\n")
    width = max(map(len, lines))
    found = {
        rest
        for line, rest in pairwise(lines)
        if line and rest and not rest.startswith("• ") and len(f"{line} {rest.split()[0]}") > width
    }
    return found if len(found) >= _FEWEST_WRAPPED_LINES else set()


def sheets_in(text: str) -> list[str]:
    """Split a text into its sheets, since several may be pasted at once."""
    starts = re.finditer(r"(?im)^name ?:.{0,200}\s{0,2}(?:playbook|class)\b", text)
    cuts = [0, *(each.start() for each in list(starts)[1:]), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]


def sections(text: str) -> dict[str, str]:
    """The text under each heading. Text before the first heading has the empty key."""
    found = sorted(place for key in HEADINGS for place in _places(key, text))
    inventory = re.search(r"(?im)(?:^|• )(?=inventory ?:)", text)
    if inventory and not any(key == "more" for _, _, key in found):
        found = sorted([*found, (*inventory.span(), "more")])
    parts: dict[str, list[str]] = {}
    end, key = 0, ""
    for start, after, following in [*found, (len(text), 0, "")]:
        if start >= end:
            parts.setdefault(key, []).append(
                text[end:start].strip(" \n|").removesuffix("•").strip()
            )
            end, key = after, following
    return {key: "\n\n".join(filter(None, texts)) for key, texts in parts.items()}


def _places(key: str, text: str) -> Iterator[tuple[int, int, str]]:
    """The places where a heading most likely is. The same words can appear in descriptions too."""
    words, sequel = HEADINGS[key]
    has_capitals, is_shouted = text != text.lower(), text == text.upper()
    scored = []
    for match in re.finditer(rf"(?im)(?<![\w/\[])({words})(?![\w/-])({sequel})?", text):
        start, word = match.start(), match[1]
        begins_line = is_line_start(text, start)
        is_capitals = word.isupper() and not is_shouted
        only_ends_line = not match[2] and text[match.end() : match.end() + 1] in "\n"
        has_sequel = match[2] is not None and (begins_line or is_capitals or not only_ends_line)
        is_prose = not begins_line and has_capitals and word.islower()
        if (has_sequel and not is_prose) or (is_capitals and begins_line):
            scored.append((2 * begins_line + 2 * has_sequel + is_capitals, begins_line, match))
    best = max((score for score, _, _ in scored), default=0)
    tied = [(begins_line, match) for score, begins_line, match in scored if score == best]
    for n, (begins_line, match) in enumerate(tied):
        if not n or (begins_line and key not in ("name", "playbook")):
            yield match.start(), match.end(), key


def is_line_start(text: str, place: int) -> bool:
    return text[max(0, place - 3) : place].rpartition("\n")[2] in ("", "• ")


def bare(text: str) -> str:
    """One line, without the brackets that the blank sheet puts round everything."""
    text = one_line(text).strip(" •|")
    if text.startswith("[") and _closing(text) == len(text) - 1:
        text = text[1:-1].strip()
    return text


def is_blank(text: str) -> bool:
    """Whether it is empty, or still what the blank sheet says there."""
    return fold(bare(text.strip(" .,\n"))) in _PLACEHOLDERS


def _closing(text: str) -> int:
    depth = 0
    for n, character in enumerate(text):
        depth += (character == "[") - (character == "]")
        if not depth:
            return n
    return -1


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Split text at the pattern `separator`, except within brackets."""
    pieces, depth, start = [], 0, 0
    for match in re.finditer(rf"(?P<opens>[(\[])|(?P<closes>[)\]])|{separator}", text):
        if match["opens"] or match["closes"]:
            depth = max(0, depth + (1 if match["opens"] else -1))
        elif not depth:
            pieces.append(text[start : match.start()])
            start = match.end()
    return [piece for piece in (*pieces, text[start:]) if piece.strip()]
