"""The turn structure: fatigue, passing out, the final turn and the end of a round.

A card's ability may stop to ask something at any point, so a turn goes from stage to stage.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.core.cards.own_decks import brought_cards
from rulesets.core.cards.questions import need_no_question
from rulesets.core.common.match import check_turn
from rulesets.core.table.state import MOST_ITEMS
from rulesets.core.text import counted, listed
from rulesets.witches_revel import changes
from rulesets.witches_revel.cards import BOX, has_text
from rulesets.witches_revel.events import happen
from rulesets.witches_revel.in_play import follows_text
from rulesets.witches_revel.resolving import Resolver, discard_task
from rulesets.witches_revel.scoring import lane_arithmetic, lane_results, lanes_won, round_result
from rulesets.witches_revel.state import HELD_STAGES, Stage, Table, Witch

LANES_TO_PASS_OUT = 2


def claim_turn(table: Table, play: Play[Witch]) -> Witch:
    """The actor, who should be the witch whose turn it is and yet to act."""
    need_no_question(table, play)
    witch = play.actor
    check_turn(play, table.active)
    if witch is table.active:
        has_acted = (table.acted and not table.final_turn) or table.stage in HELD_STAGES
        play.rule(not has_acted, f"{witch.name} has had this turn's action; end the turn.")
    return witch


@contextmanager
def one_action(table: Table, play: Play[Witch], *cards: str) -> Iterator[Witch]:
    """Around a strike, shield, stitch or ward: check the turn before, and use it up after."""
    witch = claim_turn(table, play)
    if witch is table.active and table.final_turn:
        play.rule(witch.stamina, f"{witch.name} has no Stamina left, and may only pass.")
    yield witch
    # Forced out of turn, as by a card's effect, it leaves the turn where it is.
    if witch is table.active and table.stage not in HELD_STAGES:
        table.acted, table.stage, table.reminders = True, "acted", []
        if any(has_text(table, name) for name in cards) and not follows_text(table, play):
            table.kept_open = True
        if table.final_turn:
            witch.stamina = max(0, witch.stamina - 1)
            play.say(f"That costs 1 Stamina, leaving {witch.stamina}.")
    carry_on(table, play)


def carry_on(table: Table, play: Play[Any], answer: str = "") -> None:
    """Carry out what has been set off and go on with the turn, until a player is needed."""
    is_changed = any(spot.changes for witch in table.players for spot in witch.lanes)
    reads = is_changed or (table.has_card_text and follows_text(table, play))
    resolver = Resolver(table, play, answer) if reads or table.tasks else None
    table.question, table.ready = None, []
    while not table.over and (resolver is None or resolver.run()):
        for witch in table.players:
            changes.fit_life_pile(table, play, witch)
        if not table.stage or (table.reminders and table.stage in HELD_STAGES):
            table.ready = resolver.ready()[:MOST_ITEMS] if resolver else []
            return
        stage, table.stage = table.stage, ""
        _NEXT[stage](table, play)


def open_game(table: Table, play: Play[Any], witch: Witch) -> None:
    """Set off her witch's start-of-game abilities once, however late she brings her deck."""
    if witch.has_opened or not brought_cards(BOX, table, witch, "witch", "resource"):
        return
    witch.has_opened = True
    happen(play, "game began", witch)
    happen(play, "round began", witch)
    if witch is table.active:
        happen(play, "turn began", witch)


def pass_ends_round(table: Table) -> bool:
    return table.passed and lanes_won(table, table.active) >= LANES_TO_PASS_OUT


def pass_turn(table: Table, play: Play[Witch], stay: bool) -> None:
    table.passing = "out" if pass_ends_round(table) and not stay else "on"
    table.stage, table.reminders = "passed", []
    changes.draw(table, play, table.active)
    if table.dealt:
        table.tasks.append(discard_task(table.active))
    else:
        happen(play, "discarded a card", table.active)
    happen(play, "passed", table.active)
    carry_on(table, play)


def _after_action(table: Table, play: Play[Witch]) -> None:
    # A card's text happens within its turn: before Grace is lost, fatigue paid or the round scored.
    if table.awaits_end:
        table.kept_open |= bool(table.reminders)
        if not table.kept_open:
            end_turn(table, play)


def end_turn(table: Table, play: Play[Witch]) -> None:
    table.stage = "ending"
    happen(play, "turn ended", table.active)


def close_turn(table: Table, play: Play[Witch]) -> None:
    """What happens as any turn ends, whatever follows it."""
    witch = table.active
    table.last_turn, table.passed, table.stage = witch.id, bool(table.passing), "ended"
    table.kept_open = table.acted = False
    witch.played_last_turn, witch.played = witch.played, []
    if witch.grace and not witch.has_gained_grace:
        play.say(f"{witch.name} gained no Grace this turn, and loses all {witch.grace}.")
        happen(play, "lost", witch, resource="grace", amount=witch.grace)
        witch.grace = 0
    if witch.surge_turns:
        witch.surge_turns -= 1
        if not witch.surge_turns:
            play.say(f"{witch.name}'s Eldritch Surge ends.")
            happen(play, "surge ended", witch)
    for each in table.players:
        each.has_gained_grace = False


def _next_turn(table: Table, play: Play[Witch]) -> None:
    witch, other = table.active, table.opponent(table.active)
    passes_out, table.passing = table.passing == "out", ""
    if passes_out or table.final_turn or not (witch.stamina or other.stamina):
        end_round(table, play)
        return
    table.turn, table.final_turn = other.id, not witch.stamina
    table.refresh("turn")
    if table.final_turn:
        play.say(f"{witch.name} is out of Stamina, so {other.name} takes the final turn.")
    if other.fatigue and (table.rules.final_fatigue or not table.final_turn):
        other.stamina = max(0, other.stamina - 1)
        play.say(f"{other.name} is fatigued ({listed(other.fatigue)}): Stamina {other.stamina}.")
        happen(play, "lost", other, resource="stamina", amount=1)
    _start_turn(table, play)


def _start_turn(table: Table, play: Play[Witch]) -> None:
    table.stage = "starting"
    happen(play, "turn began", table.active)


def _draw_for_turn(table: Table, play: Play[Witch]) -> None:
    changes.draw(table, play, table.active)


def end_round(table: Table, play: Play[Witch]) -> None:
    table.stage = "scoring"
    for witch in table.players:
        happen(play, "round ended", witch)


def _score_round(table: Table, play: Play[Witch]) -> None:
    """It leaves the turn with whoever is to start the next round."""
    for lane in lane_results(table):
        if not lane.is_open:
            play.say(lane_arithmetic(table, lane))
    result = round_result(table)
    for witch in table.players:
        happen(play, "round scored", witch)
    if result.winner is None:
        play.announce(f"Round {table.round} is a tie: {result.reason}.")
        table.turn, table.stage = table.last_turn or table.turn, "scored"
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
    table.turn, table.stage = loser.id, "scored"
    happen(play, "round won", result.winner)
    happen(play, "round lost", loser)
    happen(play, "lost", loser, resource="life", amount=owed)


def _next_round(table: Table, play: Play[Witch]) -> None:
    for witch in table.players:
        if witch.ward is not None:
            witch.lost_wards.append(witch.ward)
            play.say(f"{witch.name} sets {witch.ward.name or 'the ward'} aside for the game.")
        if table.rules.resources == "reset":
            witch.lose_resources()
        if table.dealt:
            piles.discard(play, witch, *(name for spot in witch.lanes for name in spot.names))
            piles.shuffle_in(play, witch, witch.discards)
        happen(play, "round began", witch)
    table.lay_out_round(table.round + 1, table.active)
    shuffle = "Lanes and discards are shuffled" if table.dealt else "Shuffle lanes and discards"
    play.say(f"{shuffle} in. {table.active.name} starts round {table.round}.")
    _start_turn(table, play)


_NEXT: dict[Stage, Callable[[Table, Play[Witch]], None]] = {
    "acted": _after_action,
    "passed": end_turn,
    "ending": close_turn,
    "ended": _next_turn,
    "scoring": _score_round,
    "scored": _next_round,
    "starting": _draw_for_turn,
}
