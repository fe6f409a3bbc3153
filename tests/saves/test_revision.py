"""Amending and rewinding."""

import random
from contextlib import suppress

import pytest

from rulesets.core.errors import Illegal, Invalid, Refusal
from rulesets.core.game.perform import perform
from rulesets.core.table.seats import Seat
from saves.campaign import Campaign
from saves.journal import last_time
from tests.support.games import Tabletop, saved


def lines(campaign):
    return [step.line for step in campaign.story()][-2::-1]


def test_amending_a_step_plays_the_later_ones_again():
    campaign = saved(script="strike 1 4; strike 2 3; score")
    assert campaign.table.players[1].lives == 1
    campaign.do("amend 1 strike 1 2")
    assert [witch.lives for witch in campaign.table.players] == [1, 2]
    assert lines(Campaign(campaign.folder)) == ["strike 1 2", "strike 2 3", "score"]
    assert last_time(campaign.history)[0].startswith("Bo wins round 1")


def test_one_undo_takes_an_amendment_back_and_redo_restores_it():
    campaign = saved(script="strike 1 4; pass; strike 2 1")
    before = campaign.tree
    after = campaign.do("amend 1 strike 3 4").tree
    assert campaign.do("undo").tree == before
    assert lines(campaign)[0] == "strike 1 4"
    assert campaign.do("redo").tree == after


def test_a_later_step_that_no_longer_fits_is_named_and_nothing_changes():
    campaign = saved(script="strike 1 4; pass; strike 2 1")
    version = campaign.version
    with pytest.raises(Illegal, match=r"step 3, “strike 2 1”.*already has a strike in lane 2"):
        campaign.do("amend 1 strike 2 4")
    assert campaign.version == version


def test_an_amendment_never_hands_a_later_step_to_the_other_player():
    campaign = saved(script="strike 1 4; strike 2 3")
    with pytest.raises(Illegal, match=r"step 2.*It is Ann's turn"):
        campaign.do("amend 1 gain passion")


def test_later_steps_keep_what_chance_gave_them():
    for seed in range(8):
        campaign = saved(script="note a; concede; rematch", name=f"seed {seed}", seed=seed)
        starter = campaign.table.turn
        campaign.do("amend 1 rematch!")  # which draws on the seed once more
        assert campaign.table.turn == starter


DUEL = """
    playbook resolved skill; staple Summon Knight; staple Fireball
    card Leviathan ace; card Prince; card Angel; card Zombie; duel finale Rival
    play Fireball; end; summon Imp weak; summon Oger normal; end; play Leviathan
    attack Leviathan b
"""


def test_an_amendment_never_turns_a_later_step_on_another_card():
    campaign = saved("perfect-draw", DUEL, players="Mara")
    with pytest.raises(Illegal, match=r"step 15.*b meant Oger, and would mean Imp"):
        campaign.do("amend 9 play Summon Knight")


def test_a_misspelt_name_can_be_amended_and_what_changed_is_told():
    said = saved("perfect-draw", DUEL, players="Mara").do("amend 12 summon Ogre normal").said
    assert said[-1].startswith("Step 15 is now:")
    assert "Ogre" in said[-1]


def test_a_hand_edit_is_carried_through_an_amendment():
    campaign = saved(script="strike 1 4")
    campaign.alter(lambda table, play: setattr(table.players[0], "passion", 7))
    campaign.do("amend 1 strike 1 5")
    assert (campaign.table.players[0].passion, campaign.table.players[0].power) == (7, 5)
    with pytest.raises(Invalid, match="not a typed line"):
        campaign.do("amend 2 pass")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("amend 9 pass", "the log ends at 1"),
        ("amend 0 pass", "not a typed line"),
        ("amend 1 undo", "not a step"),
        ("amend 1 get turn", "not a step"),
        ("amend 1 strike 9 1", "Step 1 cannot be that: The lane"),
        ("rewind 1", "stands already"),
        ("rewind nowhere", "no bookmark"),
    ],
)
def test_a_senseless_revision_is_refused(line, message):
    with pytest.raises(Invalid, match=message):
        saved(script="strike 1 4").do(line)


def test_rewinding_to_a_bookmark_can_itself_be_undone():
    campaign = saved(script="strike 1 4; bookmark Before the Störm; strike 2 3; score")
    latest = campaign.tree
    campaign.do("rewind before the storm")
    assert campaign.tree == Tabletop("witches-revel", "strike 1 4").last.tree
    campaign.do("pass")
    assert [step.number for step in campaign.story()] == [3, 2, 1, 0]
    campaign.do("undo")
    assert campaign.do("undo").tree == latest


@pytest.mark.parametrize("seed", range(5))
def test_the_log_always_tells_how_the_table_came_to_be(seed):
    campaign, rng = saved(), random.Random(seed)
    opening = campaign.tree
    for turn in range(150):
        strike = f"strike {rng.randint(1, 4)} {rng.randint(1, 5)}"
        move = rng.choice([strike, "pass", f"note {turn}"])
        step = rng.randint(0, next(campaign.story()).number)
        revisions = ["undo", "redo", f"rewind {step}", f"amend {step} {move}"]
        revisions += [
            f"insert {step} {move}; pass",
            f"omit! {step}",
            f"amend! {step}-{step + 1} pass",
        ]
        with suppress(Refusal):
            campaign.do(rng.choice([move] * 6 + revisions))
        tree = opening
        for line in lines(campaign):
            tree = perform(campaign.game, tree, line).tree
        assert tree == campaign.tree
        skimmed = [each for each in campaign.history.story(skim=True) if each.highlights]
        assert skimmed == [each for each in campaign.story() if each.highlights]


@pytest.mark.parametrize(
    ("script", "amendment"),
    [
        ("join Cy", "note nobody came"),
        ("join Cy; @Ann join Di", "note nobody came"),
        ("note a; join Cy", "join Di"),
    ],
)
def test_an_arrival_more_or_less_never_hands_a_step_to_someone_else(script, amendment):
    campaign = saved("divergence", script, players="Ann")
    campaign.do("gain 2", actor="p2")
    with pytest.raises(Illegal, match=r"“gain 2”.*from Cy's seat"):
        campaign.do(f"amend 1 {amendment}")


def test_a_misspelt_name_is_amended_and_keeps_its_steps():
    campaign = saved("divergence", "join Sy", players="Ann")
    campaign.do("gain 2", actor="p2")
    campaign.do("amend 1 join Cy")
    assert next(campaign.story()).text.startswith("Cy gains 2")


def test_an_amendment_cannot_look_at_a_hand_that_its_window_may_not():
    campaign = saved("tarrasque", dealt=True)
    campaign.do("note a", seat=Seat("p1"))
    with pytest.raises(Invalid, match="Bo's window"):
        campaign.do("amend 1 @Bo hold", seat=Seat("p1"))


def test_an_amendment_that_breaks_a_rule_says_how_to_force_it():
    campaign = saved(script="strike 1 4")
    with pytest.raises(Invalid, match="put ! after its own verb"):
        campaign.do("amend 1 @Bo strike 1 4")
    assert campaign.do("amend 1 @Bo strike! 1 4").table.players[1].power == 4


def test_a_hand_edit_that_an_amendment_makes_impossible_is_named():
    campaign = saved("divergence", "note a", players="Ann,Bo")
    campaign.alter(lambda table, play: setattr(table.players[1], "id", "p3"))
    campaign.do("note later")
    with pytest.raises(Illegal, match=r"step 2.*an id of its own"):
        campaign.do("amend 1 join Cy")


PASSED_OUT = "strike 1 4; strike 1 3; strike 2 4; strike 2 3; pass; pass; pass"


def test_an_amendment_never_moves_a_step_into_another_round():
    campaign = saved(script=f"{PASSED_OUT}; strike 3 3")
    with pytest.raises(Illegal, match=r"step 8.* played in round 2, and would fall in round 1"):
        campaign.do("amend 2 strike 1 5")
    assert campaign.table.round == 2


def test_an_amendment_names_a_result_that_it_takes_away():
    campaign = saved(script=f"{PASSED_OUT}; note tea")
    assert "No longer: Ann wins round 1" in campaign.do("amend 2 strike 1 5").text


def test_striking_out_the_step_that_ended_a_round_joins_the_two():
    campaign = saved(script="strike 1 4; score; strike 2 3")
    campaign.do("amend 2 note not scored after all")
    assert (campaign.table.round, [each.power for each in campaign.table.players]) == (1, [4, 3])


def test_the_best_play_stays_the_one_that_was_made_when_a_stat_is_amended():
    campaign = saved("divergence", "stats 4 4 5 4; draw vigour 5h jk best", players="Ann")
    campaign.do("amend 1 stats 4 4 4 4")
    assert (campaign.table.last.cards, campaign.table.last.success) == (["5h"], False)


def test_a_misread_card_that_was_the_best_play_is_chosen_afresh():
    campaign = saved("divergence", "stats 4 4 5 4; draw vigour 5h 9c best", players="Ann")
    campaign.do("amend 2 draw vigour 3h 9c best")
    assert campaign.table.last.cards == ["3h"]


def test_reopening_a_turn_gives_its_effects_to_the_witch_who_played_the_card():
    campaign = saved(script="strike 1 3; strike 1 4; stitch 1 strike 1; reopen; boost 1 2; end")
    assert [each.power for each in campaign.table.players] == [3 + 1 + 2, 4]
    assert (campaign.table.turn, Campaign(campaign.folder).tree) == ("p2", campaign.tree)


def test_reopening_a_turn_saves_its_grace():
    campaign = saved(script="gain grace; strike 1 2; pass; strike 2 2; reopen; gain grace; end")
    assert campaign.table.players[0].grace == 2


def test_reopening_the_last_turn_puts_off_the_score():
    opening = "set Bo.lives 0; strike 1 5; strike 1 3; set Ann.stamina 0; set Bo.stamina 1; pass"
    campaign = saved(script=f"{opening}; stitch 1 strike 1")
    assert campaign.table.winner == "p1"
    assert "No longer: Ann wins" in campaign.do("reopen").text
    for line in ("boost 1 2", "end"):
        campaign.do(line)
    ann, _ = campaign.table.players
    assert (campaign.table.over, ann.wins, ann.lives) == (False, 0, 1)


def test_one_undo_takes_back_a_reopening():
    campaign = saved(script="strike 1 3")
    before = campaign.tree
    for line in ("reopen", "undo"):
        campaign.do(line)
    assert (campaign.tree, next(campaign.story()).line) == (before, "strike 1 3")


@pytest.mark.parametrize("script", ["", "pass", "strike 1 3; note strike", "strike 1 3; reopen"])
def test_only_a_card_just_played_can_be_reopened(script):
    with pytest.raises(Invalid, match=r"straight after|open already"):
        saved(script=script).do("reopen")


def test_an_amendment_tells_a_reversed_result_before_any_lesser_change():
    exchanges = ("2h", "9c"), ("2d", "9d"), ("5s", "4c"), ("7s", "6c"), ("8s", "jc")
    script = "; ".join(f"flip {theirs}; @Ann play {ours}" for theirs, ours in exchanges)
    campaign = saved("tarrasque", f"encounter 1; {script}")
    assert "The party loses" in campaign.do("amend 3 @Ann play 3c").text
