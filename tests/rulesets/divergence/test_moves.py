"""Seats, the list of moves, and their forms."""

from random import Random

import pytest

from rulesets.core.actions.moves import Move
from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.divergence import actions, sheet
from saves.session import Session
from tests.support.games import Tabletop, saved
from tests.support.listed_moves import completed
from tests.support.seats import check_secrets, play_listed

SHEETS = """
stats 3 5 4 4; skill Lore 3; armour 2; arcanum dark Gloom text=The lamps go out.; jot Owes a favour
build jd qh js ks jc for 9c 9d 9h 9s 8c; trump jd Fetch two.; care wits 3 arcana=dark
@Bo stats 4 2 6 3; @Bo swap qd 9d
weapon Sabre 2; keep Nimble; foe Ghoul 6 4 3; foe Ghoul; ready Lich 20 7 4
"""
ANN, BO, GM = Seat("p1"), Seat("p2"), Seat("gm")


def party(script="", **setup):
    return saved("divergence", f"{SHEETS}; {script}", **setup)


def labels(listed):
    return [each.label for each in listed if not each.is_rare]


def fields(session, move):
    return {each.label: each for each in session.form(move).fields}


@pytest.mark.parametrize("own_seats", [False, True])
@pytest.mark.parametrize("dealt", [False, True])
def test_every_listed_move_is_accepted_and_play_from_the_list_goes_on(dealt, own_seats):
    campaign = party(dealt=dealt)
    play_listed(campaign, Random(2), 70, own_seats, check_all=0.05)
    assert any("a success" in step.text for step in campaign.story())


def test_an_empty_party_can_be_started_from_the_list():
    campaign = saved("divergence", players="")
    assert play_listed(campaign, Random(0), 10, own_seats=True)[0].startswith("join")


@pytest.mark.parametrize(
    "script",
    [
        "gain; damage 5 2 2h 10c; draw wits jk js 4c; move 3d saved",
        "move 7c saved; draw wits js ks qh jd jc 2c; play jd qh ks",
        "move ac 2c 3c 4c 5c 6c 7c ad 2d 3d 4d 5d 6d 7d ah 2h saved; protect; away Bo",
        "combat on; attack Ghoul Ann; draw wits jk at=Ghoul 2 best; set Ghoul 2.health 0",
    ],
    ids=["a Draw", "three Trumps", "a full hand", "a fight"],
)
def test_every_move_on_a_thing_is_accepted(script):
    campaign = party(script)
    for session in (Session(campaign, ANN), Session(campaign, GM)):
        for listed in session.moves():
            completed(session, listed, Random(0))


@pytest.mark.parametrize("script", ["", "damage 5 3; draw wits Lore", "look 3"])
def test_no_seat_can_tell_the_order_of_a_deck(script):
    def reorder(table, seat, rng):
        table.seed += 1
        for character in table.players:
            rng.shuffle(character.deck)

    campaign = party(f"@Bo secret I am the spy; gain; {script}", dealt=True)
    lines = ["draw wits 3 best", "damage 5 4", "fetch! 2c", "move 2c hand", "odds wits 2", "show"]
    lines += ["look 2", "discard 2", "suffer Ghoul", "risk Ghoul"]
    check_secrets(campaign, reorder, Random(0), lines, tries=12)


def test_an_undone_shuffle_says_nothing_of_anothers_deck():
    def order_after(name):
        table = Tabletop("divergence", f"@{name} reshuffle", dealt=True).table
        return next(each.deck for each in table.players if each.name == name)

    assert order_after("Ann") == order_after("Ann") != order_after("Bo")


@pytest.mark.parametrize("line", ["draw wits 3", "damage 5 2", "suffer Ghoul", "look", "discard"])
def test_only_the_gm_takes_back_cards_that_were_dealt(line):
    campaign = party(dealt=True)
    Session(campaign, ANN).do(line)
    with pytest.raises(Forbidden, match="showed hidden cards"):
        Session(campaign, ANN).do("undo")
    Session(campaign, GM).do("undo")
    assert len(campaign.table.players[0].deck) == 42


@pytest.mark.parametrize(
    ("line", "owner"),
    [
        *((line, "the GM") for line in ("combat", "set combat yes", "refresh party", "select Bo")),
        *((line, "Ann") for line in ("@Ann damage 5 1 2h", "@Ann gain", "set Ann.skill.Lore 1")),
        ("away Ann", "Ann"),
    ],
)
def test_a_player_acts_only_for_themselves_and_the_gm_for_anyone(line, owner):
    campaign = party("protect")
    with pytest.raises(Forbidden, match=f"{owner}'s window"):
        Session(campaign, BO).do(line)
    assert Session(campaign, GM).do(line).said


def test_a_player_is_shown_their_own_moves_while_another_draws():
    campaign = party("gain; draw vigour 6c 7d 8s")
    ann, bo = Session(campaign, ANN), Session(campaign, BO)
    first, *_, redraw, fold = labels(ann.main_moves())
    assert [first, redraw, fold] == ["Play 6♣ 7♦ 8♠", "Redraw", "Fold"]
    assert (labels(bo.main_moves())[0], bo.view().status) == (
        "Attack Ghoul",
        "You are ready to Draw.",
    )
    assert bo.moves_on("p1.card.6c") == []


def test_each_ranked_play_is_a_thing():
    session = Session(party("draw vigour 2c 4h"), ANN)
    plays = next(each for each in session.view().sections if "best first" in each.title)
    (second,) = session.moves_on(plays.ids[1])
    assert session.do(second.move).table.last.cards == ["2c"]


def test_a_redraws_form_asks_only_for_cards():
    session = Session(party("gain; draw wits 10c 7d"))
    assert list(fields(session, Move(actions.redraw))) == ["Cards to discard", "Cards drawn"]
    form = session.form(Move(actions.redraw).answered({"cards": "10♣", "new": "A♠"}))
    assert session.do(form.move).table.players[0].hand == ["7d", "as"]


def test_a_sheets_forms_open_on_what_it_says():
    session = Session(party())
    assert [each.answer for each in fields(session, Move(sheet.stats)).values()] == [*"3544"]
    for thing, text in (("p1.trump.jd", "Fetch two."), ("p1.arcanum.1", "The lamps go out.")):
        assert fields(session, session.moves_on(thing)[0].move)["What it does"].answer == text


def counts(character):
    return {
        "stats": [character.spirit, character.finesse, character.vigour, character.wits],
        "skill": {each.name: each.cards for each in character.skills},
        "armour": character.protection,
        "arcanum": character.arcana[0].level,
        "care": [each.weight for each in character.aims],
        "draw": character.draw and character.draw.arcanum.level,
    }


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("skill Lore +1", {"Lore": 4}),
        ("skill lore + 2", {"Lore": 5}),
        ("skill Lore −1", {"Lore": 2}),
        ("skill Lore 1", {"Lore": 1}),
        ("skill Rock climbing +2", {"Lore": 3, "Rock climbing": 2}),
        ("stats +1 -1 +0 2", [4, 4, 4, 2]),
        ("armour +1", 3),
        ("arcanum dark Gloom level=+1", 2),
        ("care wits 3 weight=+1 arcana=dark", [2]),
        ("care wits 3 weight=-1 arcana=dark", []),
        ("draw wits 2c level=+1 arcana=Gloom", 2),
    ],
)
def test_a_sign_adds_to_a_count(line, expected):
    table = Tabletop("divergence", f"{SHEETS}; {line}").table
    assert counts(table.players[0])[line.split()[0]] == expected


def test_a_sum_out_of_range_is_refused():
    Tabletop("divergence", SHEETS).invalid("skill Lore -3", "from 1 to 12, and 3 - 3 makes 0")
