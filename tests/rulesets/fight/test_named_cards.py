"""Cards named as they are placed, dealt hands, and what stays secret."""

import re
from random import Random

import pytest

from bench import self_play
from bench.players.fight import PLAYER
from rulesets.core.errors import Invalid
from rulesets.core.table.seats import Seat
from rulesets.fight.game import GAME
from rulesets.fight.state import Slot
from saves.campaign import Campaign
from saves.session import Session
from tests.support.fight import STARTERS, Bout
from tests.support.games import saved
from tests.support.seats import check_secrets, play_listed

CARDS = """
    card attack 1 2 Fist timing=hold; card attack 2 2 Snap timing=instant
    card attack 1 1 Wave timing=charged overcharge=1; card attack 1 3 Slow timing=hold
"""
DECKS = "bring Heron; @Bo bring Ox"


def test_a_hold_stops_an_instant_starts_again_and_a_charged_card_goes_on():
    bout = Bout(f"{CARDS}; place attack Fist; place attack Snap; place attack Wave")
    times = [
        [
            bout.do("end; end")[f"Ann.A{n}.time"] if n == 1 else bout[f"Ann.A{n}.time"]
            for n in (1, 2, 3)
        ]
        for _ in range(4)
    ]
    assert times == [[1, 1, 1], [2, 0, 2], [2, 1, 3], [2, 0, 4]]


def test_a_named_card_fires_with_nothing_more_said_and_as_nothing_else():
    bout = Bout(f"{CARDS}; place attack Fist; focus A1")
    bout.illegal("fire A1", "^A1 cannot be turned over now")
    bout.do("end; end").illegal("fire A1 Wave", "placed as another")
    bout.do("fire A1").check("Bo.health 98")


@pytest.mark.parametrize(
    ("line", "fault"),
    [("place grapple Fist", "belongs in attack"), ("place attack Fust", "mean Fist")],
)
def test_a_card_must_be_known_and_in_its_section(line, fault):
    Bout(CARDS).invalid(line, fault)


def test_a_forgotten_hold_does_not_cancel_distraction():
    bout = Bout(f"{CARDS}; place attack; focus A1; end" + "; end; end" * 4).check("Ann.A1.time 5")
    bout.hit(12).do("distract A1 3; end; wait").check("Ann.A1.time 3")
    bout.illegal("fire A1 Slow", "really has only 1")
    bout.do("end; end; wait").illegal("fire A1 Slow", "really has only 2")
    bout.do("end; end; fire A1 Slow").check("Bo.health 97")


@pytest.mark.parametrize("seed", range(20))
def test_the_time_of_an_unheld_card_is_worked_out_as_if_it_had_been_held(seed):
    rng, slot, held = Random(seed), Slot("attack", 1, 1), dict.fromkeys(range(1, 7), 0)
    for _ in range(40):
        loss = rng.randint(1, 4) * (rng.random() < 0.25)
        slot.lose_time(loss) if loss else setattr(slot, "time", slot.time + 1)
        held = {cap: max(0, n - loss) if loss else min(cap, n + 1) for cap, n in held.items()}
        assert {cap: slot.time_if_held_at(cap) for cap in held} == held


@pytest.mark.parametrize(
    ("script", "turn"),
    [
        (f"{DECKS}; place attack Reed Cutter; focus-and-end A1", "Bo"),
        (f"{DECKS}; place attack Reed Cutter; focus A1", "Ann"),
        (f"{DECKS}; place attack; focus-and-end A1", "Ann"),
        (f"{DECKS}; focus-and-end attack", "Ann"),
        ("focus-and-end defense", "Ann"),
        (f'{DECKS}; card event Odd text="It rains."; play Odd; focus-and-end defense', "Ann"),
        # It could be a Beak Jab, and ending the turn would say that it is not.
        (f"{DECKS}; place attack Reed Cutter; end; end; focus-and-end A1", "Ann"),
    ],
    ids=range(7),
)
def test_a_turn_ends_by_itself_only_if_anyone_could_see_that_nothing_is_left(script, turn):
    assert Bout(script)["turn"] == turn


def test_a_dealt_card_goes_from_the_hand_to_the_table_to_the_discards():
    bout = Bout(f"{CARDS}; deck Mine 6 Wave; bring Mine; place attack Wave", dealt=True)
    bout.invalid("place attack", "which card")
    bout.illegal("place attack Fist", "does not hold")
    ann = bout.do("focus A1; fire A1; block 0; end").table.players[0]
    assert (len(ann.hand), ann.draw_pile, ann.discards) == (5, [], ["Wave"])
    ann = bout.do("end; end").table.players[0]
    assert (len(ann.hand), ann.draw_pile, ann.discards) == (6, [], [])
    assert bout.do("end; end").said == "Ann ends the turn."
    ann = bout.do("concede; rematch").table.players[0]
    assert (len(ann.hand), len(ann.draw_pile)) == (5, 1)


def with_other_cards(table, seat, rng):
    table.seed = rng.randrange(10**6)
    for fighter, deck in zip(
        table.players,
        (next(d for d in table.decks if d.name == p.deck) for p in table.players),
        strict=True,
    ):
        rng.shuffle(fighter.draw_pile)
        if seat.owns(fighter.id):
            continue
        names = [each.name for each in deck.cards]
        for pile in fighter.piles():
            pile[:] = [rng.choice(names) for _ in pile]
        for slot in fighter.slots:
            slot.name = slot.name and rng.choice(
                [n for n in names if STARTERS[n].kind == slot.section]
            )


def played_by_the_greedy(seed, steps):
    campaign = saved("fight", dealt=True, seed=seed)
    opening = Bout(dealt=True, seed=seed).last
    for _, outcome in zip(
        range(steps), self_play.steps_of(GAME, PLAYER, opening, Random(0)), strict=False
    ):
        campaign.do(outcome.line, seat=Seat(outcome.seat))
    return campaign


LINES = [
    *(
        f"@{who} {verb} {slot}"
        for who in ("Ann", "Bo")
        for verb in ("fire", "focus-and-end", "charge", "parry")
        for slot in ("A1", "G1", "D1")
    ),
    *(
        "end",
        "wait",
        "hand",
        "@Bo hand",
        "play Sway",
        "@Ann place attack Beak Jab",
        "@Bo play Dig In",
    ),
]


@pytest.mark.parametrize(("seed", "steps"), [(1, 9), (2, 24), (3, 40)])
def test_no_seat_can_tell_anothers_dealt_cards(seed, steps):
    check_secrets(played_by_the_greedy(seed, steps), with_other_cards, Random(seed), LINES, 25)


def test_no_seat_can_tell_a_real_card_that_was_named():
    script = f"{DECKS}; place attack Beak Jab; focus A1; end; place grapple Millstone; end"
    campaign = saved("fight", script)
    check_secrets(campaign, with_other_cards, Random(0), LINES, 25)
    for seat in ("", "p2"):
        assert "Beak Jab" not in str(list(Session(campaign, Seat(seat)).log()))
    assert "A1 is Beak Jab" in Session(campaign).do("hand").text


def test_placing_with_no_name_is_no_secret():
    assert next(Session(saved("fight", "place attack")).log()).line == "place attack"


@pytest.mark.parametrize("seed", range(3))
def test_a_dealt_bout_is_played_from_the_seats_lists(seed):
    campaign = saved("fight", dealt=True, seed=seed, rules=["health=15"])
    assert len(play_listed(campaign, Random(seed), 150, own_seats=True, check_all=0.05)) == 150


def test_a_seat_is_shown_its_own_cards_with_their_moves():
    session = Session(saved("fight", f"{DECKS}; place attack Wing Rush"), Seat("p1"))
    faces = {
        f.title: f
        for s in session.view().sections
        if s.owner == "p1"
        for f in getattr(s, "cards", ())
    }
    assert faces["A1: Wing Rush"].corner == "C 0/2 · T 0/3"
    for title, line in [
        ("Beak Jab", 'place attack "Beak Jab"'),
        ("Marsh Mist", 'play "Marsh Mist"'),
    ]:
        (listed,) = session.moves_on(faces[title].id)
        assert listed.move.is_finished
        assert session.line_of(listed.move) == line


def test_steps_from_before_cards_were_carried_out_are_played_again_by_hand(monkeypatch):
    script = """
        card modifier Rest text="Regain 4 health."; card attack 1 1 Jab text="Range 1."
        note start; hurt 10; play Rest; heal 4; push 3; place attack; focus A1; fire A1 Jab
    """
    with monkeypatch.context() as old:  # such a step has no record of following the text
        old.setattr("rulesets.core.table.chance.Chance.best_of", lambda *_: "no card text")
        campaign = saved("fight", script)
    campaign = Campaign(campaign.folder)
    step = next(each.number for each in campaign.story() if re.match("hurt", each.line))
    campaign.do(f"amend {step} hurt 20")
    assert [each.health for each in campaign.table.players] == [84, 99]
    campaign.do("play Rest")
    campaign.do(f"amend {step} hurt 30")
    assert campaign.table.players[0].health == 78


def _hit_on_thick_hide(concentration):
    """Reed Cutter deals 12. Thick Hide is 1 × 2, and stops 4."""
    return f"""
        {DECKS}; @Bo lay defense Thick Hide; set Bo.D1.time 2
        set Bo.D1.concentration {concentration}; place attack Reed Cutter
        set Ann.A1.concentration 3; set Ann.A1.time 4; note ready; fire A1
    """


@pytest.mark.parametrize(("answer", "health"), [("parry D1", 92), ("block 0", 88)])
def test_a_hit_waits_for_a_defense_card_that_may_be_ready(answer, health):
    campaign = saved("fight", _hit_on_thick_hide(1))
    for line in ("end", "distract D1"):
        with pytest.raises(Invalid):
            Session(campaign, Seat("p1")).do(line)
    Session(campaign, Seat("p2")).do(answer)
    assert campaign.table.players[1].health == health
    Session(campaign, Seat("p1")).do("end")


def test_a_hit_does_not_wait_for_a_defense_card_that_cannot_be_ready():
    Bout(_hit_on_thick_hide(0)).check("Bo.health 88")


@pytest.mark.parametrize(("concentration", "rest"), [(0, "end"), (1, "block 0; end")])
def test_a_hit_played_again_waits_for_a_parry_only_if_it_did_before(concentration, rest):
    campaign = saved("fight", f"{_hit_on_thick_hide(concentration)}; {rest}")
    campaign = Campaign(campaign.folder)
    step = next(each.number for each in campaign.story() if each.line.startswith("note"))
    campaign.do(f"amend {step} set Bo.D1.concentration 2")
    assert (campaign.table.players[1].health, campaign.table.turn) == (88, "p2")


def test_a_card_placed_under_the_wrong_name_is_corrected_and_keeps_its_counters():
    bout = Bout("bring Heron; place attack Stooping Dive; focus A1" + "; end" * 10)
    bout.check("Ann.A1.time 5").invalid("identify A1 Neck Lock", "does not belong in attack")
    assert "Reed" not in bout.do("identify A1 Reed Cutter").said
    # Reed Cutter is a 3 × 4 hold card.
    bout.check("Ann.A1.time 4, Ann.A1.concentration 1")
    bout.do("set Ann.A1.concentration 3; fire A1").check("Bo.health 88")


def test_a_dealt_card_cannot_be_made_another():
    bout = Bout(dealt=True)
    card = next(c for c in map(STARTERS.get, bout.table.active.hand) if c.concentration)
    bout.do(f"place {card.kind} {card.name}")
    bout.invalid(f"identify {bout.table.active.slots[0].label} {card.name}", "A dealt card")


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ("focus A1", "Nothing is ready to fire. End the turn."),
        ("focus movement", "Spend your counters, or end the turn."),
        ("focus A1; end; end; wait", "Fire what is ready, or end the turn."),
        ("focus A1; end; end; wait; set distance 2", "Nothing is ready to fire. End the turn."),
        ("place attack; wait", "Fire what is ready, or end the turn."),
    ],
)
def test_a_seat_is_told_to_fire_only_if_it_may_have_something_ready(script, status):
    bout = Bout(f"bring Heron; place attack Beak Jab; {script}")
    assert bout.game.status_for(bout.table, Seat("p1")) == status


def test_a_question_names_face_down_cards_only_in_their_owners_seat():
    cards = "place attack Beak Jab; place attack Reed Cutter; place movement Take Flight"
    campaign = saved("fight", f"bring Heron; {cards}; focus M1; end; end; fire M1")

    def hints(session):
        return [each.hint for each in session.main_moves() if each.label in ("A1", "A2")]

    assert hints(Session(campaign, Seat("p1"))) == ["Beak Jab", "Reed Cutter"]
    assert hints(Session(campaign)) == ["", ""]
