"""The Judge's prep: who sees it, and how it travels."""

from random import Random

import pytest

from rulesets.core.errors import Forbidden, Refusal
from rulesets.core.game.perform import perform
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards.records import Card, Keyword
from rulesets.perfect_draw.state.prep import Opponent, Writing
from saves.journal import as_markdown
from saves.session import Session
from tests.support.duels import sheet
from tests.support.games import lines_of, saved
from tests.support.listed_moves import completed
from tests.support.seats import check_secrets
from tui.exports import export

PREP = """
    opponent Vane; describe Vane Silver gloves; opponent-notes Vane Fears moths
    opponent-life Vane 6; opponent-keyword Vane Levy text="When this attacks, gain X life."
    forge-for Vane Auditor warrior normal text="Levy 2" ace; opponent-card Vane Trebuchet
    opponent Quill; scene The vault text=Sealed cards hum; secret The mark is forged
    note Bring snacks
"""
HIDDEN = ["Silver", "moths", "Levy", "Auditor", "Trebuchet", "Quill", "vault", "forged", "snacks"]


def judge_of(script="", name="Friday", **setup):
    judge = Session(saved("perfect-draw", sheet(), "Mara,Teo", name, **setup), Seat("judge"))
    for line in lines_of(f"{PREP}; {script}"):
        judge.do(line)
    return judge


def at(judge, seat=""):
    return Session(judge.campaign, Seat(seat))


def all_that_is_read(session):
    log = (f"{step.line} {step.text}" for step in session.log())
    return " ".join([view_as_text(session.view()), *log, *session.last_time()])


@pytest.mark.parametrize("seat", ["", "p1"])
def test_nobody_else_reads_a_word_of_the_prep_but_they_know_that_there_is_some(seat):
    judge = judge_of("duel filler Vane")
    other = at(judge, seat)
    public = all_that_is_read(other) + as_markdown(judge.campaign)
    assert [word for word in HIDDEN if word in public] == []
    assert all(word in view_as_text(judge.view()) for word in HIDDEN)
    assert "has hidden prep" in other.do("opponents").text


def with_other_prep(table, seat, rng):
    if not seat.is_referee:
        table.opponents = [o if o.met else Opponent(id=o.id, name="Other") for o in table.opponents]
        for each in table.opponents:
            each.description, each.notes, each.life = "Changed", "", 2
            each.secret_cards = [Card(name="Other", type="invocation", text="Draw 1.")]
            each.secret_keywords = [Keyword("Toll", "Blocker")]
        shown = [each for each in table.writings if each.revealed]
        table.writings = [Writing(id="w9", kind="note", text="Other"), *shown]


GUESSES = """
    describe Vane; describe Quill x; opponent-notes Vane; opponent-life Vane
    forget Vane Levy; reveal w1; rename-opponent Vane Quill
    copy-opponent Vane; opponent-ace Vane Auditor; forge-for Vane Auditor item weak
    forge-for Vane Imp warrior weak text=Levy; opponent-keyword Vane Levy; reveal The vault
    rewrite w1 x; retitle The vault x; scrap w2; conceal w1; duel! filler Vane; duel! filler Quill
    summon Imp weak levy; summon Imp weak text=Levy; summon Auditor; forge Imp item weak does=levy
    cost item weak text=Levy; lookup Levy; opponents; show
"""


@pytest.mark.parametrize(
    "script", ["", "duel finale Vane first=Vane; reveal s1", "duel filler Vane; concede"]
)
def test_no_other_seat_can_tell_one_lot_of_prep_from_another(script):
    check_secrets(judge_of(script).campaign, with_other_prep, Random(0), lines_of(GUESSES), 15)


@pytest.mark.parametrize("script", ["reveal The vault; reveal s1", "duel finale Vane first=Vane"])
def test_every_move_that_the_judge_is_offered_is_accepted(script):
    judge, rng = judge_of(script), Random(1)
    moves = [each for each in judge.moves() if not each.thing.startswith("p")]
    assert len([completed(judge, each, rng) for each in moves]) > 30


def test_a_note_is_private_only_in_the_judges_window_and_only_by_default():
    judge = judge_of("announce We start at eight")
    at(judge).do("note Pizza came")
    assert at(judge).last_time()[-2:] == ["Note: We start at eight", "Note: Pizza came"]


def test_a_private_note_stays_private_when_an_earlier_step_is_amended():
    judge = judge_of()
    at(judge).do("amend 1 @Mara playbook resolved passion")
    assert "snacks" not in all_that_is_read(at(judge))
    assert "snacks" in view_as_text(judge.view())


def test_a_note_that_the_history_holds_as_public_is_played_again_as_public():
    judge = judge_of()
    again = perform(judge.game, judge.campaign.tree, "note Old", seat=judge.seat, recorded=[])
    assert again.said == ["Note: Old"]


def test_scenes_and_secrets_are_revealed_edited_and_hidden_again():
    judge = judge_of("reveal The vault; reveal The mark is forged; rewrite The vault Empty now")
    assert "Empty now" in (shown := view_as_text(at(judge, "p2").view()))
    assert "mark is forged" in shown
    judge.do("conceal The mark is forged")
    assert "forged" not in view_as_text(at(judge, "p2").view())
    assert judge.do("secrets").value == 1


def test_an_opponent_duels_with_its_life_its_cards_and_its_keywords():
    judge = judge_of("duel filler Vane; end; play Auditor; attack Auditor")
    assert (judge.do("get Vane.life").value, judge.do("get Mara.life").value) == (8, 1)
    assert "Levy: When this attacks" in at(judge, "p1").do("read Auditor").text


def test_reworking_a_played_card_is_secret_until_it_is_played_again():
    judge = judge_of(
        "duel filler Vane; end; play Auditor; forge-for Vane Auditor replaces=Auditor look=Horns"
    )
    assert "Horns" in view_as_text(judge.view())
    assert at(judge).table.opponents[-1].cards[0].appearance == ""


def test_an_opponent_has_one_ace_and_its_cards_may_be_over_budget():
    judge = judge_of('forge-for Vane Doom invocation text="Deal 9 damage." ace')
    assert [c.name for c in judge.table.opponents[0].deck if c.ace] == ["Doom"]
    assert "6 EP over" in view_as_text(judge.view())


def test_a_copy_is_unmet_and_apart_and_a_new_name_is_public_only_once_met():
    judge = judge_of("duel filler Vane; end; play Auditor; call-off; copy-opponent Vane")
    copy = judge.table.opponents[-1]
    assert (copy.name, copy.met, copy.cards, len(copy.deck)) == ("Vane (2)", False, [], 2)
    assert "Twin" not in judge.do("rename-opponent Vane (2) Twin").text
    assert judge.do("rename-opponent Vane Boss").text == "Vane is now called Boss."


def test_the_shared_window_cannot_clear_what_it_cannot_see():
    with pytest.raises(Refusal, match="Judge's window"):
        at(judge_of()).do("describe Vane")


def test_an_opponent_moves_to_another_campaign_unmet_and_in_secret(library, tmp_path):
    judge, path = judge_of("duel filler Vane; end; play Auditor; concede"), tmp_path / "vane.toml"
    export(library, judge.campaign, path, "Vane", is_referees=True)
    other = Session(saved("perfect-draw", "", "Kit", "Other"))
    with pytest.raises(Forbidden):
        Session(other.campaign, Seat("p1")).bring_in(path)
    other.bring_in(path)
    (old,), (new,) = judge.table.opponents[-1:], other.table.opponents
    assert (new.secret_cards, new.secret_keywords) == (old.deck, old.all_keywords)
    assert (new.met, new.losses, new.life, new.notes) == (False, 0, 6, "Fears moths")
    assert "Vane" not in all_that_is_read(other)
    path.write_text(path.read_text("utf-8").replace("moths", "bats"), "utf-8")
    judge.bring_in(path, update=True)
    assert [(o.notes, o.losses) for o in judge.table.opponents if o.met] == [("Fears bats", 1)]


def test_an_opponent_is_printed_with_its_cards_and_is_no_character(library, tmp_path):
    campaign, path = judge_of().campaign, tmp_path / "vane.html"
    export(library, campaign, path, "Vane", is_referees=True)
    assert all(word in path.read_text("utf-8") for word in ("Silver gloves", "Auditor", "Levy:"))
    export(library, campaign, path)
    assert "Vane" not in path.read_text("utf-8")
    with pytest.raises(Refusal, match="Choose Mara or Teo"):
        export(library, campaign, path, "Vane")


@pytest.mark.parametrize("was_dealt", [False, True])
def test_the_judge_switches_between_real_and_dealt_cards_only_between_duels(was_dealt):
    switch = f"dealt {'no' if was_dealt else 'yes'}"
    judge = judge_of("duel filler Vane", dealt=was_dealt)
    with pytest.raises(Refusal, match="Finish the duel first"):
        judge.do(switch)
    for line in ("win Mara", switch, "duel! filler Vane"):
        judge.do(line)
    assert judge.campaign.table.dealt is not was_dealt
    assert not list(judge.game.load_errors(judge.campaign.table))
