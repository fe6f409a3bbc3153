"""Correcting the end of a game, and the record of games."""

from datetime import date, datetime

from msgspec import to_builtins

from rulesets.core.common.match import GAMES_KEPT
from rulesets.core.plain_text import view_as_text
from tests.support.games import Tabletop, saved


def test_a_game_that_ended_on_a_wrong_number_can_be_played_on():
    bout = Tabletop("fight", "hurt 100; set Ann.health 3; set winner nobody; wait; end")
    assert (bout["winner"], bout["Bo.wins"], bout["turn"]) == (None, 0, "Bo")


def test_correcting_the_winner_moves_the_win():
    game = Tabletop("witches-revel", "concede; set winner Ann")
    assert (game["winner"], game["Ann.wins"], game["Bo.wins"]) == ("Ann", 1, 0)


def test_toss_of_war_plays_on_in_the_round_after_the_one_that_ended_it():
    game = Tabletop("toss-of-war", "miss; miss", rules=["rounds=1"])
    game.do("rule rounds 5; set winner nobody")
    assert (game.table.over, game["round"]) == (False, 2)


def test_a_game_that_is_still_going_has_no_winner_to_correct():
    Tabletop("fight").invalid("set winner Ann")


def test_playing_on_gives_back_the_life_that_an_overwhelming_loss_took():
    strikes = "; pass; ".join(f"strike {lane} 3" for lane in (1, 2, 3, 4))
    game = Tabletop("witches-revel", f"set Bo.lives 1; {strikes}; score")
    assert (game["winner"], game["Bo.lives"]) == ("Ann", 0)
    assert game.do("set winner nobody")["Bo.lives"] == 1


def test_playing_on_closes_the_hit_that_ended_the_bout():
    bout = Tabletop("fight", "place attack; focus A1; fire A1 1 1 damage=200; set winner nobody")
    bout.invalid("interrupt 1", "no hit")


def test_a_corrected_winner_is_a_result_for_the_journal():
    game = Tabletop("witches-revel", "concede; set winner Ann")
    assert (game.said, game.last.highlights) == (
        "Corrected: Ann wins the game. Match: Ann 1, Bo 0.",
        [0],
    )


def test_the_record_has_each_game_the_totals_and_the_streak():
    game = Tabletop("toss-of-war", rules=["rounds=1"])
    game.do("miss; miss; rematch Ann", day=date(2026, 3, 1))
    game.do("@Ann concede; rematch Bo", day=date(2026, 3, 2))
    game.do("toss 7 b2; miss", day=date(2026, 3, 9))
    assert game.do("record").last.text.splitlines() == [
        "Ann 0, Bo 2, 1 drawn.",
        "Streak: Bo, 2 wins.",
        "2026-03-09: Bo won: 5 stacks to 4 in round 1.",
        "2026-03-02: Bo won: conceded.",
        "2026-03-01: Drawn: 4 stacks to 4 in round 1.",
    ]
    assert "Date 2026-03-02. Result: Bo won" in view_as_text(game.game.view(game.table))


def test_the_record_follows_a_corrected_winner_and_forgets_an_abandoned_game():
    game = Tabletop("toss-of-war", "@Ann concede; set winner Ann")
    assert [(each.winner, each.margin) for each in game.table.games] == [("p1", "")]
    assert game.do("set winner nobody; rematch!").table.games == []


def test_amending_keeps_the_date_of_a_game(monkeypatch):
    monkeypatch.setattr("saves.campaign.now", lambda: datetime(2020, 5, 6, 21).astimezone())
    campaign = saved("toss-of-war", "toss 7 b2; concede; rematch")
    monkeypatch.undo()
    campaign.do("amend 1 toss 8 b2")
    assert [each.ended for each in campaign.table.games] == [date(2020, 5, 6)]


def test_games_from_before_there_was_a_record_are_counted_and_have_no_date():
    game = Tabletop("toss-of-war")
    game.table.over, game.table.winner, game.table.players[0].wins = True, "p1", 3
    game.last.tree = to_builtins(game.table)
    assert game.do("rematch; record").last.text.splitlines() == [
        "Ann 3, Bo 0.",
        "Streak: Ann, 1 win.",
        "The totals count 2 games not listed.",
        "No date: Ann won.",
    ]


def test_the_totals_outlast_the_list():
    game = Tabletop("toss-of-war", "miss; miss; rematch", rules=["rounds=1"])
    game.do("@Bo concede; rematch;" * GAMES_KEPT)
    assert len(game.table.games) == GAMES_KEPT
    assert game.table.totals()[0] == f"Ann {GAMES_KEPT}, Bo 0, 1 drawn."
