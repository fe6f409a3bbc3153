"""A sheet, and the party, as neutral data."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.text import counted, listed, signed
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Prose, Rows, Section, View
from rulesets.perfect_draw.cards.abilities import Glossary, built_in_keywords, mentioned, printed
from rulesets.perfect_draw.cards.faces import face
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.sheet import costing
from rulesets.perfect_draw.sheet.abilities import questions
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.creation import missing
from rulesets.perfect_draw.sheet.entries import Entry, entries
from rulesets.perfect_draw.sheet.readings import track_path
from rulesets.perfect_draw.sheet.tracks import RETURNS
from rulesets.perfect_draw.state.caching import once_per_duel
from rulesets.perfect_draw.state.character import (
    STATS,
    XP_BOXES,
    Ability,
    Character,
    brief,
    playbook_name,
)
from rulesets.perfect_draw.state.table import Rules, Table


def thing_id(character: Character, part: str = "") -> str:
    """The sheet's id in the view, or that of a part: an entry's id, or a section's name."""
    return f"{character.id}.sheet" + (f".{part}" if part else "")


def status(character: Character | None) -> str:
    if character is None:
        return "Nobody is in the party yet. Join, or import a sheet."
    if character.is_retired:
        return f"{character.name} has retired."
    if wanted := missing(character):
        return f"{character.name} still needs {listed(wanted)}."
    if character.advances:
        return f"{character.name} has {counted(character.advances, 'advance')} to spend."
    return f"{character.name} is ready for the next move."


def identity(character: Character) -> str:
    absence = "retired" if character.is_retired else ("sitting out" if character.away else "")
    persona = f"as {listed(character.picked('persona')) or 'another'}" if character.masked else ""
    parts = (playbook_name(character.playbook), f"level {character.level}", persona, absence)
    return ", ".join(filter(None, parts))


def bonuses(character: Character) -> list[str]:
    forward = [f"{signed(character.forward)} next roll"] if character.forward else []
    return forward + [f"+1 facing {brief(threat)}" for threat in character.threats]


def ability_state(ability: Ability) -> str:
    """An ability's marks, or whether it is used, in a word or two."""
    if track := rules_of(ability).track:
        return f"{track.what} {ability.marks}" + (f"/{track.most}" if track.most else "")
    marked = [choice.what for choice in ability.choices if choice.marked]
    return "used" if ability.spent else (f"{listed(marked)} marked" if marked else "")


def ability_picks(character: Character, ability: Ability) -> str:
    def answer(what: str) -> str:
        choices = [choice for choice in ability.choices if choice.what == what]
        return ", ".join(
            choice.value + (" (marked)" if choice.marked else "") for choice in choices
        )

    asked = (each.question.what for each in questions(character) if each.ability is ability)
    picks = [f"{what.capitalize()}: {answer(what)}." for what in asked if answer(what)]
    used = [f"Used, until {RETURNS[rules_of(ability).returns]}."] if ability.spent else []
    return " ".join(picks + used)


def ability_text(ability: Ability) -> str:
    extras = [
        f"Offers {signed(ability.bonus)} on a roll." if ability.bonus else "",
        f"Rolled with {(ability.stat or '').capitalize()}." if ability.stat else "",
        f"As written: {plain(ability.text)}" if ability.playbook and ability.text else "",
    ]
    return " ".join(filter(None, (rules_of(ability).text, *extras)))


def card_foot(card: Card, rules: Rules) -> str:
    left = costing.ep_left(card, rules)
    over = costing.verdict(left) + ", as printed" * bool(card.premade) if left < 0 else ""
    flaw = "To be costed" if card.unbalanced else over
    loan = f"{card.lender}'s gimmick" if card.lender else ""
    return " · ".join(filter(None, (costing.rating(card), loan, flaw)))


def card_face(card: Card, rules: Rules, glossary: Glossary = ()) -> Face:
    shown = face(card, "", glossary)
    shown.text = "\n".join(filter(None, (shown.text, card.appearance and f"({card.appearance})")))
    shown.foot = card_foot(card, rules)
    return shown


def staple_face(staple: Staple, glossary: Glossary = ()) -> Face:
    kind = "Ace staple" if staple.ace else "Staple"
    return Face(staple.name, "", kind, printed(staple, glossary), picture=staple.picture)


def reminders(text: str, glossary: Glossary) -> list[str]:
    """What the keywords in a card's text mean."""
    used = mentioned(text, built_in_keywords() + glossary)
    return [f"{name}: {plain(meaning)}" for name, meaning in used]


def entry_detail(entry: Entry, character: Character, table: Table) -> str:
    """An entry's description, without its name."""
    item = entry.item
    match entry.noun:
        case "baggage" if item.serious:
            return "Serious: it makes a roll exactly −1, and is worth an advance."
        case "baggage":
            return "−1 on the rolls it bears on, and worth 1 XP to overcome."
        case "terrible thing":
            return f"{item.role.capitalize()}: {item.person}."
        case "ability":
            return f"{ability_picks(character, item)} {ability_text(item)}".strip()
        case "keyword" | "section":
            return entry.text
        case "staple":
            return printed(item, table.glossary(character.id))
        case "card":
            shown = card_face(item, table.rules, table.glossary(character.id))
            return " ".join(filter(None, (f"{item.kind}.", shown.text, shown.foot)))
    return ""


@once_per_duel
def party_sections(table: Table) -> list[Section]:
    columns = ["Character", "Playbook", "Passion", "Skill", "Friendship", "XP", "Baggage"]
    rows: list[list[Cell]] = [
        [
            each.name,
            identity(each),
            *(signed(each.stat(stat)) for stat in STATS),
            each.xp,
            len(each.baggage),
        ]
        for each in table.players
    ]
    ids = [
        [thing_id(each), "", *(f"{each.id}.{name}" for name in (*STATS, "xp")), ""]
        for each in table.players
    ]
    sections: list[Section] = []
    if rows:
        sections.append(Rows("The party", columns, rows, ids, prominence="folded"))
    for character in table.players:
        sections += _sections(character, table, f"{character.name}: ")
    return sections


def sheet_view(character: Character, table: Table) -> View:
    return View(character.name, identity(character), _sections(character, table, ""))


def _facts(character: Character) -> Iterator[Fact]:
    seat = character.id
    for stat in STATS:
        yield Fact(stat.capitalize(), signed(character.stat(stat)), id=f"{seat}.{stat}")
    yield Fact("XP", character.xp, XP_BOXES, f"{seat}.xp")
    for each in character.abilities:
        if track := rules_of(each).track:
            path = f"{seat}.{track_path(each)}"
            yield Fact(track.what.capitalize(), each.marks, track.most, path)
    optional = [
        Fact("Advances to spend", character.advances, id=f"{seat}.advances"),
        Fact("Advancements taken", ", ".join(character.taken)),
        Fact("Bonuses", ", ".join(bonuses(character)), id=thing_id(character, "bonuses")),
        Fact("Deck", character.deck_name, id=thing_id(character, "deck-name")),
    ]
    yield from (each for each in optional if each.value)


def _paragraph(entry: Entry, character: Character) -> str:
    item = entry.item
    match entry.noun:
        case "baggage" if item.serious:
            return f"{entry.name} (serious)"
        case "ability":
            return f"{entry.name}: {ability_text(item)} {ability_picks(character, item)}".strip()
        case "terrible thing":
            return f"{entry.name} ({item.role}: {item.person})"
        case "keyword":
            return f"{entry.name}: {entry.text}"
    return entry.name


def _sections(character: Character, table: Table, prefix: str) -> list[Section]:
    found, owner, wanted = list(entries(character)), character.id, missing(character)

    def paragraph(title: str, part: str, text: str) -> list[Section]:
        ids = [thing_id(character, part)]
        return [Prose(prefix + title, [text], ids, owner=owner)] if text else []

    def paragraphs(title: str, holder: object) -> list[Section]:
        held = [each for each in found if each.holder is holder]
        texts = [_paragraph(each, character) for each in held]
        ids = [thing_id(character, each.id) for each in held]
        return [Prose(prefix + title, texts, ids, owner=owner)] if held else []

    def face_of(entry: Entry) -> Face:
        item, glossary = entry.item, table.glossary(owner)
        is_card = entry.noun == "card"
        shown = card_face(item, table.rules, glossary) if is_card else staple_face(item, glossary)
        return replace(shown, id=thing_id(character, entry.id))

    def cards(title: str, holder: object) -> list[Section]:
        faces = [face_of(each) for each in found if each.holder is holder]
        return [Cards(prefix + title, faces, owner=owner)] if faces else []

    # On a page of its own, a sheet has this under its title.
    playbook = [Fact("Playbook", identity(character))] if prefix and character.playbook else []
    return [
        Facts(
            f"{prefix}Stats", [*_facts(character), *playbook], id=thing_id(character), owner=owner
        ),
        *paragraph("Still needs", "needs", f"{listed(wanted)}." if wanted else ""),
        *paragraphs("Baggage", character.baggage),
        *paragraphs("Abilities", character.abilities),
        *paragraphs("Terrible things", character.past),
        *paragraph("Gimmick", "gimmick", character.gimmick),
        *paragraphs("Keywords", character.keywords),
        *paragraph("Inventory", "inventory", ", ".join(character.inventory)),
        *(
            written
            for each in found
            if each.noun == "section"
            for written in paragraph(each.name, each.id, each.text)
        ),
        *paragraphs("Notes", character.notes),
        *cards("Deck", character.cards),
        *cards("Staples", character.staples),
        *cards("Sideboard", character.sideboard),
        *cards("Other persona", character.persona_cards),
    ]
