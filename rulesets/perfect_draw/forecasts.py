"""What a form shows while it is filled in: a roll's odds, or a card and its price."""

from collections.abc import Callable

from rulesets.core.text import percent
from rulesets.core.view import Cards, Cell, Prose, Rows, Section
from rulesets.perfect_draw.duel import notices
from rulesets.perfect_draw.duel import view as duel_view
from rulesets.perfect_draw.duel.actions.clashes import clash
from rulesets.perfect_draw.duel.engine.reader import running
from rulesets.perfect_draw.judge.decks import forge_for, glossary_for
from rulesets.perfect_draw.sheet.forge import appraisal, forge
from rulesets.perfect_draw.sheet.forge_fields import drafted
from rulesets.perfect_draw.sheet.moves import attempt_of, roll
from rulesets.perfect_draw.sheet.rolls import TIERS
from rulesets.perfect_draw.sheet.view import card_face
from rulesets.perfect_draw.state.table import PerfectDrawScope


def forecast(scope: PerfectDrawScope, action: Callable[..., None]) -> list[Section]:
    table, given = scope.table, scope.given
    if action is roll and "move" in given:
        attempt = attempt_of(table, table.sheet_for(scope.actor), given)
        rows: list[list[Cell]] = [
            [TIERS[tier], percent(chance), attempt.move.outcome(tier)]
            for tier, chance in attempt.odds.items()
        ]
        return [Rows(attempt.formula, ["Total", "Chance", "Result"], rows)]
    if action is forge or (action is forge_for and "opponent" in given):
        if action is forge:
            glossary = table.glossary(scope.actor.id if scope.actor else "")
        else:
            glossary = glossary_for(table, given["opponent"], scope.seat.is_referee)
        card = drafted(given, glossary)
        return [
            Cards("The card", [card_face(card, table.rules, glossary)]),
            Prose("Its cost", appraisal(card, glossary, table.rules)),
        ]
    reader = running(table)
    if reader and action is clash and reader.duel.clash and not reader.duel.clash.is_split:
        return [Prose(duel_view.clash_line(reader), [duel_view.clash_odds(reader)])]
    lines = notices.before_rolling(reader, action, scope.actor) if reader else []
    return [Prose("The odds", lines)] if lines else []
