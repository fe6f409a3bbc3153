"""Each starter card does what is printed on it."""

import pytest

from rulesets.fight.cards import BOX
from tests.support.fight import BOTH_STARTERS, STARTERS, Bout

FAR = 7


def bout(script=""):
    return Bout(f"{BOTH_STARTERS}; {script}")


@pytest.mark.parametrize("card", STARTERS.values(), ids=STARTERS)
def test_every_ability_is_automatic(card):
    assert all(each.is_automatic for each in BOX.abilities(card))


@pytest.mark.parametrize(
    ("name", "damage", "distances"),
    [
        ("Beak Jab", 3, [1]),
        ("Wing Rush", 5, [1]),
        ("Reed Cutter", 12, [1, 2]),
        ("Skimming Stone", 10, range(3, FAR)),
        ("Stooping Dive", 13, [1, 2, 3]),
        ("Neck Lock", 14, [1]),
        ("Shoulder Barge", 7, [1]),
        ("Plough Fist", 11, [1]),
        ("Ground Stamp", 8, [1, 2, 3]),
        ("Yoke Throw", 16, [1]),
        ("Millstone", 20, [1]),
        ("Over the Fence", 18, [1]),
    ],
)
def test_an_attack_deals_its_damage_within_its_range(name, damage, distances):
    for distance in range(1, FAR):
        game = bout(f"set distance {distance}")
        label = game.ready(name)
        if distance in distances:
            game.do(f"fire {label}").check(f"Bo.health {100 - damage}")
        else:
            game.illegal(f"fire {label}")


@pytest.mark.parametrize("counters", [0, 1, 2])
def test_wing_rush_moves_up_to_two_to_another_attack(counters):
    game = bout("place attack; place grapple").fire("Wing Rush").do(f"choose {counters}")
    game.check(f"Ann.A1.concentration {counters}, Ann.pool {10 - counters}")


def test_wing_rush_asks_nothing_with_no_other_attack():
    bout("place grapple").fire("Wing Rush").do("end").check("Ann.pool 10")


@pytest.mark.parametrize(
    ("name", "over", "damage"),
    [
        ("Stooping Dive", 1, 15),
        ("Stooping Dive", 9, 19),
        ("Millstone", 1, 23),
        ("Millstone", 27, 26),
    ],
)
def test_overcharge_is_capped(name, over, damage):
    bout().fire(name, over).check(f"Bo.health {100 - damage}")


@pytest.mark.parametrize(
    ("name", "before", "after"), [("Stooping Dive", 3, 1), ("Yoke Throw", 1, 2)]
)
def test_an_attack_changes_the_distance(name, before, after):
    bout(f"set distance {before}").fire(name).check(f"distance {after}")


@pytest.mark.parametrize(
    ("name", "over", "stops"),
    [("Folded Wing", 0, 5), ("Thick Hide", 0, 4), ("Thick Hide", 2, 6), ("Thick Hide", 9, 7)],
)
def test_a_defense_is_turned_over_only_as_its_owner_is_hit(name, over, stops):
    game = bout()
    game.ready(name, over, "Bo")
    game.hit(9).do("parry D1").check(f"Bo.health {91 + stops}")
    game.illegal(f"fire {game.ready(name)}")


def test_take_flight_steps_two_away_and_adds_time_to_an_attack():
    game = bout("place attack; place attack; place grapple").fire("Take Flight").do("choose A2")
    game.check("distance 3, Ann.A1.time 1, Ann.A2.time 2, Ann.G1.time 1, Bo.health 100")


def test_flash_of_silver_adds_three_to_an_instant_attack():
    bout().fire("Beak Jab").do("play Flash of Silver").check("Bo.health 94")
    for name in ("Reed Cutter", "Neck Lock"):
        bout().fire(name).illegal("play Flash of Silver", "instant attack")


def test_sway_stops_four_unless_from_a_grapple():
    bout().hit(9).do("play Sway").check("Bo.health 95")
    bout().hit(9, "grapple").illegal("play Sway", "unless by a grapple")


def test_still_water_moves_one_counter_on_your_own_turn():
    game = bout("place attack; set Ann.defense 2")
    game.do("play Still Water; choose A1").check(
        "Ann.defense 1, Ann.A1.concentration 1, Ann.pool 8"
    )
    game.do("end").illegal("@Ann play Still Water", "on your turn")


@pytest.mark.parametrize(("distance", "health"), [(1, 95), (2, 97), (5, 97)])
def test_marsh_mist_takes_two_off_attacks_from_afar(distance, health):
    game = bout(f"play Marsh Mist; set distance {distance}").hit(5).check("Bo.health 95")
    assert game.do("end").hit(5).check(f"Ann.health {health}").events("Ann")


@pytest.mark.parametrize("name", ["Marsh Mist", "Paddock Rail"])
def test_an_event_ends_when_a_grapple_hits_its_owner(name):
    game = bout(f"play {name}").hit(2, "grapple").do("end; set Ann.defense 1")
    assert game.hit(2, "grapple").do("block 1").events("Ann") == {name: 0}
    assert game.hit(2, "grapple").events("Ann") == {}


def test_shoulder_barge_counts_as_a_step_away():
    game = bout("play Paddock Rail").fire("Shoulder Barge").check("distance 2")
    assert game.events("Ann") == {"Paddock Rail": 1}
    game.do("tally Paddock Rail 2; set distance 1").fire("Shoulder Barge").check("distance 1")


def test_ground_stamp_empties_the_movement_section():
    game = bout("set Bo.movement 3; set Ann.movement 1").fire("Ground Stamp")
    game.check("Bo.movement 0, Bo.pool 10, Ann.movement 1")


@pytest.mark.parametrize(("counters", "winner"), [(2, None), (3, "Ann")])
def test_over_the_fence_wins_at_the_rail(counters, winner):
    game = bout(f"play Paddock Rail; tally Paddock Rail {counters}").fire("Over the Fence")
    game.check(f"winner {winner}")


def test_lowered_horns_closes_three_and_begins_a_grapple():
    bout("set distance 5").fire("Lowered Horns").check("distance 2, Ann.grapple 1, Ann.pool 9")


def test_dead_weight_adds_four_to_a_grapple():
    bout().hit(5, "grapple").do("play Dead Weight").check("Bo.health 91")
    bout().hit(5).illegal("play Dead Weight", "on a grapple")


def test_dig_in_stops_three():
    bout().hit(9, "grapple").do("play Dig In").check("Bo.health 94")


def test_chew_the_cud_heals_four_on_a_turn_with_nothing_unleashed():
    game = bout("set Ann.health 50; set Ann.attack 1; play Chew the Cud").check("Ann.health 54")
    game.illegal("attack", "cannot unleash")
    game.do("end").illegal("@Ann play Chew the Cud")
    game.do("end; attack").illegal("play Chew the Cud", "unleash nothing")
    bout("set Ann.health 99; play Chew the Cud").check("Ann.health 100")


def test_paddock_rail_counts_three_steps_away_and_allows_no_more():
    game = bout("play Paddock Rail; set Ann.movement 1; step away; end; set Bo.movement 4")
    assert game.do("step away; step closer; step away").events("Ann") == {"Paddock Rail": 2}
    assert game.fire("Take Flight").check("distance 4").events("Ann") == {"Paddock Rail": 3}
    game.illegal("step away", "cannot step away")
