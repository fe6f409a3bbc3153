"""Lines for any game, made from its own completions so that most of them are accepted."""

from rulesets.core.actions.completion import complete
from rulesets.core.game.perform import scope_of
from rulesets.core.table.seats import SHARED

NOISE = ["0", "1", "2", "3", "7", "12", "-1", "Oak", "[/]", "Zoë", '"two words"', "7h", "x=1", ","]


def random_line(game, table, rng, verbs=None, seat=SHARED):
    scope = scope_of(game, table, seat)
    verb = rng.choice(verbs or list(game.actions))
    seats = [seat.id for seat in game.actors(table)]
    who = f"@{rng.choice(seats)} " if seats and rng.random() < 0.15 else ""
    line = f"{who}{verb}{'!' if rng.random() < 0.25 else ''} "
    for _ in range(10):
        completion = complete(line, scope)
        is_optional = completion.param is None or not completion.param.required
        if completion.is_finished or (
            (is_optional or completion.is_repeating) and rng.random() < 0.35
        ):
            break
        if completion.choices and rng.random() < 0.93:
            line = rng.choice(completion.choices).line
        else:
            line += rng.choice(NOISE) + " "
    return line.strip()
