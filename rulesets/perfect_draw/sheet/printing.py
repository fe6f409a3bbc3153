"""A sheet to print, with spare lines to write on, and the moves."""

from msgspec.structs import replace

from rulesets.core.game.printing import Questions, Ruled
from rulesets.core.plain_text import face_as_text
from rulesets.core.text import percent, signed
from rulesets.core.view import Cards, Cell, Fact, Facts, Prose, Rows, Section, View
from rulesets.perfect_draw.sheet.content import moves
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, bonus_of, rolled_moves
from rulesets.perfect_draw.sheet.text.writing import TENSION_QUESTIONS
from rulesets.perfect_draw.sheet.view import sheet_view
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import Table

_SPARE_LINES = {"Baggage": 4, "Abilities": 2, "Inventory": 2, "Deck": 3, "Staples": 1, "Notes": 5}


def printed_sheet(character: Character, table: Table) -> View:
    view = sheet_view(character, table)
    stats, *rest = map(_as_listing, view.sections)
    titles = {each.title for each in rest}
    rest += [Prose(title, []) for title in _SPARE_LINES if title not in titles]
    view.sections = [stats, *map(_with_room, rest), _moves(character), *_tension(), _duel_moves()]
    return view


def _as_listing(section: Section) -> Section:
    if not isinstance(section, Cards):
        return section
    return Prose(section.title, [face_as_text(replace(face, foot="")) for face in section.cards])


def _with_room(section: Section) -> Section:
    if not (isinstance(section, Prose) and section.title in _SPARE_LINES):
        return section
    return Ruled(section.title, section.paragraphs, lines=_SPARE_LINES[section.title])


def _moves(character: Character) -> Rows:
    rows: list[list[Cell]] = []
    at_rest = replace(character, forward=0, threats=[])  # these bonuses are temporary
    for move in rolled_moves(character):
        attempt = Attempt(at_rest, move)
        bonus = signed(bonus_of(attempt.modifiers))
        results = [
            f"{percent(p)}. {move.outcome(tier)}".strip() for tier, p in attempt.odds.items()
        ]
        rows.append([move.name, bonus, *results])
    return Rows("Moves", ["Move", "Roll", *TIERS.values()], rows)


def _duel_moves() -> Rows:
    rows: list[list[Cell]] = []
    for move in (each for each in moves().values() if each.in_duel):
        results = (f"{name}: {move.outcome(tier)}" for tier, name in TIERS.items())
        roll = f"\nRoll + Tension. {' '.join(results)}" if move.stat else ""
        rows.append([move.name, move.text + roll])
    return Rows("Duel moves", ["Move", "What happens"], rows)


def _tension() -> list[Section]:
    return [
        Facts("In a duel", [Fact(each, "") for each in ("Life", "Advantage", "Tension")]),
        Questions("Tension: 1 for each yes", list(TENSION_QUESTIONS)),
    ]
