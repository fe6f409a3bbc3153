import pytest

from rulesets.core.actions.completion import complete
from rulesets.core.game.perform import scope_of
from rulesets.core.plain_text import view_as_text
from rulesets.fight.game import GAME
from tests.support.games import Tabletop


def ready(defense=0, invested=6, **setup):
    """Ann can fire A1 for 2 × 5. Bo's A1 has 8 Time."""
    script = f"""
        place attack; place attack; end; place attack; place defense; end
        set Ann.A1.concentration 2; set Ann.A1.time 4; set Bo.A1.time 8
        set Bo.A1.concentration {invested}; set Bo.defense {defense}
    """
    return Tabletop("fight", script, **setup)


def test_ten_damage_against_a_pool_of_four_is_six_distraction():
    game = ready().do("fire A1 2 5")
    assert (game["Bo.health"], game["distraction"]) == (90, 6)
    assert "10 − pool 4 = 6 Distraction" in game.said


def test_damage_equal_to_the_pool_does_not_distract():
    assert ready(invested=0).do("fire A1 2 5")["distraction"] == 0


def test_distraction_takes_time_from_chosen_cards_and_never_concentration():
    game = ready().do("fire A1 2 5")
    game.illegal("distract A1 7", "only 6")
    game.invalid("distract D1 2", "only 1 Time")
    game.do("distract D1; distract A1")
    assert (game["Bo.D1.time"], game["Bo.A1.time"], game["distraction"]) == (0, 3, 0)
    assert game["Bo.A1.concentration"] == 6


def test_unspent_distraction_lapses():
    game = ready().do("fire A1 2 5; distract A1 2; end")
    assert "4 Distraction lapses." in game.said
    game.invalid("distract A1 1")


def test_blocks_stop_two_each_and_reach_the_pool_before_distraction_is_counted():
    game = ready(defense=2, invested=4).do("fire A1 2 5")
    assert game["Bo.health"] == 100
    game.illegal("block 3", "2 counters")
    game.do("block 2")
    assert (game["Bo.health"], game["Bo.pool"], game["distraction"]) == (94, 6, 0)
    assert "10 damage − 4 blocked = 6" in game.said


@pytest.mark.parametrize(("spent", "health", "distraction"), [(0, 90, 6), (1, 92, 3)])
def test_the_defender_chooses_how_many_counters_to_spend(spent, health, distraction):
    game = ready(defense=2, invested=4).do(f"fire A1 2 5; block {spent}")
    assert (game["Bo.health"], game["distraction"]) == (health, distraction)
    assert game["Bo.defense"] == 2 - spent


def test_a_hit_waits_for_the_defender():
    game = ready(defense=1).do("fire A1 2 5")
    game.invalid("@Ann end", "Bo has a hit to answer")
    game.illegal("@Ann block 1", "It is Bo")


@pytest.mark.parametrize(
    "script",
    ["modify 2; fire A1 2 5", "fire A1 2 5; modify 2", "fire A1 2 5; modify 5; modify -3"],
)
def test_a_modifier_adds_to_the_hit_before_or_after_it_is_fired(script):
    game = ready().do(script)
    assert (game["Bo.health"], game["distraction"]) == (88, 8)


def test_a_modifier_is_used_once_and_lasts_only_the_turn():
    game = ready().do("focus attack; modify 2; fire A1 2 5; attack")
    assert game["Bo.health"] == 100 - 12 - 1
    assert ready().do("modify 2; end; end; fire A1 2 5")["Bo.health"] == 90


def test_a_modifier_can_be_kept_for_the_next_hit():
    game = ready().do("focus attack; fire A1 2 5; modify 3 next")
    assert game["Bo.health"] == 90
    assert game.do("attack")["Bo.health"] == 86


def test_a_late_modifier_lets_the_defender_spend_the_counters_kept_back():
    game = ready(defense=2).do("fire A1 2 5; block 1; modify 4; block 1")
    assert game["Bo.health"] == 100 - (10 + 4 - 4)


def test_an_interrupt_from_the_hand_lessens_a_hit_that_was_not_blocked():
    game = ready().do("fire A1 2 5; interrupt 3 Duck")
    assert (game["Bo.health"], game["distraction"], game["turn"]) == (93, 3, "Ann")


def test_an_interrupt_and_a_block_add_up():
    game = ready(defense=1).do("fire A1 2 5; interrupt 3; block 1")
    assert game["Bo.health"] == 95


def test_a_hit_interrupted_to_nothing_needs_no_block():
    game = ready(defense=1).do("fire A1 2 5; interrupt 12; end")
    assert (game["Bo.health"], game["Bo.defense"]) == (100, 1)


@pytest.mark.parametrize("line", ["parry D1 2 1", "@Bo fire D1 2 1", "parry D1 1 1 stops=2"])
def test_a_defense_card_interrupts_and_its_concentration_returns_before_distraction(line):
    game = ready().do(f"set Bo.D1.concentration 2; fire A1 2 5; {line}")
    assert (game["Bo.health"], game["Bo.pool"], game["distraction"]) == (92, 4, 4)
    assert (game["Ann.health"], game["Bo.A1.time"]) == (100, 8)


def test_only_a_ready_defense_card_answers_a_hit():
    game = ready()
    game.invalid("parry D1 0 1", "no hit")
    game.do("fire A1 2 5").illegal("parry A1 1 1", "defense section")
    game.illegal("parry D1 1 1", "needs 1 and 1")


def test_a_hit_cannot_be_changed_once_its_distraction_is_spent():
    ready().do("fire A1 2 5; distract A1 1").invalid("interrupt 9", "Undo")


def test_no_health_is_a_knock_out():
    game = ready(rules=["health=8"]).do("fire A1 2 5")
    assert (game["Bo.health"], game["winner"], game["Ann.wins"]) == (0, "Ann", 1)
    assert game["distraction"] == 0
    game.invalid("end", "Ann wins bout 1")


@pytest.mark.parametrize(("stops", "health", "wins"), [(3, 1, 0), (2, 0, 1)])
def test_an_interrupt_can_answer_a_knock_out(stops, health, wins):
    game = ready(rules=["health=8"]).do(f"fire A1 2 5; interrupt {stops}")
    assert (game["Bo.health"], game["Ann.wins"], game.table.over) == (health, wins, bool(wins))


def test_a_conceded_bout_stays_over():
    ready().do("fire A1 2 5; @Bo concede").invalid("interrupt 3", "rematch")


def test_a_rush_moves_two_concentration_to_another_attack_which_then_fires():
    game = ready().do("fire A1 2 5")
    game.illegal("fire A2 2 2")
    game.do("shift pool A2 2; fire A2 2 2")
    assert (game["Bo.health"], game["Ann.pool"], game.last.broken) == (86, 10, [])


def test_an_effect_cannot_move_more_concentration_than_is_there():
    ready().invalid("shift! A1 A2 3", "has 2")


def test_an_event_stays_with_its_counters_until_either_fighter_ends_it():
    game = ready().do("event Ring's Edge; end; tally ring's edge; tally Ring's Edge 2; end")
    assert [(each.name, each.counters) for each in game.table.players[0].events] == [
        ("Ring's Edge", 3)
    ]
    assert game.do("@Bo dismiss Ring's Edge").table.players[0].events == []


def test_effects_change_time_distance_and_health_without_using_the_turn():
    game = ready().do("charge A1 2; @Bo charge A1 -3; push 2; hurt 7; heal 3; lay grapple")
    assert (game["Ann.A1.time"], game["Bo.A1.time"], game["Ann.G1.time"]) == (6, 5, 0)
    assert (game["distance"], game["Ann.health"]) == (3, 96)
    assert game.do("focus A1")["Ann.A1.time"] == 7


@pytest.mark.parametrize("line", ["knockout", "@Bo hurt 100"])
def test_an_effect_can_win_the_bout(line):
    assert ready().do(line)["winner"] == "Ann"


def test_the_defenders_modifier_is_not_put_down_to_the_attacker():
    game = ready().do("fire A1 2 5; @Bo modify -2 Mist")
    assert game["Bo.health"] == 92
    assert "Mist gives −2 damage to Ann's hit." in game.said


@pytest.mark.parametrize(("verb", "labels"), [("parry", ["D1"]), ("distract", ["A1"])])
def test_only_the_cards_that_can_answer_are_offered(verb, labels):
    table = ready().do("set Bo.D1.time 0; fire A1 2 5").table
    assert [each.label for each in complete(f"{verb} ", scope_of(GAME, table)).choices] == labels


def test_a_hit_is_read_out_with_its_working():
    text = view_as_text(GAME.view(ready(defense=2, invested=4).do("fire A1 2 5").table))
    assert "Damage: 10 (2 × 5)" in text
    assert "Blocks: 2 to spend" in text
