import random
from collections import Counter

import pytest

from rulesets.core.actions.completion import complete
from rulesets.core.errors import Refusal
from rulesets.core.game.perform import scope_of
from rulesets.core.plain_text import view_as_text
from rulesets.divergence.plays import ranked_plays
from saves.campaign import Campaign
from tests.support.divergence import FACES, PLAIN, plays_in
from tests.support.games import Tabletop, saved
from tests.support.random_lines import random_line

TRUMPS = "build qh kh qs jd jc for 9c 9d 9h 9s 8c"


def ann(script="", **setup):
    return Tabletop("divergence", f"stats 4 4 4 4; {script}", players="Ann", **setup)


def piles(table):
    return {name: sorted(cards) for name, cards in table.table.players[0].piles.items()}


def counts(table):
    return [table[f"Ann.{pile}"] for pile in ("deck", "hand", "discard", "saved", "trauma")]


# Building


def test_a_deck_starts_as_ace_to_ten_and_two_jokers():
    assert piles(ann())["deck"] == sorted(PLAIN)


def test_tens_and_jokers_stay_in_and_there_are_five_swaps():
    table = ann()
    table.illegal("swap kd 10h", "10s stay in")
    table.illegal("swap kd jk", "Jokers stay in")
    table.do(TRUMPS).illegal("swap kd 7c", "5 swaps")
    table.do("swap! kd 10h")
    assert len(list(table.game.oddities(table.table))) == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("swap! 5h 7c", "not a face card"),
        ("swap! qh 7c", "in your deck already"),
        ("swap! kd 9c", "swapped out already"),
        ("swap! kd qh", "use unswap"),
        ("unswap kd", "not one of your Trumps"),
        ("build kd ks for 7c", "as many cards"),
    ],
)
def test_a_swap_that_makes_no_sense_cannot_be_forced(line, reason):
    ann("swap qh 9c").invalid(line, reason)


def test_both_jokers_may_go_under_the_house_rule_but_not_a_third():
    table = ann("swap kd jk; swap ks jk", rules=["joker-swaps=yes"])
    assert "jk" not in piles(table)["deck"]
    table.invalid("swap kc jk", "swapped out already")


def test_the_fifth_swap_ends_with_the_pull_list():
    table = ann("swap qh 9c; swap kh 9d; swap qs 9h; swap jd 9s; swap jc 8c")
    assert "take out 8♣ 9♣ 9♦ 9♥ 9♠ and put in J♣ J♦ Q♥ K♥ Q♠" in table.said


def test_a_later_swap_lands_where_the_old_card_lay_and_unswap_takes_it_back():
    table = ann("move 7c trauma; swap qh 7c")
    assert piles(table)["trauma"] == ["qh"]
    assert piles(table.do("unswap qh"))["trauma"] == ["7c"]


def test_the_sheet_says_what_is_missing():
    table = Tabletop("divergence", "set Ann.wits 3; swap qh 9c", "Ann")
    assert "set Spirit, Finesse and Vigour and make 4 more swaps" in table.do("show").said


# Draws


@pytest.mark.parametrize(
    ("cards", "value"),
    [
        ("ac", 1),
        ("kh", 2),
        ("5c 6d 7h", 3),
        ("7c 8d", 6),
        ("10c jd", 1),
        ("qh kh", 1),
        ("ac 2c 3c", 1),
        ("qh qs", 2),
        ("4c 4d", 4),
        ("5c", 5),
    ],
)
def test_a_play_succeeds_on_a_value_at_or_under_the_stat(cards, value):
    table = ann(f"{TRUMPS}; draw wits {cards}; play {cards}")
    assert (table["last.value"], table["last.success"]) == (value, value <= 4)


@pytest.mark.parametrize("cards", ["kh ac", "5c 7c", "5c 5d 6c", "jk 2c", "jk jk", "qh 2c"])
def test_other_cards_do_not_go_together(cards):
    ann(f"{TRUMPS}; draw wits {cards}").illegal(f"play {cards}")


def test_house_rules_change_what_combines():
    ann(f"{TRUMPS}; draw wits 5c 6c", rules=["min-straight=3"]).illegal("play 5c 6c", "3 or more")
    ann(f"{TRUMPS}; draw wits qh qs", rules=["face-combos=none"]).illegal("play qh qs", "joins no")
    table = ann(f"{TRUMPS}; draw wits kh 2c; play kh 2c", rules=["face-combos=value"])
    assert table["Ann.points"] == 1


def test_a_suit_match_earns_one_point_a_draw_even_on_a_failure():
    table = ann("draw wits 8s 9s; play 8s 9s")
    assert (table["last.success"], table["Ann.points"]) == (False, 1)
    assert table.do("draw wits 2c 3s; play 2c")["Ann.points"] == 1


def test_a_group_earns_a_point_for_each_card_past_the_first():
    assert ann("draw wits 7c 7d 7h; play 7c 7d 7h")["Ann.points"] == 2


def test_for_arcana_the_magics_suit_adds_a_level_in_place_of_the_point():
    table = ann("draw wits 2c arcana=dark best")
    assert (table["last.level"], table["Ann.points"]) == (2, 0)
    assert table.do("draw wits 2s arcana=dark best")["last.level"] == 1
    table.do("arcanum burning Sun Spear level=3; draw wits 2h arcana=sun spear best")
    assert (table["last.level"], table["Ann.points"]) == (3, 0)


def test_in_combat_each_extra_card_of_a_hit_deals_one_more_trauma():
    assert ann("draw wits 3c 4c 5c combat best")["last.extra"] == 2
    assert ann("combat; draw wits 3c 3d best")["last.extra"] == 1
    assert ann("draw wits 3c 3d; combat; play")["last.extra"] == 1
    assert ann("combat; combat; draw wits 3c 3d best")["last.extra"] == 0
    assert ann("draw wits 9c 9d combat best")["last.extra"] == 0


def test_a_joker_succeeds_with_a_consequence_and_matches_no_suit():
    table = ann("set Ann.wits 0; draw wits jk; play jk")
    assert (table["last.success"], table["Ann.points"]) == (True, 0)
    assert "consequence" in table.said


def test_a_discarded_joker_shuffles_the_discard_in_once_the_draw_is_over():
    table = ann("gain; move 2c trauma; move 3c saved; draw wits 9c; fold; draw wits jk 8d")
    assert counts(table.do("redraw jk for 7d")) == [36, 2, 2, 1, 1]
    assert counts(table.do("fold")) == [40, 0, 0, 1, 1]


def test_a_redraw_costs_one_point_or_one_a_card():
    ann("draw wits 9c").illegal("redraw 9c for 2c", "costs 1 Point")
    table = ann("gain 3; draw wits 9c 9d 7h; redraw 9c 9d for 2c 3c")
    assert (table["Ann.points"], piles(table)["hand"]) == (2, ["2c", "3c", "7h"])
    assert table.do("rule redraw each; redraw 2c 3c for 4c 5c")["Ann.points"] == 0


def test_a_redraw_takes_as_many_new_cards_as_old():
    table = ann("gain; draw wits 9c 9d")
    table.illegal("redraw 9c for 2c 3c", "as many")
    table.invalid("redraw 9c", "cards that you drew")
    table.invalid("redraw! 9c for 9c", "replace itself")


def test_new_characters_start_with_the_house_rules_points():
    assert Tabletop("divergence", "join Bo", "Ann", rules=["points=3"])["Bo.points"] == 3


@pytest.mark.parametrize(
    "rules", [[], ["face-combos=value"], ["face-combos=none", "min-straight=3"]]
)
def test_every_legal_play_is_listed_once_with_successes_first(rules):
    rng = random.Random(1)
    for _ in range(20):
        table = ann(TRUMPS, rules=rules)
        hand = rng.sample(table.table.players[0].deck, 7)
        table.do(f"draw wits {' '.join(hand)}")
        combos = table.table.rules.combos
        ranked = ranked_plays(table.table.players[0], combos)
        listed = sorted((tuple(sorted(each.cards)), each.value or 0) for each in ranked)
        assert listed == sorted(set(plays_in(hand, combos)))
        successes = [each.success for each in ranked]
        assert successes == sorted(successes, reverse=True)


@pytest.mark.parametrize(
    ("script", "best"),
    [
        ("draw wits 2c 4s jk", "4♠"),
        ("draw wits 9s jk", "Joker"),
        ("draw wits 3c 3d 3h 4s", "3♣ 3♦ 3♥"),
        ("draw wits 10c 8s", "8♠"),
        ("move as saved; draw wits 4c", "4♣"),
        ("move as saved; draw wits 9c", "A♠"),
    ],
)
def test_the_best_play_succeeds_spares_jokers_and_saved_cards_and_earns_most(script, best):
    assert ann(f"{script}; play")["last.cards"] == best


def test_a_card_that_is_not_in_the_deck_is_refused_with_where_it_is():
    table = ann("swap qh 9c; damage 2 2 2h 7d; move 3s saved")
    table.illegal("draw wits 2h", "2♥ is in your Trauma stack")
    table.illegal("draw wits 7d", "7♦ is in your discard")
    table.illegal("damage 1 1 3s", "3♠ is in your saved cards")
    table.invalid("draw wits 9c", "you swapped it out for Q♥")
    table.invalid("draw wits kd", "not one of your Trumps")
    table.invalid("draw wits 4c 4c", "named more often")
    assert piles(table.do("draw! wits 2h"))["trauma"] == []


def test_one_draw_ends_before_the_next():
    table = ann("draw wits 9c")
    table.illegal("draw wits 2c", "Draw to finish")
    table.illegal("play 2c", "is in your deck")
    ann().invalid("play 2c", "no Draw in hand")


def test_when_the_deck_runs_out_the_discard_is_shuffled_in():
    table = ann(f"move jk jk trauma; move {' '.join(PLAIN[2:40])} discard")
    table.illegal("draw wits ac 5h", "5♥ is in your discard")
    assert counts(table.do("draw wits ac 5h ad")) == [37, 3, 0, 0, 2]


# Damage


def test_flipped_cards_at_or_under_the_strength_are_trauma_and_a_face_is_a_two():
    table = ann(f"{TRUMPS}; damage 2 4 kh 2c 3c ad")
    assert (piles(table)["trauma"], piles(table)["discard"]) == (["2c", "ad", "kh"], ["3c"])
    table.illegal("damage 2 2 4c", "flips 2 cards")


def test_a_joker_flipped_for_damage_is_discarded_and_shuffles_all_but_the_trauma_in():
    assert counts(ann("damage 9 3 jk 10c 4d")) == [41, 0, 0, 0, 1]


def test_protection_cancels_an_attack_until_it_is_refreshed():
    table = ann("armour 1; protect")
    table.illegal("protect", "no untapped")
    assert table.do("refresh")["Ann.tapped"] == 0


def test_healing_returns_trauma_to_the_deck():
    table = ann("damage 5 3 2c 3c 4c; heal 3c")
    assert counts(table) == [40, 0, 0, 0, 2]
    table.illegal("heal 9c", "is in your deck")
    assert counts(table.do("heal all")) == [42, 0, 0, 0, 0]


def test_any_card_moves_by_hand_and_jokers_in_two_piles_are_told_apart():
    table = ann("move jk 5c to saved cards")
    table.invalid("move jk trauma", "different piles")
    assert counts(table.do("move jk trauma from=saved")) == [40, 0, 0, 1, 1]
    table.invalid(f"move {' '.join(PLAIN[20:37])} hand", "16 at most")


# Trumps


def test_a_diamond_fetches_a_card_that_joins_the_next_draw():
    table = ann(f"{TRUMPS}; draw wits jd best; fetch 5c")
    table.illegal("fetch 4c", "Trump of Diamonds")
    assert table.do("draw wits 6d best")["last.cards"] == "5♣ 6♦"


def test_a_spade_saves_an_unplayed_card_until_it_is_played():
    table = ann(f"{TRUMPS}; draw wits qs 3c; play qs")
    table.illegal("save 4c", "not left in your hand")
    table.do("save 3c; draw wits 2d best")
    assert piles(table)["saved"] == ["3c"]
    assert counts(table.do("draw wits 10d; play 3c")) == [38, 0, 4, 0, 0]


def test_a_joker_that_a_spade_could_save_shuffles_only_if_it_is_not_saved():
    script = f"{TRUMPS}; draw wits qs jk; play qs"
    assert counts(ann(f"{script}; save jk")) == [40, 0, 1, 1, 0]
    assert counts(ann(f"{script}; done")) == [42, 0, 0, 0, 0]
    assert counts(ann(f"{script}; draw wits qs")) == [41, 1, 0, 0, 0]
    assert ann(script).ask("odds wits 2") == ann(TRUMPS).ask("odds wits 2")


def test_a_heart_shuffles_in_discards_and_only_the_queen_reaches_trauma():
    table = ann(f"{TRUMPS}; damage 3 2 2c 7c; draw wits kh best")
    table.illegal("shuffle 2c", "Only Q♥")
    assert piles(table.do("shuffle 7c"))["discard"] == ["kh"]
    assert piles(table.do("draw wits qh best; shuffle 2c"))["trauma"] == []


def test_the_king_and_queen_of_hearts_together_give_two_moves_in_either_order():
    table = ann(f"{TRUMPS}; damage 3 2 2c 7c; draw wits qh kh; play qh kh; shuffle 7c; shuffle 2c")
    assert counts(table) == [40, 0, 2, 0, 0]


def test_a_trumps_offer_lapses_at_the_next_draw():
    ann(f"{TRUMPS}; draw wits jd best; draw wits 2c best").illegal("fetch 5c")


def test_a_sheet_keeps_skills_arcana_notes_and_the_players_own_trump_text():
    table = ann(f"{TRUMPS}; skill Sleight of Hand 2; skill sleight of hand 3; jot Afraid of moths")
    table.do("arcanum engine Tick text=Stops a clock.; trump jc Vanish; unswap jc; swap jc 7c")
    words = ["Sleight of Hand: 3", "Afraid of moths", "Stops a clock.", "J♣: Vanish"]
    assert all(each in table.do("show").said for each in words)
    table.do("erase sleight of hand; erase note 1; erase Tick; erase jc")
    assert not any(each in table.do("show").said for each in words)


# Dealt campaigns


def test_a_dealt_draw_takes_a_skill_or_a_count_from_the_top():
    table = ann("skill Lore 3; gain", dealt=True)
    top = table.table.players[0].deck[:6]
    table.illegal("draw wits 2c", "Tableside deals")
    assert table.do("draw wits lore").table.players[0].hand == top[:3]
    assert table.do(f"redraw {top[0]}").table.players[0].hand == top[1:4]
    assert table.do("damage 10 2")["Ann.deck"] == 36


def test_a_dealt_deck_resumes_in_order_and_an_undone_draw_repeats():
    campaign = saved("divergence", "draw wits 5 best; reshuffle", "Ann,Bo", dealt=True, seed=7)
    hand = campaign.do("draw wits 6").table.players[0].hand
    campaign.do("undo")
    campaign.do("@Bo reshuffle")
    resumed = Campaign(campaign.folder)
    assert resumed.do("draw wits 6").table.players[0].hand == hand


def test_the_seed_decides_the_shuffle_and_nothing_shown_gives_the_order_away():
    one, again, other = (ann(dealt=True, seed=seed) for seed in (1, 1, 2))
    assert one.table.players[0].deck == again.table.players[0].deck != other.table.players[0].deck

    def shown(table):
        scope = scope_of(table.game, table.table)
        menus = [complete(line, scope).choices for line in ("fetch ", "move ", "draw wits ")]
        return view_as_text(table.game.view(table.table)), menus

    assert shown(one) == shown(other)


@pytest.mark.parametrize("seed", range(6))
def test_the_42_cards_are_always_all_somewhere_once(seed):
    rng = random.Random(seed)
    table = ann(TRUMPS, dealt=seed % 2 == 1, seed=seed)
    verbs = "draw play fold redraw damage heal move fetch save shuffle done reshuffle swap unswap"
    refusals = []
    for _ in range(400):
        line = random_line(table.game, table.table, rng, [*verbs.split(), "draw", "play"])
        try:
            table.do(line)
        except Refusal as refusal:
            refusals.append(str(refusal))
        character = table.table.players[0]
        owned = Counter(PLAIN) - Counter(character.outs) + Counter(character.faces)
        assert Counter(card for pile in character.piles.values() for card in pile) == owned
        assert owned.total() == 42
        assert all(owned[face] <= 1 for face in FACES)
    assert len(refusals) < 350
    assert not any("A table cannot hold" in each for each in refusals)


# What a player is told


def status(table):
    return table.game.status(table.table)


def test_a_trumps_own_text_is_read_out_when_it_is_played():
    table = ann(f"{TRUMPS}; trump jc The lamps go out.; draw wits jc best")
    assert "J♣: The lamps go out." in table.said


def test_the_status_names_the_best_play_of_an_open_draw():
    assert "Best is 5♣ 6♠: success, straight 5 − 1 = 4" in status(ann("draw wits 5c 6s 10d"))


def test_the_status_warns_of_a_reshuffle_that_waits_for_a_spade():
    table = ann(f"{TRUMPS}; draw wits qs jk; play qs")
    assert "reshuffle" in status(table)
    assert "reshuffle" not in status(table.do("save jk"))


def test_a_late_swap_says_which_pile_the_new_card_joins():
    assert "Q♥ takes the place of 3♣ in the Trauma stack" in ann("damage 5 1 3c; swap qh 3c").said


def test_a_joker_unswapped_into_the_discard_causes_the_reshuffle():
    table = ann("swap! qh jk; draw wits qh 9c best; unswap qh")
    assert counts(table) == [42, 0, 0, 0, 0]


def test_a_dealt_draw_with_an_unknown_skill_is_not_asked_for_cards():
    ann(dealt=True).invalid("draw wits insight", "not one of Ann's skills")


def test_only_a_draw_that_is_cared_about_can_be_dropped():
    ann("care wits 2").invalid("care wits 3 weight=0", "not cared about")


def test_a_misread_card_played_in_its_own_step_is_amended_there_first_and_then_in_the_draw():
    script = "stats 5 6 7 4; draw vigour 4c 4d 10s; play 4c 4d; damage 5 1 3c"
    campaign = saved("divergence", script)
    campaign.do("amend 3 play! 4c 4h")
    ann = campaign.do("amend 2 draw vigour 4c 4h 10s").table.players[0]
    assert (sorted(ann.discard), ann.trauma, len(ann.deck)) == (["10s", "4c", "4h"], ["3c"], 38)
    assert "4d" in ann.deck
    assert ann.points == 2  # one for the pair, and one for Vigour's suit


def test_the_odds_say_what_a_fetched_card_makes_of_them():
    table = ann("swap qd 9d; draw finesse qd best; fetch ac").do("odds spirit 1")
    assert "With A♣, already held: 100.0%." in table.said
