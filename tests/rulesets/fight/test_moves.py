"""Seats, the list of moves and the digits."""

from random import Random

import pytest

from rulesets.core.actions.moves import Move
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.table.seats import Seat
from rulesets.fight.actions import fire
from rulesets.fight.answers import interrupt, modify
from rulesets.fight.from_hand import event
from rulesets.fight.moves import for_digit
from saves.session import Session
from tests.support.fight import STARTERS
from tests.support.games import saved
from tests.support.listed_moves import completed
from tests.support.seats import check_secrets, play_listed, seats_at

# Ann is about to hit for 12. Bo has a defense card with Time on it.
READY = """
    card modifier Sway stops=4; card modifier Edge damage=3; event Rain
    place grapple; end; place defense; end; set Ann.attack 2; modify 10
"""
COMING = f"{READY}; set Bo.defense 1; attack"
LANDED = f"{READY}; attack"
POSITIONS = {
    "a turn": READY,
    "a block awaited": COMING,
    "Distraction to spend": LANDED,
    "Distraction spent": f"{LANDED}; distract D1",
    "a knock-out": f"{READY}; set Bo.health 5; attack",
    "a concession": f"{COMING}; concede",
}
every_position = pytest.mark.parametrize("script", POSITIONS.values(), ids=POSITIONS)


def labels(moves):
    return [each.label for each in moves if not each.is_rare]


@pytest.mark.parametrize("own_seats", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_play_from_the_list_goes_on_to_a_knock_out(seed, own_seats):
    campaign = saved("fight", rules=["health=3"])
    rng = Random(seed)
    for _ in range(300):
        if ": a knock-out." not in next(campaign.story()).text:
            play_listed(campaign, rng, 1, own_seats, check_all=0.08)
    assert any(": a knock-out." in step.text for step in campaign.story())


@every_position
def test_every_listed_move_is_accepted(script):
    campaign, rng = saved("fight", script), Random(0)
    for session in (Session(campaign, seat) for seat in seats_at(campaign)):
        assert all(completed(session, listed, rng) for listed in session.moves())


@pytest.mark.parametrize("script", [READY, LANDED], ids=["a turn", "a hit"])
def test_a_seat_cannot_tell_what_anothers_secret_is(script):
    def reseed(table, seat, rng):  # hands and face-down cards are never recorded
        table.seed = rng.randrange(10**6)

    campaign = saved("fight", f"@Ann secret G1 is Millstone; @Bo secret D1 is a bluff; {script}")
    check_secrets(campaign, reseed, Random(0), ["edit-secret 1 x", "@Bo secrets"], tries=20)


@pytest.mark.parametrize(
    ("script", "owner", "line"),
    [
        (READY, "Ann", "end!"),
        (READY, "Ann", "wait!"),
        (READY, "Ann", "tally Rain"),
        (READY, "Ann", "dismiss Rain"),
        (COMING, "Bo", "block! 1"),
        (COMING, "Bo", "interrupt 2"),
        (COMING, "Bo", "parry D1 0 1"),
        (COMING, "Bo", "play Sway"),
        (LANDED, "Ann", "distract D1"),
        (LANDED, "Ann", "set distraction 1"),
        (LANDED, "Ann", "step! away"),
        (f"{READY}; set Bo.health 0", "Ann", "knockout"),
    ],
    ids=lambda each: each if len(each) < 20 else "",
)
def test_a_fighters_part_is_played_only_from_their_own_seat(script, owner, line):
    campaign = saved("fight", script)
    with pytest.raises(Forbidden, match=f"{owner}'s window"):
        Session.of(campaign, "Bo" if owner == "Ann" else "Ann").do(line)
    assert Session.of(campaign, owner).do(line).said


def test_a_seat_cannot_knock_out_a_fighter_who_has_health():
    campaign = saved("fight")
    with pytest.raises(Forbidden, match="shared window"):
        Session(campaign, Seat("p2")).do("knockout")
    assert "Bo wins" in Session(campaign).do("@Bo knockout").text


def test_each_seat_is_offered_its_own_part_of_a_hit():
    campaign = saved("fight", COMING)
    ann, bo = (labels(Session.of(campaign, name).main_moves()) for name in ("Ann", "Bo"))
    assert ann == ["Modifier", "Play card"]
    assert bo == ["Block", "Interrupt", "Parry", "Modifier", "Play card"]


def test_a_form_offers_only_what_is_legal():
    def offered(script):
        session = Session(saved("fight", script, name=str(len(script))))
        return [each.label for each in session.form(session.main_moves()[0].move).fields[0].choices]

    assert offered(READY) == ["attack", "defense", "movement", "grapple"]
    assert offered(f"{READY}; set Ann.grapple 1")[0] == "G1"
    assert offered(COMING) == ["0", "1"]


@pytest.mark.parametrize("script", [READY, f"{READY}; wait", LANDED], ids=range(3))
def test_the_totals_offered_are_those_that_the_card_has_once_time_is_added(script):
    session = Session(saved("fight", f"{script}; set Ann.G1.concentration 3"))
    form = session.form(Move(fire, slot="G1").answered({"concentration": "1"}))
    assert [field.most for field in form.fields[:2]] == [3, 2]


def test_a_card_is_not_offered_the_moves_of_an_equal_card_across_the_table():
    script = "place defense; end; place defense; end; set Ann.attack 1; modify 11; attack"
    session = Session(saved("fight", f"{script}; set Ann.D1.time 1"))
    assert labels(session.moves_on("p1.D1")) == ["Fire", "Hold at this Time", "Reset Time"]
    assert labels(session.moves_on("p2.D1")) == [
        *("Take all the Time you can", "Take some Time", "Parry")
    ]


def test_the_view_has_a_thing_for_each_part_of_the_board():
    session = Session(saved("fight", LANDED))
    things = {each.thing for each in session.moves()}
    assert things >= {"p1.health", "p1.pool", "p1.attack", "p1.G1", "p1.G1.time", "p1.face-down"}
    assert things >= {"p1.1", "hit", "distance", "distraction"}


@pytest.mark.parametrize(
    ("script", "seat", "line"),
    [
        (READY, "", "focus G1"),
        (f"{READY}; wait", "", "fire G1"),
        (READY, "p2", "fire D1"),
        (COMING, "", "block 1"),
        (LANDED, "", "distract D1"),
        (LANDED, "p2", "fire D1"),
    ],
    ids=range(6),
)
def test_a_digit_follows_the_turn(script, seat, line):
    session = Session(saved("fight", script), Seat(seat))
    assert session.line_of(for_digit(session.scope(), "1")) == line


def test_a_digit_with_no_card_says_how_to_place_one():
    with pytest.raises(Invalid, match=r"Ann has no card on 2\. A, D, M or G"):
        for_digit(Session(saved("fight", READY)).scope(), "2")


@pytest.mark.parametrize(("counters", "hint"), [(0, "Needed before a grapple card"), (1, "")])
def test_a_grapple_card_that_waits_for_its_section_says_so(counters, hint):
    script = f"bring Patient Ox; place grapple Millstone; set Ann.grapple {counters}"
    moves = Session(saved("fight", script)).main_moves()
    assert [each.hint for each in moves if each.label == "Focus on grapple"] == [hint]


# Bo is about to throw Ann for 16. Sway does not answer a grapple.
THROWN = """
    bring Heron; @Bo bring Ox; place attack Beak Jab; place attack Reed Cutter; end
    set Ann.A2.concentration 2; set Ann.A2.time 4; set Ann.A1.time 1; set Ann.movement 1
    event Paddock Rail; place grapple Yoke Throw; set Bo.G1.concentration 3; set Bo.G1.time 4
"""
PUNCHED = "bring Heron; @Bo bring Ox; end; set Bo.attack 2; attack"


@pytest.mark.parametrize(
    ("script", "action", "names"),
    [
        (PUNCHED, interrupt, ["Sway"]),
        (f"{THROWN}; fire G1", interrupt, []),
        (f"{THROWN}; fire G1", modify, ["Dead Weight"]),
        ("bring Heron; @Bo bring Ox", event, ["Marsh Mist"]),
        (LANDED, interrupt, ["Sway"]),
        (LANDED, modify, ["Edge"]),
    ],
    ids=range(6),
)
def test_a_card_from_the_hand_is_picked_from_those_that_apply(script, action, names):
    form = Session(saved("fight", script)).form(Move(action).asking())
    (field,) = (each for each in form.fields if each.name == "name")
    assert [each.label for each in field.choices] == names


def test_a_seat_is_first_shown_what_the_other_is_preparing():
    sections = Session(saved("fight", THROWN), Seat("p2")).view().sections
    glance, theirs = (each for each in sections if each.prominence == "first")
    assert {each.label: each.value for each in glance.facts[4:]} == {
        "Their counters": "pool 7, movement 1",
        "Events": "Paddock Rail",
    }
    assert {each.label: each.value for each in theirs.facts} == {"A1": "0×1", "A2": "2×4"}


def test_distraction_is_offered_first_on_the_card_with_most_concentration():
    campaign = saved("fight", f"{THROWN}; fire G1; set distraction 3")
    offered = Session(campaign, Seat("p2")).main_moves()[:2]
    assert [(each.label, each.hint) for each in offered] == [
        ("Take 3 Time from A2", "Concentration 2, Time 4"),
        ("Take 1 Time from A1", "Concentration 0, Time 1"),
    ]


def test_a_dealt_hand_with_a_card_to_place_stays_above_the_others_cards():
    campaign = saved("fight", dealt=True)
    ann = campaign.table.players[0]
    card = next(c for c in map(STARTERS.get, ann.hand) if c.kind in ("attack", "grapple"))
    campaign.do(f"place {card.kind} {card.name}")
    campaign.do("end")
    sections = Session(campaign, Seat("p2")).view().sections
    assert [each.title for each in sections if each.prominence == "first"] == [
        *("At a glance", "Your hand", "Ann's cards: Concentration × Time")
    ]
