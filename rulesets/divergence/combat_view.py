"""A fight as neutral data: the round, the party, the foes, and what their blows could do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rulesets.core.table.seats import Seat
from rulesets.core.text import fold, percent
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Rows, Section
from rulesets.divergence import odds, wording
from rulesets.divergence.state import Character, Foe, Table, thing_id

COMBAT = "combat"
FOES = "foes"
READY_FOES = "ready"


def foe_id(foe: Foe) -> str:
    return f"{FOES}.{foe.name}"


def ready_id(foe: Foe) -> str:
    return f"{READY_FOES}.{foe.name}"


def reading_name(table: Table, foe: Foe) -> str:
    """`Ghoul`, as in `Ghoul.health`, unless that would hide a character's readings."""
    taken = {fold(word) for each in table.players for word in (each.name, each.id)}
    return f"foe.{foe.name}" if fold(foe.name) in {*taken, "last"} else foe.name


def _doing(table: Table, foe: Foe) -> str:
    if not foe.health:
        return "down"
    if foe.target:
        return f"attacking {table.name_of(foe.target)}"
    return "has acted" if foe.acted else ""


def sections(table: Table, seat: Seat) -> Iterator[Section]:
    if table.foes:
        facts = [Fact(foe.name, foe.health, foe.full_health, foe_id(foe)) for foe in table.foes]
        yield Facts("Foes' health", facts, id=FOES, prominence="first")
    if seat.is_player and table.standing_foes:
        character = table.player(seat.id)
        risks = blows(table, character)
        risks.owner = character.id
        risks.prominence = "first" if table.attackers_of(character) else "usual"
        yield risks
    if table.combat:
        yield _party(table)
    elif seat.is_referee and table.present:
        yield _party_at_rest(table)
    if table.foes:
        yield _foes(table)
    round_ = [Fact("Round", table.round, id="round")] if table.combat else []
    yield Facts("The table", [Fact("Combat", table.combat, id=COMBAT), *round_], prominence="paper")
    if seat.is_referee and table.ready_foes:
        faces = [
            Face(foe.name, str(foe.full_health), "health", wording.blow(foe), id=ready_id(foe))
            for foe in table.ready_foes
        ]
        yield Cards("Foes kept ready, in secret", faces, id=READY_FOES, owner=seat.id)


def _foes(table: Table) -> Rows:
    rows: list[list[Cell]] = [
        [foe.name, foe.strength, foe.trauma, _doing(table, foe)] for foe in table.foes
    ]
    ids = [[foe_id(foe), "", "", ""] for foe in table.foes]
    columns = ["Foe", "Strength", "Trauma", "Now"]
    return Rows("Foes, in counters of Tableside's own", columns, rows, ids)


def _party(table: Table) -> Rows:
    rows: list[list[Cell]] = [
        [each.name, each.acted, len(each.trauma), _protection(each)] for each in table.present
    ]
    ids = _party_ids(table, "acted")
    columns = ["Character", "Acted", "Trauma", "Protection"]
    return Rows(f"Round {table.round}", columns, rows, ids, id="round", prominence="first")


def _party_at_rest(table: Table) -> Rows:
    rows: list[list[Cell]] = [
        [each.name, each.points, len(each.trauma), _protection(each)] for each in table.present
    ]
    columns = ["Character", "Points", "Trauma", "Protection"]
    return Rows("The party", columns, rows, _party_ids(table, "points"), prominence="first")


def _protection(character: Character) -> str:
    return f"{character.untapped} of {character.protection}" if character.protection else ""


def _party_ids(table: Table, first: str) -> list[list[str]]:
    return [
        [each.id, *(thing_id(each, part) for part in (first, "trauma", "protection"))]
        for each in table.present
    ]


def blows(table: Table, character: Character) -> Rows:
    """Of the foes that are attacking the character or, if none is, of all."""
    foes = table.attackers_of(character) or table.standing_foes
    found = trauma_rows(character, [(foe.name, foe.strength, foe.trauma) for foe in foes])
    found.cell_ids = [[foe_id(foe), *[""] * (len(found.columns) - 1)] for foe in foes]
    return found


@lru_cache(maxsize=256)
def _percents(source: odds.Source, strength: int, trauma: int) -> tuple[str, ...]:
    return tuple(map(percent, odds.trauma_odds(source, strength, trauma)))


def trauma_rows(character: Character, attacks: Sequence[tuple[str, int, int]]) -> Rows:
    """Each attack is a name, a Strength and a Trauma."""
    source, most = odds.live(character), max(trauma for _, _, trauma in attacks)
    rows: list[list[Cell]] = []
    for name, strength, trauma in attacks:
        rows.append([name, *_percents(source, strength, trauma), *[""] * (most - trauma)])
    title = f"{character.name}'s chance of each amount of Trauma"
    return Rows(title, ["Blow", *map(str, range(most + 1))], rows)
