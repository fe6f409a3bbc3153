"""What each seat may do and see, in any game."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rulesets.core.actions.moves import Move
from rulesets.core.common.actions import note, set_
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.game.catalog import game_keys
from rulesets.witches_revel.actions import stitch, strike
from saves.campaign import Campaign
from saves.errors import Overtaken
from saves.meaning import need_same_things
from saves.session import Session
from tests.support.games import lines_of, saved
from tests.support.processes import run


def seated(campaign, *names):
    return [Session.of(campaign, name) for name in names]


def play(session, script):
    for line in lines_of(script):
        session.do(line)


@pytest.mark.parametrize(
    "line",
    [
        *("@Ann concede", "@Ann strike! 2 4", "@Ann note hello", "@Ann strike nonsense"),
        *("set Ann.lives 1", "set round 3", "rule tiebreak raw", "rewind 0"),
        *("undo", "amend 1 strike 1 1", "omit 1", "insert 1 @Ann gain passion", "reopen"),
        "rematch!",
    ],
)
def test_a_player_acts_only_for_itself(line):
    ann, bo = seated(saved(), "Ann", "Bo")
    ann.do("strike 1 4")
    with pytest.raises(Invalid, match=r"window"):
        bo.do(line)
    assert next(ann.log()).line == "strike 1 4"


def test_what_a_seat_may_not_do_is_not_completed_or_listed():
    shared, bo = seated(saved(script="strike 1 4"), None, "Bo")
    for start in ("rew", "rule ", "set Ann.", "@Ann strike "):
        assert shared.complete(start).choices
        assert not bo.complete(start).choices
    assert bo.preview("@Ann concede").is_refused
    assert {each.move.actor for each in bo.moves()} == {"", "p2"}
    assert "Undo" not in [each.label for each in bo.moves()]


def test_listed_moves_that_are_kept_reach_no_other_seat_or_table():
    def listed(session):
        return [(each.label, repr(each.move)) for each in session.main_moves()]

    campaign = saved("tarrasque", dealt=True)
    names = (None, "Ann", "Bo", campaign.game.referee)
    sessions = seated(campaign, *names)
    earlier = [each.at() for each in sessions]
    at_first = list(map(listed, sessions))
    for line in ("@Ann draw 2", "away Bo", "undo"):
        campaign.do(line)
        alone = [listed(Session.of(Campaign(campaign.folder), name)) for name in names]
        assert list(map(listed, sessions)) == alone != at_first
        assert list(map(listed, earlier)) == at_first


def test_a_player_corrects_its_own_steps_under_later_ones():
    ann, bo = seated(saved(), "Ann", "Bo")
    ann.do("strike 1 4")
    play(bo, "strike 2 2; set Bo.passion 2; undo; redo")
    play(ann, "amend 1 strike 1 5; insert 1 gain passion; undo")
    assert [witch.power for witch in ann.table.players] == [5, 2]
    with pytest.raises(Forbidden, match="leave out steps"):
        ann.do("omit! 1")


def test_a_step_typed_for_a_player_is_theirs_only_if_they_could_have_made_it():
    shared, ann = seated(saved(), None, "Ann")
    shared.do("gain passion")
    ann.do("undo")
    for line in ("set Bo.lives 1", "rule tiebreak raw", "note the table's"):
        shared.do(line)
        with pytest.raises(Forbidden, match="not yours"):
            ann.do("undo")


def test_a_player_cannot_redo_what_was_undone_elsewhere():
    shared, ann = seated(saved(), None, "Ann")
    ann.do("strike 1 4")
    shared.do("undo")
    with pytest.raises(Forbidden):
        ann.do("redo")


@pytest.mark.parametrize("game", ["divergence", "tarrasque", "perfect-draw"])
def test_the_referee_acts_for_anyone_and_a_player_only_leaves_by_itself(game):
    campaign = saved(game)
    referee, ann = seated(campaign, campaign.game.referee, "Ann")
    for line in ("remove Bo", "away Bo", "select Bo", "join Cy"):
        with pytest.raises(Forbidden):
            ann.do(line)
    play(ann, "away; back")
    play(referee, "@Bo rename Bea; undo; remove Bo; rewind 1")
    assert [(each.name, each.away) for each in ann.table.players] == [("Ann", True), ("Bo", False)]


def test_a_seat_does_not_pass_to_whoever_joins_next():
    campaign = saved("tarrasque", "join Dee", dealt=True)
    shared, dee = seated(campaign, None, "Dee")
    play(shared, "undo; join Ed; @Ed secret mine")
    assert campaign.table.players[-1].id == dee.taken_seat.id
    assert dee.view() == shared.view()
    assert dee.moves() == []
    for line in ("note hello", "undo", "hand", "@Ed hand"):
        with pytest.raises(Forbidden):
            dee.do(line)
    play(shared, "undo; undo; join Dee; @Dee rename Deirdre")
    assert dee.do("note back").by == "p3"


def test_an_undone_secret_is_not_found_by_whoever_gets_its_seat_next():
    campaign = saved("tarrasque", "join Dee")
    Session.of(campaign, "Dee").do("secret the butler")
    play(Session(campaign), "undo; undo; join Ed")
    found = run("log", campaign.name, "--as", "Ed", "--search", "butler")
    assert found.stdout == "No step mentions that.\n"


@pytest.mark.parametrize("correction", ["insert 0", "amend 1"])
def test_a_refused_correction_tells_a_player_nothing_of_hidden_cards(correction):
    campaign = saved("tarrasque", dealt=True)
    ann = Session.of(campaign, "Ann")
    ann.do("note a")
    table = campaign.table
    for card in (table.deck.cards[0], table.players[1].hand.cards[0]):
        with pytest.raises(Forbidden, match="would show hidden cards"):
            ann.do(f"{correction} draw {table.deck.size}; hold {card}; tally")
    assert "inserted" in Session(campaign).do("insert 0 @Ann draw 2").text


@pytest.mark.parametrize("game", game_keys())
def test_a_secret_is_only_in_its_authors_view(game, tmp_path):
    campaign = saved(game)
    for author in ["Ann", *filter(None, [campaign.game.referee])]:
        run("do", campaign.name, "--as", author, "secret a first draft", "secret the butler")
        run("do", campaign.name, "--as", author, "edit-secret 2 the gardener", "delete-secret 1")
        own = run("show", campaign.name, "--as", author).stdout
        assert (own.count("the gardener"), "first draft" in own) == (1, False)
    for who in ([], ["--as", "Bo"]):
        commands = [["show"], ["show", "--json"], ["log"], ["log", "--search", "gardener"]]
        commands += [["do", "secrets"], ["do", "edit-secret 1 x"], ["do", "delete-secret 1"]]
        for verb, *rest in commands:
            assert "gardener" not in run(verb, campaign.name, *rest, *who).output
    for name in ("journal.md", "page.html"):
        run("export", campaign.name, tmp_path / name)
        assert "gardener" not in (tmp_path / name).read_text("utf-8")
    assert {each.text for each in Campaign(campaign.folder).table.secrets} == {"the gardener"}


def test_the_shared_window_must_say_whose_secret_it_is():
    shared, ann = seated(saved(), None, "Ann")
    with pytest.raises(Invalid, match="one seat"):
        shared.do("secret Ann is bluffing")
    shared.do("@Ann secret mine")
    assert ann.do("secrets").text == "1. mine"


def test_a_secret_keeps_its_author_when_it_is_played_again():
    shared, gm = seated(saved("divergence", "note a"), None, "gm")
    gm.do("secret the butler")
    shared.do("amend 1 note b")
    assert gm.do("secrets").value == 1
    assert shared.holds_secret("amend 1 note a; @Ann secret x")


def test_a_move_is_recorded_as_the_line_that_means_it():
    session = Session(saved())
    session.do(Move(strike, lane=1, power=4, name='3 "Fates", from=2'))
    session.do(Move(note, text="pass; undo").by("p1"))
    session.do(Move(stitch, lane=2, kind="shield", value=1, from_=1).by("p1").forced())
    session.do(Move(set_, path="p2.lives", value=1))
    ann, bo = session.table.players
    assert (ann.spot(2).names, bo.lives) == (['3 "Fates", from=2'], 1)
    before = session.campaign.tree
    session.do("insert 0 note first")
    assert session.campaign.tree == before


def test_a_form_asks_for_what_an_earlier_answer_allows():
    session = Session(saved())
    assert [field.name for field in session.form(Move(set_)).fields] == ["path"]
    _, value = session.form(Move(set_).answered({"path": "round"})).fields
    assert (value.type, value.least, value.most) == ("number", 1, 9_999)
    _, value = session.form(Move(set_).answered({"path": "turn"})).fields
    assert [choice.label for choice in value.choices] == ["Ann", "Bo"]


@pytest.mark.parametrize("share_a_campaign", [True, False])
def test_threads_lose_no_step_and_every_session_hears_of_each(share_a_campaign):
    campaign, heard = saved(), []
    watcher = Session(campaign)
    stop = watcher.subscribe(lambda: heard.append(watcher.version))

    def gain(name):
        session = Session.of(campaign if share_a_campaign else Campaign(campaign.folder), name)
        for _ in range(40):
            session.do("gain passion")
            assert session.moves()
            assert next(session.log()).number

    with ThreadPoolExecutor() as pool:
        list(pool.map(gain, ["Ann", "Bo", "Ann", "Bo"]))
    watcher.refresh()
    assert [witch.passion for witch in watcher.table.players] == [80, 80]
    assert len(heard) == (160 if share_a_campaign else 1)
    stop()
    watcher.do("pass")
    assert heard[-1] != watcher.version


@pytest.mark.parametrize("answer", ["four", "4 5"])
def test_what_is_entered_for_a_number_never_joins_the_name_after_it(answer):
    session = Session(saved())
    move = Move(strike, lane=1).answered({"power": answer, "name": "Ash"})
    with pytest.raises(Invalid, match="number"):
        session.do(move)


def test_an_answer_is_never_read_as_the_one_left_out_before_it():
    session = Session(saved("perfect-draw", players="Kit"))
    move = Move(set_).answered({"value": "Kit.xp 2"})
    with pytest.raises(Invalid, match="What is still needed"):
        session.do(move)


def test_a_late_move_that_follows_a_new_rule_is_still_checked_for_what_it_affects():
    campaign = saved("fight", "event Wine; event Storm")
    was, would = (
        (campaign.tree, Session(campaign).dry_run(f"dismiss {name}")) for name in ("Wine", "Storm")
    )
    was[1].chance = would[1].chance = ["chose by-text"]
    with pytest.raises(Overtaken, match="affect something else"):
        need_same_things(was, would)
