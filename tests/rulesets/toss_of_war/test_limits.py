"""The short game, and the limit that is offered when a game drags."""

import pytest

from rulesets.core.errors import Invalid
from rulesets.core.game.catalog import load_game
from rulesets.core.game.start import Setup, start
from rulesets.core.table.seats import Seat
from saves.session import Session
from tests.support.games import Tabletop, saved


def offers(session):
    return [m.label for m in session.main_moves() if "more rounds" in m.label and not m.is_rare]


def test_only_the_short_game_has_a_last_round():
    game = load_game("toss-of-war")
    assert [start(game, Setup(short=each)).table.last_round for each in (False, True)] == [0, 12]


@pytest.mark.parametrize(
    ("script", "is_offered"),
    [
        ("set round 20", False),
        ("set round 21", True),
        ("set round 21; miss", False),
        ("set round 22", False),
        ("set round 31", True),
        ("set round 21; rule rounds 40", False),
    ],
)
def test_a_limit_is_offered_every_ten_rounds_once_a_game_drags(script, is_offered):
    session = Session(saved("toss-of-war", script))
    assert bool(offers(session)) is is_offered
    assert ("running long" in session.view().status) is is_offered


def test_a_limit_ends_this_game_after_five_rounds_and_not_the_next():
    game = Tabletop("toss-of-war", "set round 21; limit; toss 7 b2; miss" + "; miss" * 7)
    assert not game.table.over
    assert game.do("miss")["winner"] == "Ann"
    assert game.do("rematch").table.last_round == 0


def test_from_their_own_seats_both_players_must_agree():
    campaign = saved("toss-of-war", "set round 21")
    ann, bo = (Session(campaign, Seat(seat)) for seat in ("p1", "p2"))
    bo.do("limit")
    with pytest.raises(Invalid, match="Ann has yet to agree"):
        bo.do("limit")
    assert (offers(ann), offers(bo)) == (["Agree to only 5 more rounds"], [])
    assert campaign.table.last_round == 0
    ann.do("limit")
    assert campaign.table.last_round == 25


def test_a_proposal_lapses_with_the_round():
    game = Tabletop("toss-of-war").do("limit", seat=Seat("p1")).do("miss; miss")
    assert game.do("limit", seat=Seat("p2")).table.last_round == 0
