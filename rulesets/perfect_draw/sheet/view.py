"""A sheet, and the party, as neutral data."""

from collections.abc import Iterator

from rulesets.core.text import counted, listed, signed
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Prose, Rows, Section, View
from rulesets.perfect_draw.cards.content import keywords
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.sheet import costing
from rulesets.perfect_draw.sheet.abilities import questions
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.creation import missing
from rulesets.perfect_draw.sheet.tracks import RETURNS
from rulesets.perfect_draw.state.character import (
    STATS,
    XP_BOXES,
    Ability,
    Character,
    playbook_name,
)
from rulesets.perfect_draw.state.table import Rules, Table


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


def boons(character: Character) -> list[str]:
    forward = [f"{signed(character.forward)} next roll"] if character.forward else []
    return forward + [f"+1 facing {threat}" for threat in character.threats]


def ability_state(ability: Ability) -> str:
    """Its marks, in a word or two."""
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
        f"As written: {ability.text}" if ability.playbook and ability.text else "",
    ]
    return " ".join(filter(None, (rules_of(ability).text, *extras)))


def card_foot(card: Card, rules: Rules) -> str:
    left = costing.ep_left(card, rules)
    flaw = (
        "To be costed"
        if card.unbalanced
        else (f"{costing.verdict(left)}, as printed" if left < 0 else "")
    )
    loan = f"{card.lender}'s gimmick" if card.lender else ""
    return " · ".join(filter(None, (costing.rating(card), loan, flaw)))


def card_face(card: Card, rules: Rules) -> Face:
    kind = ("Ace " if card.ace else "") + card.type
    text = "\n".join(filter(None, (card.text, card.appearance and f"({card.appearance})")))
    corner = (card.strength or "").capitalize()
    return Face(card.name, corner, kind.capitalize(), text, card_foot(card, rules))


def staple_face(staple: Staple) -> Face:
    return Face(staple.name, "", "Ace staple" if staple.ace else "Staple", staple.text)


def reminders(text: str, character: Character) -> list[str]:
    """What the keywords in a card's text mean."""
    if "{" not in text:
        return []
    meanings = {each.name: each.text for each in keywords()}
    meanings |= {each.name: each.text for each in character.keywords}
    used = (name for name in meanings if f"{{{name}".casefold() in text.casefold())
    return [f"{name}: {meanings[name]}" for name in used]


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
    sections: list[Section] = [Rows("The party", columns, rows)] if rows else []
    for character in table.players:
        sections += _sections(character, table.rules, f"{character.name}: ")
    return sections


def sheet_view(character: Character, rules: Rules) -> View:
    return View(character.name, identity(character), _sections(character, rules, ""))


def _facts(character: Character) -> Iterator[Fact]:
    yield from (Fact(stat.capitalize(), signed(character.stat(stat))) for stat in STATS)
    yield Fact("XP", character.xp, XP_BOXES)
    for ability in character.abilities:
        if track := rules_of(ability).track:
            yield Fact(track.what.capitalize(), ability.marks, track.most)
    optional: dict[str, Cell] = {
        "Advances to spend": character.advances,
        "Advancements taken": ", ".join(character.taken),
        "Bonuses": ", ".join(boons(character)),
        "Deck": character.deck_name,
    }
    yield from (Fact(label, value) for label, value in optional.items() if value)


def _sections(character: Character, rules: Rules, prefix: str) -> list[Section]:
    abilities = [
        f"{each.name}: {ability_text(each)} {ability_picks(character, each)}".strip()
        for each in character.abilities
    ]
    prose = {
        "Still needs": [f"{listed(wanted)}."] if (wanted := missing(character)) else [],
        "Baggage": [
            each.text + (" (serious)" if each.serious else "") for each in character.baggage
        ],
        "Abilities": abilities,
        "Terrible things": [f"{each.text} ({each.role}: {each.person})" for each in character.past],
        "Gimmick": [character.gimmick] if character.gimmick else [],
        "Keywords": [f"{each.name}: {each.text}" for each in character.keywords],
        "Inventory": [", ".join(character.inventory)] if character.inventory else [],
        "Notes": character.notes,
    }
    piles = {
        "Deck": [card_face(card, rules) for card in character.cards],
        "Staples": [staple_face(staple) for staple in character.staples],
        "Sideboard": [card_face(card, rules) for card in character.sideboard],
        "Other persona": [card_face(card, rules) for card in character.persona_cards],
    }
    return [
        Facts(f"{prefix}Stats", list(_facts(character))),
        *(Prose(prefix + title, lines) for title, lines in prose.items() if lines),
        *(Cards(prefix + title, faces) for title, faces in piles.items() if faces),
    ]
