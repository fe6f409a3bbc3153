"""What a whole bout with the starter decks costs. The moves are those of the greedy player."""

from random import Random
from statistics import mean

from bench import self_play
from bench.players.fight import PLAYER
from rulesets.core.actions.parsing import split
from rulesets.core.game.catalog import game_keys
from rulesets.core.table.seats import Seat
from rulesets.fight.game import GAME
from saves.library import Library
from saves.session import Session
from tests.support.screens import window
from tui.phones.page import split_moves

SEEDS = range(0, 12, 2)  # the first deck starts
MOST_TURNS, MOST_KEYS = 30, 100


def bout(seed):
    return list(self_play.steps_of(GAME, PLAYER, self_play.opening(GAME, seed), Random(seed)))


def pick(screen, label):
    """The key beside a name in the open picker."""
    row = next(row for row in screen.text.splitlines() if row.startswith("│") and label in row[:26])
    screen.press(row[2])


def press_for(screen, step):
    verb, *words = (word.strip('"') for word in split(step.line))
    table, word = screen.board.table, words[0] if words else ""
    owner = table.defender if verb in ("distract", "parry") else table.active
    digit = next((str(slot.key) for slot in owner.slots if slot.label == word), "")
    if verb in ("place", "play"):
        screen.press(word[0].upper() if verb == "place" else "p")
        pick(screen, words[-1])
    elif verb == "choose":
        screen.press(next(each.key for each in table.question.answers if each.word == word))
    elif verb == "parry":
        screen.press("y")
        screen.press(f"{digit} enter" if screen.board.prompt else "")
    elif verb == "block":
        screen.press(word if table.awaits_block else "")  # real cards are not waited for
    elif verb == "fire":
        screen.press(f"w {digit}" if table.can_focus else digit)
    elif verb == "end":
        screen.press("w space" if table.can_focus else "space")
    else:
        fixed = {"attack": "x", "wait": "w", "distract-all": "0", "closer": "<", "away": ">"}
        screen.press(fixed.get(verb) or fixed.get(word) or digit or word[0])


def test_a_bout_on_the_forms_default_takes_30_turns_and_100_keys():
    keys, turns = [], []
    for seed in SEEDS:
        steps = bout(seed)
        with window() as screen:
            screen.press(
                f"n {game_keys().index('fight') + 1} Ann,Bo {'tab ' * 4} right tab right right"
            )
            screen.press("enter").press("escape").keys_pressed = 0
            for step in steps:
                press_for(screen, step)
            table = screen.board.table
            assert [p.health for p in table.players] == [p.health for p in steps[-1].table.players]
            assert table.over
            keys.append(screen.keys_pressed)
            turns.append(PLAYER.figures(steps)["Turns"])
    assert mean(keys) <= MOST_KEYS
    assert mean(turns) <= MOST_TURNS


def taps(session, line):
    """One for a button on a phone's page, and two for any other main move."""
    buttons, others = split_moves(session.main_moves(), session.view())
    on_things = [each for each in session.main_moves() if each.thing]
    near, far = [each.listed for each in buttons], [*on_things, *(each.listed for each in others)]
    return min(
        count
        for count, moves in ((1, near), (2, far))
        for each in moves
        if each.move.is_finished and session.line_of(each.move) == line
    )


def test_a_dealt_bout_takes_as_few_taps():
    totals = []
    for seed in SEEDS:
        campaign = Library().create(GAME, str(seed), self_play.setup(GAME, seed))
        totals.append(0)
        for step in bout(seed):
            session = Session(campaign, Seat(step.seat))
            totals[-1] += taps(session, step.line)
            session.do(step.line)
        assert campaign.table.over
    assert mean(totals) <= MOST_KEYS
