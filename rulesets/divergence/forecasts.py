"""What a form shows while it is filled in."""

from collections.abc import Callable

from rulesets.core.view import Prose, Section
from rulesets.divergence import actions, combat_view, damage, wording
from rulesets.divergence.plays import ranked_plays
from rulesets.divergence.state import DivergenceScope

_FORECAST_PLAYS = 3


def forecast(scope: DivergenceScope, action: Callable[..., None]) -> list[Section]:
    character, combos = scope.actor, scope.table.rules.combos
    if character and action in (damage.damage, damage.suffer):
        blow = damage.blow_given(scope)
        return [combat_view.trauma_rows(character, [("This blow", *blow)])] if blow else []
    if action is actions.draw and "stat" in scope.given:
        drawing = actions.as_if_drawn(scope)
        ranked = ranked_plays(drawing, combos)[:_FORECAST_PLAYS] if drawing else ()
        lines = [wording.play_in_words(drawing, each, combos) for each in ranked if drawing]
        return [Prose("Best plays", lines)] if lines else []
    return []
