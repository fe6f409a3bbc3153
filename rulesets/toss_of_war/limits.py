"""Limiting a game that is running long."""

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.toss_of_war.state import Side, Table

actions = Actions()

SHORT_GAME = 12
"""Rounds. In simulation the neutral stacks are gone by then, and the lead has stopped growing."""
MORE_ROUNDS = 5
_FIRST_OFFER = 21
_BETWEEN_OFFERS = 10


def is_running_long(table: Table) -> bool:
    return table.round >= _FIRST_OFFER and not (table.last_round or table.over)


def is_offered(table: Table) -> bool:
    """Before the first toss of every tenth round."""
    is_due = (table.round - _FIRST_OFFER) % _BETWEEN_OFFERS == 0
    return is_running_long(table) and is_due and not any(side.toss for side in table.players)


@actions.action(key="L", label="Limit this game", who="anyone")
def limit(table: Table, play: Play[Side]) -> None:
    """End this game after five rounds, counting this one.

    Most stacks then wins. From a player's own window or phone, both must ask.
    """
    table.need_unfinished(play)
    play.need(not table.last_round, f"This game ends after round {table.last_round} already.")
    if play.seat.is_player and table.limit_asked_by in ("", play.seat.id):
        side = table.player(play.seat.id)
        play.need(not table.limit_asked_by, f"{table.opponent(side).name} has yet to agree.")
        table.limit_asked_by = side.id
        play.say(f"{side.name} proposes to play only {MORE_ROUNDS} more rounds.")
        return
    table.limit, table.limit_asked_by = table.round + MORE_ROUNDS - 1, ""
    play.announce(f"This game ends after round {table.limit}, and most stacks wins.")
