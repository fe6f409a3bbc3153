"""Seats, listed moves and forms, away from a duel."""

from random import Random

import pytest

from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.entries import entries
from rulesets.perfect_draw.sheet.guidance import choices
from rulesets.perfect_draw.state.character import PLAYBOOKS
from saves.session import Session
from tests.support.games import saved
from tests.support.listed_moves import completed
from tests.support.seats import check_secrets, play_listed

ROGUE = """
    playbook rogue skill; ability Sideboard; set Mara.prep 2; baggage Debt; baggage Grief serious
    card Angel ace; card Scout; card Prince; card Zombie; card Vampyre for=sideboard
    staple Salve
"""


def campaign_of(script="", players="Mara,Teo", **setup):
    return saved("perfect-draw", script, players, **setup)


def mara(script=""):
    return Session(campaign_of(script), Seat("p1"))


def find(session, label, thing=""):
    moves = session.moves_on(thing) if thing else session.main_moves()
    return next(each.move for each in moves if each.label == label)


def fields(session, move, **answers):
    return {each.name: each for each in session.form(move.answered(answers)).fields}


def submit(session, move, **answers):
    return session.do(session.form(move.answered(answers)).move)


@pytest.mark.parametrize("own_seats", [False, True])
def test_play_from_the_list_goes_on_and_every_listed_move_is_accepted(own_seats):
    campaign = campaign_of(f"{ROGUE}; xp 9")
    played = play_listed(campaign, Random(1), 20, own_seats, check_all=0.1)
    assert len({line.split()[line.startswith("@")] for line in played}) > 4


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_with_every_ability_of_a_playbook_each_listed_move_is_accepted(playbook):
    book = content.playbook(playbook)
    taken = "; ".join(f"ability! {each.id}" for each in book.ability if each.name != book.fixed)
    script = f"playbook {playbook} skill; {taken}; card Angel; card Scout; baggage Debt"
    session, rng = mara(f"{script}; staple Salve; set Mara.level 4; xp 3"), Random(2)
    for listed in session.main_moves():
        completed(session, listed, rng)
    for _ in range(2):  # the second time, with answers given and marks made
        for entry in [each.id for each in entries(session.table.players[0]) if each.noun != "pick"]:
            moves = [completed(session, m, rng) for m in session.moves_on(f"p1.sheet.{entry}")]
            if entry[0] == "a" and moves and moves[0].action.verb != "drop":
                assert session.do(moves[0]).said


@pytest.mark.parametrize("playbook", PLAYBOOKS)
@pytest.mark.parametrize("first", [0, 4])
def test_the_guides_moves_finish_a_sheet_whichever_abilities_are_taken(playbook, first):
    session, rng = mara(f"playbook {playbook} skill"), Random(first)
    for _ in range(40):
        character = session.table.players[0]
        if not (waiting := gaps(character)):
            assert "p1.sheet.needs" not in session.view().ids()
            return
        offered = session.moves_on("p1.sheet.needs")
        assert len(offered) == len(choices(character, waiting[0]))
        offered = [each for each in offered if each.move.is_finished] or offered
        index = first if waiting[0].step == "ability" else 0
        session.do(completed(session, offered[index % len(offered)], rng))
    pytest.fail(f"Still needs {waiting}")


@pytest.mark.parametrize("seed", range(3))
def test_the_first_listed_move_finishes_a_sheet(seed):
    session, rng = mara(), Random(seed)
    for _ in range(40):
        if not gaps(session.table.players[0]):
            return
        session.do(completed(session, session.moves_on("p1.sheet")[0], rng))
    pytest.fail(session.view().status)


def test_a_seat_cannot_tell_what_anothers_secret_is():
    campaign = campaign_of(ROGUE)
    for seat in ("p1", "judge"):
        Session(campaign, Seat(seat)).do("secret The vault is empty")
    campaign.do("@Teo xp")
    check_secrets(campaign, lambda table, seat, rng: None, Random(0), ["sheet Mara"], tries=10)


def test_a_player_has_no_move_on_anothers_sheet():
    campaign = campaign_of(ROGUE)
    teo, judge = Session(campaign, Seat("p2")), Session(campaign, Seat("judge"))
    things = [each for each in teo.view().ids() if each.startswith("p1.")]
    assert all(judge.moves_on(each) and not teo.moves_on(each) for each in things)
    assert len(things) > 10


def test_only_whoever_rolled_may_reroll():
    campaign = campaign_of(f"{ROGUE}; roll danger 2")
    with pytest.raises(Forbidden, match="Mara's window"):
        Session(campaign, Seat("p2")).do("reroll 12")
    Session(campaign, Seat("p1")).do("reroll 12")
    assert campaign.table.last.tier == "success"


@pytest.mark.parametrize("card", ["Angel", "Scout", "Prince", "Zombie"])
def test_the_judge_cannot_learn_a_dealt_hand_from_the_sideboard(card):
    campaign = campaign_of(f"{ROGUE}; duel filler Rex", dealt=True)
    with pytest.raises(Forbidden, match="Only Mara"):
        Session(campaign, Seat("judge")).do(f"@Mara side {card} Vampyre")


@pytest.mark.parametrize("ending", ["baggage Burnt", "reroll 12", "@Teo roll danger 2"])
def test_a_miss_offers_baggage_and_a_reroll_until_it_is_answered(ending):
    session = mara(f"{ROGUE}; roll danger 2; note Ouch")
    assert [each.label for each in session.moves_on("p1.sheet")[:2]] == ["Take baggage", "Reroll"]
    session.campaign.do(ending)
    assert "Reroll" not in [each.label for each in session.main_moves()]


@pytest.mark.parametrize("ending", ["baggage Burnt", "roll danger 12", "battled won"])
def test_a_miss_still_offers_baggage_after_someone_else_rolls(ending):
    session = mara(f"{ROGUE}; roll danger 2; @Teo roll danger 2; @Teo roll danger 12")
    assert session.moves_on("p1.sheet")[0].label == "Take baggage"
    assert "Reroll" not in [each.label for each in session.moves_on("p1.sheet")]
    session.campaign.do(f"@Mara {ending}")
    assert session.moves_on("p1.sheet")[0].label != "Take baggage"


def test_a_rolls_form_offers_the_abilities_that_touch_that_move():
    session = mara("playbook prodigy skill; ability Arrogant Advantage; baggage Debt")
    convey = find(session, "Convey Your Ideals")
    assert [each.label for each in fields(session, convey)["with_"].choices] == [
        "Arrogant Advantage"
    ]
    assert "with_" not in fields(session, find(session, "Brandish Your Skills"))
    submit(session, convey, total="7", with_='"Arrogant Advantage"', baggage="Debt")
    assert session.table.last.total == 7 + 3 - 1


def test_a_threat_is_asked_for_only_with_serious_baggages_first_benefit():
    session = mara(ROGUE)
    debt, grief = (find(session, "Overcome it", f"p1.sheet.b{n}") for n in (1, 2))
    assert "threat" in fields(session, grief, benefit="1")
    assert "threat" not in fields(session, grief, benefit="2") | fields(session, debt, benefit="1")


def test_the_forge_asks_only_what_applies():
    session = mara(ROGUE)
    forge = find(session, "Forge a card")
    assert fields(session, forge)["strength"].answer == "normal"
    asked = fields(session, forge, type_="invocation")
    assert not asked.keys() & {"strength", "lender", "uncosted", "replaces", "for_", "from_"}


def test_a_card_is_reworked_from_its_own_values_and_any_can_be_taken_off():
    session = mara("forge Owl item weak consistent powerful=2 does=draw 1,blocker look=Grey")
    move = find(session, "Rework in the forge", "p1.sheet.c1")
    (before,) = session.table.players[0].cards
    submit(session, move)
    assert session.table.players[0].cards == [before]
    move = find(session, "Rework in the forge", "p1.sheet.c1")
    submit(session, move, consistent="no", look="", does="draw 2")
    (card,) = session.table.players[0].cards
    assert (card.consistent, card.appearance, card.powerful) == (False, "", 2)
    assert card.effects == ["draw 2"]


def test_a_new_name_is_never_read_as_part_of_the_old_one():
    session = mara("carry Key; carry Key Ring")
    submit(session, find(session, "Edit", "p1.sheet.i1"), text="Ring")
    assert session.table.players[0].inventory == ["Ring", "Key Ring"]
