"""The turn structure: fatigue, passing out, the final turn and the end of a round."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulesets.core.actions.play import Play
from rulesets.core.text import counted, listed
from rulesets.witches_revel.cards import has_text
from rulesets.witches_revel.scoring import lane_arithmetic, lane_results, lanes_won, round_result
from rulesets.witches_revel.state import Table, Witch

LANES_TO_PASS_OUT = 2


def claim_turn(table: Table, play: Play[Witch]) -> Witch:
    """The actor, who should be the witch whose turn it is and yet to act."""
    table.need_unfinished(play)
    witch = play.actor
    play.rule(witch is table.active, f"It is {table.active.name}'s turn, not {witch.name}'s.")
    if witch is table.active and not table.final_turn:
        play.rule(not table.acted, f"{witch.name} has had this turn's action; end the turn.")
    return witch


@contextmanager
def one_action(table: Table, play: Play[Witch], *cards: str) -> Iterator[Witch]:
    """Wraps a strike, shield, stitch or ward of these named cards in what it costs."""
    witch = claim_turn(table, play)
    if witch is table.active and table.final_turn:
        play.rule(witch.stamina, f"{witch.name} has no Stamina left, and may only pass.")
    yield witch
    if witch is not table.active:
        return  # forced out of turn, as by a card's effect: the turn stays where it is
    table.acted = True
    # A card's text happens within its turn: before Grace is lost, fatigue paid or the round scored.
    table.kept_open |= any(has_text(table, name) for name in cards)
    if table.final_turn:
        witch.stamina = max(0, witch.stamina - 1)
        play.say(f"That costs 1 Stamina, leaving {witch.stamina}.")
    if table.awaits_end and not table.kept_open:
        end_turn(table, play)


def pass_ends_round(table: Table) -> bool:
    return table.passed and lanes_won(table, table.active) >= LANES_TO_PASS_OUT


def end_turn(table: Table, play: Play[Witch], passed: bool = False, stay: bool = False) -> None:
    witch, other = table.active, table.opponent(table.active)
    passes_out = passed and not stay and pass_ends_round(table)
    close_turn(table, play, passed)
    if passes_out or table.final_turn or not (witch.stamina or other.stamina):
        end_round(table, play)
        return
    table.turn, table.final_turn = other.id, not witch.stamina
    if table.final_turn:
        play.say(f"{witch.name} is out of Stamina, so {other.name} takes the final turn.")
    if other.fatigue and (table.rules.final_fatigue or not table.final_turn):
        other.stamina = max(0, other.stamina - 1)
        play.say(f"{other.name} is fatigued ({listed(other.fatigue)}): Stamina {other.stamina}.")


def close_turn(table: Table, play: Play[Witch], passed: bool = False) -> None:
    """What happens as any turn ends, whatever follows it."""
    witch = table.active
    table.last_turn, table.passed = witch.id, passed
    table.kept_open = table.acted = False
    if witch.grace and not witch.has_gained_grace:
        play.say(f"{witch.name} gained no Grace this turn, and loses all {witch.grace}.")
        witch.grace = 0
    if witch.surge_turns:
        witch.surge_turns -= 1
        if not witch.surge_turns:
            play.say(f"{witch.name}'s Eldritch Surge ends.")
    for each in table.players:
        each.has_gained_grace = False


def end_round(table: Table, play: Play[Witch]) -> None:
    for lane in lane_results(table):
        if not lane.is_open:
            play.say(lane_arithmetic(table, lane))
    result = round_result(table)
    if result.winner is None:
        play.announce(f"Round {table.round} is a tie: {result.reason}.")
        _next_round(table, play, table.player(table.last_turn or table.turn))
        return
    how = " overwhelmingly" if result.is_overwhelming else ""
    play.announce(f"{result.winner.name} wins round {table.round}{how}: {result.reason}.")
    loser, owed = table.opponent(result.winner), 1 + result.is_overwhelming
    lives = counted(owed, "life", "lives")
    if loser.lives < owed:
        play.say(f"{loser.name} must draw {lives} and has {loser.lives or 'none'}.")
        table.last_lives, loser.lives = loser.lives, 0
        table.finish(play, result.winner)
        return
    loser.lives -= owed
    play.say(f"{loser.name} draws {lives}, leaving {loser.lives}.")
    _next_round(table, play, loser)


def _next_round(table: Table, play: Play[Witch], starter: Witch) -> None:
    for witch in table.players:
        if witch.ward is not None:
            witch.lost_wards.append(witch.ward)
            play.say(f"{witch.name} sets {witch.ward.name or 'the ward'} aside for the game.")
        if table.rules.resources == "reset":
            witch.lose_resources()
    table.lay_out_round(table.round + 1, starter)
    play.say(f"Shuffle lanes and discards in. {starter.name} starts round {table.round}.")
