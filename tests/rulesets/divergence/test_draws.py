"""Skills, Jokers, when there is a play to choose, and cards that a player cannot name."""

from fractions import Fraction
from random import Random

import pytest

from rulesets.core.game.perform import perform
from tests.support.divergence import FACES, listed_chance, plays_in
from tests.support.games import Tabletop


def ann(script="", **setup):
    return Tabletop("divergence", f"stats 4 4 4 4; skill Melee 3; {script}", "Ann", **setup)


def sheet(table):
    return table.table.players[0]


def status(table):
    return table.game.status(table.table)


def test_with_real_cards_a_skill_is_logged_and_holds_the_draw_to_its_size():
    table = ann()
    table.illegal("draw vigour Melee 3h 4s", "Melee draws 3 cards, not 2")
    table.invalid("draw vigour Melee", "Name the 3 cards")
    table.invalid("draw vigour Mele 3h", "Did you mean Melee")
    assert "using Melee" in table.do("draw vigour melee 3h 4s 9d").said
    assert ann("draw! vigour Melee 3h")["Ann.hand"] == 1


def test_a_skill_named_as_a_card_does_not_take_the_card():
    assert sheet(ann("skill 2c 4; draw wits 2c")).hand == ["2c"]


def test_odds_and_care_take_a_skill_and_follow_it():
    table = ann("care wits Melee")
    assert "using Melee" in table.said
    assert table.ask("odds vigour Melee") == Fraction(1228, 1435)
    assert table.do("skill Melee 1").ask("suggest") == Fraction(16 + 2 + 5, 42)
    assert sheet(table.do("care wits Melee weight=0")).aims == []
    assert sheet(table.do("care wits Melee; erase Melee; care wits 1 weight=0")).aims == []


@pytest.mark.parametrize(
    "line", ["draw wits jk best", "draw wits jk 2c best", "damage 1 1 jk", "move jk discard"]
)
def test_after_a_joker_the_player_is_told_to_shuffle_until_they_move_on(line):
    table = ann(line)
    assert "Ann: shuffle your" in table.said
    assert "shuffle your discards" in status(table.do("gain"))
    assert "shuffle" not in status(ann(f"{line}; shuffled"))
    assert "shuffle" not in status(ann(f"{line}; draw wits 3c best"))


def test_a_played_joker_owes_a_consequence_which_goes_in_the_journal():
    table = ann("draw wits jk best")
    assert "consequence" in status(table)
    assert table.do("consequence The rope frays.").last.highlights == [0]
    assert "consequence" not in status(table) + status(ann("draw wits jk 2c best"))


def counts_of(cards, value, hand):
    """For Vigour 4 in combat, each so that more is better."""
    is_group = len(cards) > 1 and len({card[:-1] for card in cards}) == 1
    points = any(card[-1] == "h" for card in cards) + is_group * (len(cards) - 1)
    spent = sum(card not in hand for card in cards)
    wins = value <= 4
    trumps = [face in cards for face in FACES]
    return [wins, "jk" not in cards, -spent, points, wins * (len(cards) - 1), *trumps]


def test_a_quick_draw_is_played_only_when_one_free_play_is_best_on_every_count():
    rng, start, played = Random(1), "combat on; build qh kh qs jd jc for 9c 9d 9h 9s 8c", 0
    for _ in range(150):
        table = ann(start)
        cards = rng.sample([card for card in sheet(table).deck if card != "jk"], 5)
        hand, saved = cards[: rng.randint(1, 4)], cards[4:] * rng.randint(0, 1)
        table.do(f"move {saved[0]} saved" if saved else "")
        every = [counts_of(*play, hand) for play in plays_in(hand + saved, ("rank", 2))]
        best = [max(column) for column in zip(*every, strict=True)]
        table.do(f"draw vigour {' '.join(hand)} quick")
        assert (sheet(table).draw is None) == (best in every), (hand, saved)
        played += best in every
    assert 30 < played < 120


def test_a_look_leaves_the_top_cards_in_order_and_the_odds_count_them():
    table = ann(dealt=True, seed=3)
    deck = sheet(table).deck
    assert (sheet(table.do("look 3")).deck, sheet(table).seen) == (deck, deck[:3])
    for stat in (1, 2, 3):
        expected = listed_chance(deck[3:], 1, stat, ("rank", 2), held=deck[:3])
        assert table.do(f"set Ann.wits {stat}").ask("odds wits 4") == expected
    assert sheet(table.do("draw wits 1")).seen == deck[1:3]
    assert sheet(table.do("reshuffle")).seen == []


def test_the_top_cards_are_discarded_and_others_healed_or_shuffled_in_at_random():
    table = ann("swap kh 9c; move jk jk kh hand; move 2c 3c 4c trauma", dealt=True)
    top = sheet(table).deck[:3]
    assert sheet(table.do("discard 3")).discard == top
    assert table.do("heal random=2")["Ann.trauma"] == 1
    assert table.do("discard 5 from=trauma")["Ann.discard"] == 4
    table.do("move jk jk saved; draw wits 1; play kh; shuffle random=2")
    assert table["Ann.discard"] == 4 + 2 - 2
    ann().invalid("look 3", "real cards")
    ann("move 2c trauma").invalid("heal 2c random=1", "not both")


def test_the_queen_of_hearts_heals_one_card_until_her_text_is_written():
    script = "swap qh 9c; move 2c 3c trauma; draw wits qh 8d; play qh"
    table = ann(script)
    table.illegal("shuffle 2c 3c", "heals 1 card")
    table.illegal("shuffle random=2 trauma", "heals 1 card")
    earlier = perform(table.game, table.last.tree, "shuffle 2c 3c", recorded=[])
    assert earlier.table.players[0].trauma == []
    assert table.do("shuffle 2c 8d")["Ann.trauma"] == 1
    assert ann(f"{script}; trump qh Heal two.; shuffle 2c 3c")["Ann.trauma"] == 0


def test_a_campaign_switches_between_real_and_dealt_cards_in_mid_draw():
    table = ann("gain; damage 4 2 2h 9c; draw wits 10c")
    ordered = sheet(table).deck
    dealt = sheet(table.do("dealt yes")).deck
    assert (dealt != ordered, sorted(dealt)) == (True, sorted(ordered))
    table.do("look 2; dealt no")
    assert (
        "lay out hand 10♣; discard 9♣; Trauma stack 2♥. Then shuffle your deck of 39" in table.said
    )
    assert (sheet(table).deck, sheet(table).seen) == (ordered, [])
    assert table.do("redraw 10c for ac; play")["last.success"]


def test_builds_are_kept_by_name_used_and_compared():
    table = ann("skill Melee 1; swap qh 9c; keep Heart; swap ks 9d; keep Two; use Heart")
    assert sheet(table).faces == ["qh"]
    said = table.do("compare Heart Two").said  # 19 and 20 cards of 42 succeed
    assert "All Draws, success: Heart 45.2%, Two 47.6% (+2.4)" in said
    assert "Plain deck 42.9%, Current deck 45.2%" in table.do("compare plain").said
    table.invalid("keep plain", "means something")
    assert [each.name for each in sheet(table.do("keep two; drop Heart")).builds] == ["Two"]
