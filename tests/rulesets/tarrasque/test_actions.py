import pytest

from rulesets.core.errors import Invalid
from rulesets.core.game.loading import load_table
from rulesets.core.plain_text import view_as_text
from tests.support.games import Tabletop

FIVE = "Ann,Bo,Cy,Di,Ed"
ONE_CARD = "rule level 9; encounter 1"


def game(script="", players=FIVE, **setup):
    return Tabletop("tarrasque", script, players, **setup)


@pytest.mark.parametrize(
    ("players", "encounters", "each"), [(5, 4, 4), (3, 4, 7), (1, 4, 20), (6, 3, 3), (24, 10, 2)]
)
def test_the_party_is_dealt_five_cards_an_encounter_and_the_gm_keeps_a_deck(
    players, encounters, each
):
    names = ",".join(f"N{n}" for n in range(players))
    day = game(players=names, rules=[f"encounters={encounters}"])
    assert (day["N0.cards"], day["gm.deck"]) == (each, 52 - each * players)


@pytest.mark.parametrize(("level", "cards"), [(5, 3), (8, 6), ("", 5), (1, 1)])
def test_the_line_is_five_cards_adjusted_by_level_and_at_least_one(level, cards):
    assert game(f"set level 7; encounter {level}")["gm.cards"] == cards


def test_the_gm_flips_and_then_one_player_plays():
    day = game("encounter 1")
    day.illegal("play 9c", "GM flips first")
    day.do("flip kh").illegal("flip 2h", "yet to play")
    day.do("@Bo play 9c").illegal("@Cy play 9d", "GM flips first")
    assert (day["Bo.cards"], day["Cy.cards"], day["gm.cards"]) == (3, 4, 4)


def test_whoever_leads_narrates_and_for_the_party_that_is_whoever_just_played():
    day = game("encounter 1; flip kh; @Ann play 9c")
    assert (day["leader"], day.said[-27:]) == ("gm", "The GM leads, and narrates.")
    assert "The party leads: Bo narrates." in day.do("flip 4d; @Bo play 9s").said


def test_only_the_last_comparison_decides():
    day = game("rule level 3; encounter 1; flip 2c; play ac; flip 3c; play kc")
    assert (day["leader"], day["result"]) == ("party", None)
    assert day.do("flip 2d; play qc")["result"] == "loss"
    assert "a pair of Twos beats Ace high. The GM narrates the defeat." in day.said


@pytest.mark.parametrize(
    ("ties", "leader", "result"),
    [("stalemate", "tie", "stalemate"), ("party", "party", "win"), ("gm", "gm", "loss")],
)
def test_suits_never_break_a_tie_but_a_house_rule_may(ties, leader, result):
    day = game(f"rule ties {ties}; {ONE_CARD}; flip 9s; play 9c")
    assert (day["leader"], day["result"]) == (leader, result)


@pytest.mark.parametrize(("rule", "result"), [("groups", "loss"), ("runs", "win")])
def test_a_short_straight_beats_a_pair_only_by_house_rule(rule, result):
    day = game(f"rule short-hands {rule}; rule level 3; encounter 1")
    assert day.do("flip ac; play 2c; flip ad; play 3d; flip 9h; play 4s")["result"] == result


def test_when_the_party_has_no_cards_the_gm_keeps_flipping_and_a_missing_kicker_loses():
    day = game("set Ann.cards 1; rule level 3; encounter 1; flip kh; play kc; flip 2c", "Ann")
    day.illegal("play 3c", "no cards left")
    assert day.do("flip 3d")["result"] == "loss"
    day = game("set Ann.cards 2; rule level 3; encounter 1; flip kh; play kc; flip ks", "Ann")
    assert "2♣ beats a missing card" in day.do("play kd; flip 2c").said


def test_a_player_with_cards_answers_when_the_selected_one_has_none():
    assert "Bo plays" in game("set Ann.cards 0; encounter 1; flip 2c; play 3c").said


def test_an_encounter_is_tallied_when_nobody_is_left_to_answer_the_last_flip():
    assert game(f"{ONE_CARD}; flip 2c; set Ann.cards 0", "Ann")["result"] == "loss"
    day = game(f"{ONE_CARD}; flip 2c", "Ann")
    day.illegal("tally", "yet to play")
    assert day.do("away Ann; tally")["result"] == "loss"


def test_a_card_is_seen_once_a_day_and_a_refusal_says_where_it_went():
    day = game(f"{ONE_CARD}; flip kh; play 9c; @Bo hold 2d; encounter 1")
    day.illegal("flip kh", "GM has already flipped K♥")
    day.illegal("flip 9c", "party has already played 9♣")
    day.illegal("flip 2d", "in Bo's hand")
    day.do("flip 3d").illegal("@Ann play 2d", "in Bo's hand")
    day.invalid("play! jk", "no Jokers")
    assert day.do("flee; day; encounter 1; flip kh")["gm.hand"] == "high card"


def test_a_card_forced_into_both_hands_is_listed_as_odd():
    day = game("encounter 1; flip kh; play! kh")
    assert list(day.game.oddities(day.table)) == [
        "K♥ is in both the GM's line and the party's hand."
    ]
    day.invalid("flip! kh", "already in the GM's line")


def test_a_short_deck_takes_back_the_gms_cards_but_not_the_partys():
    day = game("encounter 26; flip kh; play 9c; flee")
    assert day["gm.deck"] == 2
    assert "shuffles back 30 earlier cards" in day.do("encounter 1").said
    assert (day["gm.cards"], day["gm.deck"]) == (5, 27)
    day.illegal("flip 9c")
    day.do("flip 2c").illegal("play kh", "shuffled back")
    day.do("play 3c; flip kh; play 4c; flee; encounter 1").illegal("flip kh")


def test_by_house_rule_a_short_deck_shortens_the_line():
    day = game("rule empty-deck shorten; encounter 26; flee; encounter 1")
    assert day["gm.cards"] == 2
    day.do("flee").invalid("encounter 1", "deck is empty")


def test_fleeing_is_a_loss_whoever_leads():
    day = game("encounter 1; flip 2c; play ac; flee")
    assert (day["result"], day["gm.cards"], day["gm.deck"]) == ("loss", 0, 27)


def test_a_new_day_deals_afresh_and_remembers_the_last():
    day = game(f"{ONE_CARD}; flip 2c")
    day.illegal("day", "under way")
    day.do("play ac; encounter 1; flee; encounter 1; flip 3c; play kc; day")
    assert (day["day"], day["Ann.cards"], day["gm.deck"]) == (2, 4, 32)
    assert (day["result"], day["party.hand"]) == ("win", "high card")
    assert "Day 1: 2 wins and 1 loss." in day.do("days").said


def test_the_table_keeps_only_the_latest_days():
    day = game("encounter; flee; day;" * 25)
    assert [each.number for each in day.table.earlier] == list(range(6, 26))


def test_a_player_holds_no_more_cards_than_they_have_and_plays_from_those():
    day = game("@Ann hold 2c 3c; @Ann hold 3c, 4c 5c; encounter 1; flip kh")
    day.illegal("@Ann hold 6c", "has 4 cards")
    day.illegal("@Ann play 6c", "not among")
    assert day.do("@Ann play 3c; @Ann forget 4c").ask("@Ann hand") == "5♣ 2♣"


def test_joining_before_the_first_encounter_deals_again_and_a_latecomer_draws():
    day = game("join Ann; join Bo", players="")
    assert (day["Ann.cards"], day["Bo.cards"]) == (10, 10)
    day.do("encounter 1; join Cy")
    assert (day["Ann.cards"], day["Cy.cards"]) == (10, 0)
    assert (day.do("@Cy draw 3")["Cy.cards"], day["gm.deck"]) == (3, 24)


def test_whoever_sits_out_keeps_their_cards_but_is_not_dealt_a_new_day():
    day = game("away Ed; encounter 1; flip 2c")
    day.illegal("@Ed play 3c", "sitting out")
    assert day["Ed.cards"] == 4
    assert (day.do("flee; day")["Ed.cards"], day["Ann.cards"]) == (0, 5)


def test_a_recounted_hand_gives_the_difference_to_the_deck():
    assert game("set Ann.cards 1")["gm.deck"] == 35


def test_a_player_called_gm_is_not_the_gm():
    day = game("encounter 1", "gm,party")
    assert (day["gm.cards"], day["p1.cards"], day["party.cards"]) == (5, 10, 10)


def test_plain_text_names_both_hands_and_the_cards_seen():
    day = game("encounter 1; flip kh; play 9c; flip 4d; @Bo play 9s")
    text = view_as_text(day.game.view(day.table))
    assert "Party's hand: a pair of Nines, by 9♣ 9♠" in text
    assert "Hearts. Not seen: A 2 3 4 5 6 7 8 9 10 J Q; Seen: K" in text


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        ({"played": ["kh"]}, "kh is in two places"),
        ({"flipped": ["jk"]}, "table.flipped"),
        ({"encounter": {"gm": ["2c", "2c"]}}, "2c is in two places"),
        ({"encounter": {"is_over": True}}, "no encounter is under way"),
        ({"dealt": True}, "dealt cards are listed"),
        ({"line": {"count": 5000}}, "so many cards"),
    ],
)
def test_an_impossible_table_is_not_loaded(edit, fault):
    day = game("encounter 1; flip kh")
    with pytest.raises(Invalid, match=fault):
        load_table(day.game, day.last.tree | edit)


def test_plain_text_names_no_narrator_until_the_party_has_answered():
    day = game("encounter 1; flip 2h; play 9c; flip 4d")
    assert "narrates" not in view_as_text(day.game.view(day.table))
    assert "Bo narrates" in view_as_text(day.game.view(day.do("@Bo play 3s").table))


def test_the_status_says_which_card_is_the_last_and_when_the_party_has_run_out():
    day = game(f"{ONE_CARD}; flip kh; set Ann.cards 1", "Ann")
    assert day.game.status(day.table).endswith("the last card.")
    assert "no cards left. Start a new day" in day.game.status(day.do("@Ann play 9c").table)


def test_a_flip_that_nobody_can_answer_names_the_gms_hand_once():
    day = game("encounter 1; set Ann.cards 0; flip kh; flip kd", "Ann")
    assert day.said.count("pair of Kings") == 1


def test_a_recount_can_take_no_more_cards_than_the_deck_has():
    table = game("encounter 1")
    table.invalid("set Ann.cards 44", "With 27 in the GM's deck")
    assert table.do("set Ann.cards 31; set Ann.cards 4")["gm.deck"] == 52 - 20 - 5


def test_sitting_out_before_the_day_begins_says_how_to_deal_again():
    assert "day" in game("away Ed").said
    assert "day" not in game("encounter 1; away Ed").said


def test_nobody_is_named_to_narrate_a_flip_that_went_unanswered():
    table = game("encounter 1; flip 2c; @Ann play ac; set Ann.cards 0; flip 3d", players="Ann")
    assert "The party leads, and narrates." in table.said
