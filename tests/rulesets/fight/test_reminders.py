"""Text that is left to the players is shown when it matters."""

import pytest

from rulesets.core.table.seats import Seat
from saves.session import Session
from tests.support.fight import Bout
from tests.support.games import saved
from tests.support.processes import tableside


def with_event(text, player="Ann"):
    return Bout(f'card event Wine text="{text}"; @{player} play Wine')


@pytest.mark.parametrize(
    "text",
    [
        "All attacks deal +1 damage. Discard this after 3 turns.",
        "Lasts three turns.",
        "For the next 3 rounds, nobody may shout.",
        "When anyone shouts, draw a card. Lasts for 3 of your turns.",
    ],
)
def test_an_events_turns_are_counted_and_told_from_the_first_on_which_it_could_end(text):
    bout = with_event(text)
    assert "Wine" not in bout.do("end").said + bout.do("end").said
    assert "in play for 3 turns (2 of Ann's). Wine, to record by hand" in bout.do("end").said
    assert "in play for 4 turns (2 of Ann's)" in bout.do("end").said
    assert "Wine" not in bout.do("@Ann dismiss Wine; end").said


def test_an_event_played_out_of_turn_counts_its_owners_turns():
    assert "3 turns (1 of Bo's)" in with_event("Lasts 3 turns.", "Bo").do("end; end; end").said


def test_the_length_of_a_triggered_effect_is_not_the_events():
    bout = with_event("Whenever your opponent steps away, they limp for 1 turn.")
    assert "Wine" not in bout.do("end").said


def test_the_counted_example_ends_by_itself_with_its_owners_third_turn():
    bout = with_event(
        "At the end of each of your turns, put a counter on this. "
        "When this has 3 counters, discard it."
    )
    assert bout.do("end; end; end; end").events("Ann") == {"Wine": 2}
    assert bout.do("end").events("Ann") == {}


def test_an_events_reminder_about_damage_is_shown_with_each_hit():
    text = "Ranged attacks deal half damage."
    assert f"to record by hand: “{text}”" in with_event(text).do("end").hit(6).said
    assert "Wine" not in with_event("Nobody may shout.").hit(6).said


def test_a_seat_sees_which_turn_an_event_is_in():
    campaign = saved("fight", 'card event Wine text="Lasts 3 turns."; play Wine; end; end')
    glance = Session(campaign, Seat("p2")).view().sections[0]
    assert glance.facts[-1].value == "Wine (turn 3)"


def test_import_and_check_name_the_cards_with_reminders(tmp_path):
    sheet = tmp_path / "Mine.csv"
    sheet.write_text(
        "Name,Copies,Kind,Concentration,Time,Text\n"
        "Jab,3,attack,1,2,Range 1.\nSweep,3,attack,2,3,Knockdown.\n"
    )
    campaign = saved("fight", "starter Patient Ox")
    named = "With reminders, to record by hand: Sweep."
    session = Session(campaign)
    assert named in tableside("import", sheet, "--into", campaign.name).stdout
    session.refresh()
    assert named in session.do("check Mine").said
    assert "reminders" not in session.do("check Patient Ox").text
