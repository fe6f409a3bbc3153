"""What can be wrong with a sheet."""

from collections.abc import Iterator

from rulesets.perfect_draw.cards.effects import faults
from rulesets.perfect_draw.sheet.deck import aces
from rulesets.perfect_draw.state.caching import once_per_duel
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import Table


@once_per_duel
def oddities(table: Table) -> list[str]:
    counts = ((each, aces(each.cards)) for each in table.players)
    return [f"{each.name}'s deck has {n} Aces." for each, n in counts if n > each.most_aces]


def load_errors(table: Table) -> Iterator[str]:
    for n, character in enumerate(table.players):
        for fault in faults_of(character):
            yield f"players[{n}].{fault}"


def faults_of(character: Character) -> Iterator[str]:
    for n, section in enumerate(character.sections):
        if not section.name.strip():
            yield f"sections[{n}].name: it needs a title"
    for pile in ("cards", "sideboard", "persona_cards", "staples"):
        for n, each in enumerate(getattr(character, pile)):
            if not each.name.strip():
                yield f"{pile}[{n}].name: it needs a name"
            for fault in faults(each.effects):
                yield f"{pile}[{n}].effects: {fault}"
            if pile != "staples" and (each.type == "invocation") != (each.strength is None):
                yield f"{pile}[{n}].strength: warriors and items have one, and invocations none"
