"""Reading the staples and cards of a text sheet."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rulesets.core.content import read_content
from rulesets.core.table.state import LONGEST_NAME, LONGEST_TEXT
from rulesets.core.text import fold, one_line
from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.cards.abilities import contradicts
from rulesets.perfect_draw.cards.effects import faults, tidied
from rulesets.perfect_draw.cards.records import LONGEST_EFFECT, MOST_EFFECTS, Card, Staple
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.sheet.text.draft import Draft, limited
from rulesets.perfect_draw.sheet.text.layout import bare, is_blank, split_outside_brackets

_SMALL_WORDS = (
    "a an and at can card for from in it its may of on or target the then they this to until with "
    "you your"
)
_NUMBERS = {"one": "1", "two": "2"}
_TYPE, _STRENGTH = "warrior|item|invocation|type", "weak|normal|strong"
_TAG = re.compile(
    rf"\(\s?(?:[\[{{]?({_STRENGTH})[\]}}]?[\s/,]{{1,3}})?\[?({_TYPE})\]?"
    rf"(?:\s?[/,|]\s?([^()\n]{{0,20}})|\s({_STRENGTH}))?\s?\)(?:\s\|\s\{{?({_STRENGTH})\}}?)?\s?:?",
    re.I,
)
_ACE = r"[{\[(]ace[}\])]:?|★"
_CARD_LINE = re.compile(
    rf"(?:• |\d\d?[.)] )?(?P<name>.{{1,100}}?)(?P<ace> [-–—|] ace)?"
    r"(?P<parting> [-–—|] |[:,] | (?=\[))"
    rf"\[?(?:(?P<before>{_STRENGTH}) )?(?P<type>warrior|item|invocation)"
    rf"(?:(?: [-–—|/] |/|,? \(?)(?P<after>{_STRENGTH})\)?)?\]?"
    r"(?:\.?|(?: [-–—|] |[:,.] |(?<=\]) )(?P<text>.*))",
    re.I,
)
_RATED = (
    r"(?:powerful|versatile)(?: \d\d?)?|consistent|(?:significant )?weakness|gimmick"
    "|uncosted|suggested"
)
_RATING = re.compile(rf"\[((?:{_RATED})(?:, (?:{_RATED})){{0,7}})\]", re.I)


def _key_words(text: str) -> set[str]:
    words = {_NUMBERS.get(word, word) for word in re.findall(r"\w+", fold(text))}
    small = _SMALL_WORDS.split()
    return {word.removesuffix("s") for word in words if word not in small} - {"card", ""}


@cache
def _signatures() -> dict[str, tuple[set[str], set[str]]]:
    listed = read_content(Path(__file__).with_name("staple_words.toml"), dict[str, str])
    return {
        key: (set(words.partition("/")[0].split()), set(words.split()))
        for key, words in listed.items()
    }


def _staple_saying(text: str) -> Staple | None:
    words = _key_words(text)
    for key, staple in content.staples().items():
        needed, allowed = _signatures()[key]
        if words == _key_words(staple.text) or needed <= words <= allowed:
            return staple
    return None


def _staple_called(name: str) -> Staple | None:
    name = fold(re.sub(r"(?i)\{?overwork\}?", "", name))
    return next((each for each in content.staples().values() if fold(each.name) == name), None)


def _take_effects(draft: Draft, text: str) -> tuple[str, list[str] | None]:
    """Split off an `[Effects: …]` list, which an export has where the text alone is not enough."""
    if not (found := re.search(r"(?i)\s?\[effects: ([^\[\]]{0,5000})\]", text)):
        return text, None
    effects = [tidied(each) for each in found[1].split(";") if each.strip()]
    text = text[: found.start()] + text[found.end() :]
    is_too_much = len(effects) > MOST_EFFECTS or any(len(e) > LONGEST_EFFECT for e in effects)
    if is_too_much or any(faults(effects)):
        draft.keep(found[0], "as these effects cannot be read")
        return text, None
    return text, effects


def read_staples(draft: Draft, section: str) -> None:
    character = draft.character
    for name, text in limited(_staple_entries(draft, section)):
        if not (is_blank(name) and is_blank(text)):
            character.staples.append(_staple(draft, name, text))
    own = content.staples().get(character.playbook or "")
    if own and character.staples and all(each.base != own.base for each in character.staples):
        first = character.staples[0]  # the playbook's comes first, under any name
        if not first.base and not contradicts(first.text, own):
            first.base, first.effects, first.text = own.base, [*own.effects], first.text or own.text
            draft.remarks.append(f"{first.name} is taken to be the playbook's staple.")
    for staple in character.staples:
        if not staple.base:
            draft.remarks.append(f"{staple.name} is not a staple in the book, so it is homebrew.")


def _staple(draft: Draft, name: str, text: str) -> Staple:
    text, effects = _take_effects(draft, one_line(text))
    text = draft.fitted(bare(text.strip(" \n,;:•")), LONGEST_TEXT)
    name = draft.fitted(name) or "Staple"
    called = _staple_called(name)
    stock = _staple_saying(text) if text else called
    if not stock and called and not contradicts(text, called):
        stock = called
        draft.remarks.append(f"{name} plays as the book's staple of that name, whatever its text.")
    if stock and effects is None:
        return replace(content.fresh(stock), name=name, text=text or stock.text)
    return Staple(name=name, text=text, effects=effects or [])


def _staple_entries(draft: Draft, section: str) -> Iterator[tuple[str, str]]:
    bracketed = r"(?im)(?:^|(?<=[,.;•\]] ))\[(?!effects:)((?:[^\[\]]|\[[^\[\]]{0,80}\]){1,200})\]"
    opening, *pieces = re.split(bracketed, section)
    if pieces and not opening.strip(" •"):
        for name, rest in zip(pieces[::2], pieces[1::2], strict=True):
            text, _, stray = rest.partition("\n\n")
            draft.keep(stray)
            yield (name.strip(" :"), text) if text.strip(" ,.\n•") else _name_and_text(name)
        return
    follower = r"(?=[^,:.]{1,60}:)" if ":" in section else r"(?!(?i:then|add|and|or)\b|\{)"
    separators = rf"•|\n(?![a-z]+ )|[,;]\s{follower}" + (
        rf"|(?<=\.)\s{follower}" if ":" in section else ""
    )
    yield from map(_name_and_text, split_outside_brackets(section, separators))


def _name_and_text(entry: str) -> tuple[str, str]:
    entry = bare(entry)
    if parts := re.fullmatch(r"(.{1,80}?)(?:: | [-–—] )(.*)|(.{1,80}?) \((.*)\)\.?", entry):
        return bare(parts[1] or parts[3]), parts[2] or parts[4] or ""
    words = entry.split()
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, min(len(words), 9))]
    for name, text in splits:
        if _staple_called(name) and _staple_saying(text):
            return name, text
    for name, text in splits:
        # Small words could belong to the name or the text, so the text starts at a key word.
        opens_sentence = _key_words(text.split()[0]) or fold(text).startswith("target")
        if opens_sentence and _staple_saying(text):
            return name, text
    if len(entry) > LONGEST_NAME and splits:
        return splits[:3][-1]  # a guess: its first three words
    return entry.rstrip("."), ""


def read_cards(draft: Draft, section: str) -> list[Card]:
    chunks = _chunks(_with_card_lines_tagged(section))
    entries = (entry for chunk in chunks for entry in _card_entries(chunk) if entry.strip())
    found = (_card(draft, entry) for entry in limited(entries))
    return [card for card in found if card]


def _with_card_lines_tagged(section: str) -> str:
    """Rewrite lines such as `Tin Heron - Strong Warrior - Overwhelm` in the blank sheet's form."""
    has_tags = bool(_TAG.search(section))

    def tagged(line: str) -> str | None:
        card = None if _TAG.search(line) else _CARD_LINE.fullmatch(line)
        # Among tagged cards, a line with only a comma or a colon is part of one's text.
        if card is None or (has_tags and card["parting"].strip() in ":,"):
            return None
        tag = "/".join(filter(None, (card["type"], card["before"] or card["after"])))
        return f"• {'{Ace} ' if card['ace'] else ''}{card['name']} ({tag}) {card['text'] or ''}"

    lines = [(line, tagged(line)) for line in section.split("\n")]
    if not any(card for _, card in lines):
        return section
    return "\n".join(
        card or (f"• {line}" if " - " in line or _premade_called(line) else line)
        for line, card in lines
    )


def _premade_called(name: str) -> Card | None:
    name = fold(bare(re.sub(_ACE, "", name, flags=re.I)))
    return _premades_by_name().get(name)


@cache
def _premades_by_name() -> dict[str, Card]:
    return {fold(each.card.name): each.card for each in content.premades().values()}


def _chunks(section: str) -> Iterator[str]:
    """Split a section at bullets and blank lines, and between the names in a list of premades."""
    numbers = r"|(?:^|\n)\d{1,2}[.)] " if section.startswith("1") else ""
    for chunk in re.split(rf"•|\n\n{numbers}", section):
        names = [each for each in re.split(r"[,\n]", chunk) if each.strip()]
        yield from names if all(map(_premade_called, names)) else [chunk]


def _card_entries(chunk: str) -> Iterator[str]:
    """Split a chunk into cards at their type tags, for a sheet that has lost its bullets."""
    start, tags = 0, list(_TAG.finditer(chunk))
    for before, tag in pairwise(tags):
        between = chunk[before.end() : tag.start()].rstrip()
        name_at = between.rfind("[") if between.endswith("]") else -1
        for boundary in ("\n", ") ", ". ", "} "):
            if name_at < 0 and boundary in between:
                name_at = between.rfind(boundary) + len(boundary)
        if name_at >= 0:
            ace = re.search(rf"(?i)(?:{_ACE})\s?$", between[:name_at])
            cut = before.end() + (ace.start() if ace else name_at)
            yield chunk[start:cut]
            start = cut
    yield chunk[start:]


def _card(draft: Draft, entry: str) -> Card | None:
    entry = one_line(entry)
    tag = _tag_past_name(entry)
    head, body = (entry[: tag.start()], entry[tag.end() :]) if tag else (entry, "")
    unmarked = re.sub(rf"(?i)^(?:{_ACE}|ace ?:)|(?:{_ACE}) ?$", "", head.strip())
    name, is_ace = bare(unmarked), unmarked != head.strip()
    premade = _premade_called(name)
    if tag is None and premade:
        return replace(content.fresh(premade), ace=is_ace)
    if tag is None or fold(tag[2]) == "type" or not name:
        if not (is_blank(name) and is_blank(body.partition("(")[0])):
            draft.keep(entry, "as a card needs a name and a type, such as (Warrior/Normal)")
        return None
    kind: Any = fold(tag[2])
    card = Card(name=draft.fitted(name), type=kind, ace=is_ace)
    _read_strength(draft, card, tag, premade)
    _read_body(draft, card, re.sub("^ ?[-–—|] ", "", body), premade)
    return card


def _tag_past_name(entry: str) -> re.Match[str] | None:
    """The first type tag after the card's name. A name in brackets may hold what looks like one."""
    depth, read, last_name_end = 0, 0, entry.rfind("] (")
    for tag in _TAG.finditer(entry):
        depth += entry.count("[", read, tag.start()) - entry.count("]", read, tag.start())
        read = tag.start()
        if depth <= 0 or last_name_end < read:
            return tag
    return None


def _read_strength(draft: Draft, card: Card, tag: re.Match[str], premade: Card | None) -> None:
    written: Any = fold(tag[1] or tag[3] or tag[4] or tag[5] or "").strip("[]{} ")
    is_strength = written in _STRENGTH.split("|")
    if card.type == "invocation":
        if not is_blank(written) and written != "str":
            draft.keep(f"{card.name} {tag[0]}", "as an invocation has no strength")
    elif is_strength:
        card.strength = written
    elif premade and premade.strength and not written:
        card.strength = premade.strength
    else:
        card.strength = "normal"
        draft.keep(f"{card.name} {tag[0]}", "as its strength is unclear and is taken as Normal")


def _read_body(draft: Draft, card: Card, body: str, premade: Card | None) -> None:
    body, effects = _take_effects(draft, body)
    if lender := re.search(r"(?i)\s?\[gimmick of (.{1,80}?)\](?= \[|\s?$)", body):
        card.lender, body = lender[1], body.replace(lender[0], "")
    rating = _RATING.search(body)
    text, appearance = _text_and_appearance(draft, body.replace(rating[0], "") if rating else body)
    card.text = "" if is_blank(text) else draft.fitted(bare(text), LONGEST_TEXT)
    card.appearance = "" if is_blank(appearance) else draft.fitted(appearance, LONGEST_TEXT)
    if opening := re.match(r"(?i)\{ace\}[ ,]*", card.text):
        card.ace, card.text = True, card.text[opening.end() :]
    is_alike = premade and (premade.type, premade.strength) == (card.type, card.strength)
    is_same = premade and fold(plain(card.text)) in ("", fold(plain(premade.text)))
    if (
        premade
        and is_alike
        and effects is None
        and (is_same or not contradicts(card.text, premade))
    ):
        for field in ("powerful", "versatile", "consistent", "weakness", "premade"):
            setattr(card, field, getattr(premade, field))
        card.text, card.effects = card.text or premade.text, [*premade.effects]
        if not is_same:
            draft.remarks.append(f"{card.name} plays as the premade card, whatever its text.")
    else:
        card.effects = effects or []
    if rating:
        _rate(card, rating[1].casefold())


def _text_and_appearance(draft: Draft, body: str) -> tuple[str, str]:
    body = body.strip()
    if labelled := list(re.finditer(r"(?i)\( ?appearance\b ?:?", body)):
        before, inside = body[: labelled[-1].start()], body[labelled[-1].end() :]
        appearance, _, after = inside.rpartition(")") if ")" in inside else (inside, "", "")
        if before:
            draft.keep(after.strip(" ."))
        return before or after, appearance
    trailing = re.search(r"(?:^|(?<=[.!}\]] ))\(([^()]*)\)$", body)
    return (body[: trailing.start()], trailing[1]) if trailing else (body, "")


def _rate(card: Card, rating: str) -> None:
    for field in ("powerful", "versatile"):
        found = re.search(rf"{field}(?: (\d\d?))?", rating)
        setattr(card, field, int(found[1] or 1) if found else 0)
    card.weakness = ("weakness" in rating) + ("significant" in rating)
    card.consistent, card.gimmick = "consistent" in rating, "gimmick" in rating
    card.unbalanced, card.suggested = "uncosted" in rating, "suggested" in rating
