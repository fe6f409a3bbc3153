"""A past step opens as a form, and accepting it untouched changes nothing."""

import random

import pytest

from rulesets.core.actions.moves import Move
from rulesets.core.common.corrections import amend
from rulesets.core.game.catalog import game_keys, load_game
from saves.session import Session
from tests.support.games import saved
from tests.support.listed_moves import completed
from tests.support.screens import window

MOVES = 60
EVERY_WAY = [(game, False) for game in game_keys()]
EVERY_WAY += [(game, True) for game in game_keys() if load_game(game).can_deal]


def begun(game, dealt):
    return saved(game, players=",".join(load_game(game).guide.demo_players), dealt=dealt)


def steps(session, rng):
    """Makes each and gives it: the demo, which names real cards, and then some listed moves."""
    for line in () if session.table.dealt else session.game.guide.demo:
        if not session.do(line).is_secret:  # the shared window is never shown such a line again
            yield next(session.log())
    for _ in range(MOVES):
        usual = [each for each in session.main_moves() if not each.is_rare]
        listed = rng.choice(usual if usual and rng.random() < 0.6 else session.moves())
        move = completed(session, listed, rng)
        outcome = session.dry_run(move)
        if not (outcome.request or outcome.is_question or move.action.secret):
            session.do(move)
            yield next(session.log())


def standing(session):
    step = next(session.log())
    return step.number, step.said, session.campaign.tree


def assert_form_changes_nothing(session):
    step, before = next(session.log()), standing(session)
    past, move = session.before(step)
    line = past.line_of(past.form(move).move)
    session.do(Move(amend, step=step.number, line=line))
    assert standing(session) == before, f"{step.line} became {line}"


@pytest.mark.parametrize(("game", "dealt"), EVERY_WAY)
def test_every_step_is_amended_unchanged_by_its_form(game, dealt):
    session = Session(begun(game, dealt))
    for _ in steps(session, random.Random(1)):
        assert_form_changes_nothing(session)


@pytest.mark.parametrize(
    ("game", "script"),
    [
        ("toss-of-war", "set b2.owner red; set b2.red 5; toss 6 b2; miss; move! d3"),
        ("witches-revel", "card strike 4 Pyre text=Hot; card strike 4 Fire replaces=Pyre"),
        ("fight", "event Ropes; event Ropes; tally p1.2"),
        ("divergence", "arcanum dark Gloom text=Dim; arcanum dark Dusk replaces=Gloom"),
    ],
)
def test_what_a_form_would_not_ask_or_offer_is_kept(game, script):
    assert_form_changes_nothing(Session(saved(game, script)))


# While a Perfect Draw! character is being made, letters search its lists.
@pytest.mark.parametrize(("game", "dealt"), [way for way in EVERY_WAY if way[0] != "perfect-draw"])
def test_a_step_of_each_action_is_amended_unchanged_from_the_log(game, dealt):
    campaign, verbs = begun(game, dealt), set()
    session = Session(campaign)
    with window(campaign) as screen:
        for step in steps(session, random.Random(2)):
            verb = session.before(step)[1].action.verb
            if verb not in verbs:
                verbs.add(verb)
                before, version = standing(session), session.version
                screen.press("l a enter")
                assert session.version != version, screen.text
                assert standing(session) == before, step.line
