"""A sheet to print: the sheet itself, its moves, and its cards to cut out."""

from msgspec.structs import replace

from rulesets.core.plain_text import face_as_text
from rulesets.core.text import percent, signed
from rulesets.core.view import Cards, Cell, Face, Prose, Rows, Section, View
from rulesets.perfect_draw.cards.abilities import Glossary
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, bonus_of, rolled_moves
from rulesets.perfect_draw.sheet.view import reminders, sheet_view
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import Table

_ROOM_FOR_REMINDERS = 420  # characters, which a card holds at a readable size


def printed_sheet(character: Character, table: Table) -> View:
    view = sheet_view(character, table)
    faces = [face for each in view.sections if isinstance(each, Cards) for face in each.cards]
    view.sections = [*map(_as_listing, view.sections), _moves(character)]
    if faces:
        to_cut = [with_reminders(face, table.glossary(character.id)) for face in faces]
        view.sections.append(Cards("Cards to cut", to_cut, to_cut=True))
    return view


def _as_listing(section: Section) -> Section:
    if not isinstance(section, Cards):
        return section
    return Prose(section.title, [face_as_text(replace(face, foot="")) for face in section.cards])


def with_reminders(face: Face, glossary: Glossary) -> Face:
    """What its keywords mean, if the card has room."""
    text = "\n\n".join([face.text, *reminders(face.text, glossary)])
    return replace(face, text=text) if len(text) <= _ROOM_FOR_REMINDERS else face


def _moves(character: Character) -> Rows:
    rows: list[list[Cell]] = []
    at_rest = replace(character, forward=0, threats=[])  # paper outlasts these bonuses
    for move in rolled_moves(character):
        attempt = Attempt(at_rest, move)
        bonus = signed(bonus_of(attempt.modifiers))
        results = [
            f"{percent(p)}. {move.outcome(tier)}".strip() for tier, p in attempt.odds.items()
        ]
        rows.append([move.name, bonus, *results])
    return Rows("Moves", ["Move", "Roll", *TIERS.values()], rows)
