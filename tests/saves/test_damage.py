"""Torn writes, hand edits and broken files."""

import pytest

from saves import spare
from saves.campaign import Campaign
from saves.errors import Damaged, SaveError
from saves.repair import repair
from saves.toml_files import NewerFormat
from tests.support.games import saved


@pytest.fixture
def campaign():
    return saved(script="strike 1 4 Zoë's Lash; gain passion 12")


def state_of(campaign):
    return campaign.folder / "state.toml"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8", newline="\n")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.toml")}


@pytest.mark.parametrize("state", ["as it was", "empty", "zeroed", "missing"])
def test_a_history_cut_at_any_byte_of_its_last_record_opens_at_the_step_before(campaign, state):
    before, kept = campaign.tree, campaign.history.end
    old_state = {"as it was": state_of(campaign).read_bytes(), "empty": b"", "zeroed": bytes(512)}
    campaign.do("strike 2 125 Épée")
    whole = campaign.history.path.read_bytes()
    for length in range(kept, len(whole)):
        campaign.history.path.write_bytes(whole[:length])
        state_of(campaign).unlink()
        if state != "missing":
            state_of(campaign).write_bytes(old_state[state])
        resumed = Campaign(campaign.folder)
        assert resumed.tree == before, length
        if length % 25 == 0:
            resumed.do("strike 3 1")
            assert Campaign(campaign.folder).table.players[1].power == 1


def test_a_torn_record_is_set_aside_and_not_deleted(campaign):
    with campaign.history.path.open("ab") as file:
        file.write(b"\n[[step]]\nnumber = 3\nline = ")
    Campaign(campaign.folder).do("pass")
    assert (campaign.folder / "history-torn.txt").read_bytes().endswith(b"line = ")


def test_a_stale_state_file_is_brought_up_to_date(campaign):
    stale = state_of(campaign).read_bytes()
    campaign.do("strike 2 7")
    state_of(campaign).write_bytes(stale)
    assert Campaign(campaign.folder).tree == campaign.tree
    assert state_of(campaign).read_bytes() != stale


def test_a_step_that_only_the_state_file_still_has_is_kept(campaign):
    kept = campaign.history.end
    campaign.do("strike 2 7")
    campaign.history.path.write_bytes(campaign.history.path.read_bytes()[: kept + 20])
    assert Campaign(campaign.folder).tree == campaign.tree


@pytest.mark.parametrize("is_open", [True, False])
def test_a_hand_edit_becomes_a_step_that_can_be_undone(campaign, is_open):
    edit(state_of(campaign), "passion = 12", "passion = 3")
    resumed = campaign if is_open else Campaign(campaign.folder)
    resumed.refresh()
    assert resumed.table.players[1].passion == 3
    assert next(resumed.story()).text == "state.toml was edited: players.1.passion."
    resumed.do("undo")
    assert Campaign(campaign.folder).table.players[1].passion == 12


def test_an_edit_to_an_older_copy_keeps_the_steps_made_since(campaign):
    copy = state_of(campaign).read_text("utf-8")
    campaign.do("strike 2 7")
    state_of(campaign).write_text(copy.replace("passion = 12", "passion = 3"), "utf-8")
    campaign.refresh()
    assert (campaign.table.players[1].passion, campaign.table.players[1].power) == (3, 7)


def test_saving_twice_from_one_editor_takes_each_change_once(campaign):
    copy = state_of(campaign).read_text("utf-8").replace("passion = 12", "passion = 3")
    for text in (copy, copy.replace("lives = 2", "lives = 1", 1), copy.replace("= 3", "= 5")):
        state_of(campaign).write_text(text, "utf-8")
        campaign.refresh()
    ann, bo = campaign.table.players
    assert (ann.lives, bo.passion) == (2, 5)


@pytest.mark.parametrize("is_open", [True, False])
def test_an_editor_can_take_its_edit_back(campaign, is_open):
    copy = state_of(campaign).read_text("utf-8")
    edit(state_of(campaign), "passion = 12", "passion = 3")
    campaign.do("strike 2 7")
    state_of(campaign).write_text(copy, "utf-8")
    resumed = campaign if is_open else Campaign(campaign.folder)
    resumed.refresh()
    assert (resumed.table.players[1].passion, resumed.table.players[1].power) == (12, 7)


def test_an_edit_that_collides_with_a_later_step_is_reported_and_kept(campaign):
    copy = state_of(campaign).read_text("utf-8").replace("passion = 12", "passion = 3")
    campaign.do("gain passion")
    state_of(campaign).write_text(copy, "utf-8")
    with pytest.raises(Damaged, match=r"table\.players\.1\.passion"):
        campaign.do("pass")
    assert state_of(campaign).read_text("utf-8") == copy


def test_saving_the_file_another_way_is_not_an_edit(campaign):
    text = "# mine\n\n" + state_of(campaign).read_text("utf-8")
    state_of(campaign).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert Campaign(campaign.folder).version == campaign.version


def test_letter_case_and_quoted_numbers_in_an_edit_are_forgiven(campaign):
    edit(state_of(campaign), "passion = 12", 'Passion = "3"')
    edit(state_of(campaign), 'tiebreak = "net"', 'tiebreak = "RAW"')
    table = Campaign(campaign.folder).table
    assert (table.players[1].passion, table.rules.tiebreak) == (3, "raw")


def test_editing_the_name_renames_the_campaign(campaign, library):
    edit(state_of(campaign), 'name = "Friday night"', 'name = "Saturday"')
    library.open("saturday").do("pass")
    state_of(campaign).unlink()
    assert library.open("Saturday").name == "Saturday"


def test_terminal_escapes_in_an_edit_are_dropped(campaign):
    edit(state_of(campaign), 'name = "Bo"', 'name = "B\\u001b[2Jo"')
    assert Campaign(campaign.folder).table.players[1].name == "B[2Jo"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("passion = 12", "passion = ", r"not valid TOML.*line \d+"),
        ("passion = 12", "passion = “12”", "curly quotes"),
        ("passion = 12", 'passion = "many"', r"players\[1\]\.passion: expected a whole number"),
        ("passion = 12", "passion = -1", r"players\[1\]\.passion.*at least 0"),
        ("passion = 12", "pasion = 12", "the key pasion is not one"),
        ("lives = 2\n", "", "the key lives is missing"),
        ('turn = "p2"', 'turn = "p7"', r"table\.turn: must be p1 or p2"),
        ('id = "p2"', 'id = "p1"', "an id of its own"),
        ('tiebreak = "net"', 'tiebreak = "gross"', r"rules\.tiebreak.*.net. or .raw."),
        ('game = "witches-revel"', 'game = "fight"', "game: this campaign is witches-revel"),
    ],
)
def test_a_broken_edit_is_named_kept_and_repaired(campaign, old, new, message):
    edit(state_of(campaign), old, new)
    broken = state_of(campaign).read_bytes()
    for attempt in (lambda: Campaign(campaign.folder), lambda: campaign.do("pass")):
        with pytest.raises(Damaged, match=rf"state\.toml.*{message}"):
            attempt()
    repair(campaign.folder)
    assert (campaign.folder / "state-broken.toml").read_bytes() == broken
    assert Campaign(campaign.folder).tree == campaign.tree


def test_repair_keeps_a_sound_edit_and_every_earlier_broken_file(campaign):
    for junk in ("one", "two"):
        state_of(campaign).write_text(junk)
        repair(campaign.folder)
    edit(state_of(campaign), "passion = 12", "passion = 3")
    repair(campaign.folder)
    assert {path.read_text() for path in campaign.folder.glob("state-broken*")} == {"one", "two"}
    assert Campaign(campaign.folder).table.players[1].passion == 3


def test_a_history_with_changed_line_endings_is_repaired_whole(campaign):
    for line in ("pass", "undo", "amend 1 strike 1 5", "rewind 1", "undo"):
        campaign.do(line)
    story = [step.text for step in campaign.story()]
    path = campaign.history.path
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    spare.discard(campaign.folder)
    with pytest.raises(Damaged, match=r"history\.toml"):
        Campaign(campaign.folder)
    repair(campaign.folder)
    resumed = Campaign(campaign.folder)
    assert (resumed.tree, [step.text for step in resumed.story()]) == (campaign.tree, story)
    assert (campaign.folder / "history-broken.toml").exists()


def test_a_hole_in_the_history_costs_only_the_records_in_it(campaign):
    for line in ("note kept", "strike 3 3", "pass"):
        campaign.do(line)
    path = campaign.history.path
    path.write_bytes(path.read_bytes().replace(b"gain passion 12", bytes(15)))
    spare.discard(campaign.folder)
    with pytest.raises(Damaged):
        list(Campaign(campaign.folder).story())
    repair(campaign.folder)
    campaign.refresh()
    assert campaign.table.players[1].passion == 12
    assert "Note: kept" in [step.text for step in campaign.story()]


def test_a_lost_history_is_begun_again_from_the_state_file(campaign):
    campaign.history.path.unlink()
    spare.discard(campaign.folder)
    with pytest.raises(Damaged, match="missing"):
        Campaign(campaign.folder)
    repair(campaign.folder)
    resumed = Campaign(campaign.folder)
    assert (resumed.name, resumed.tree) == (campaign.name, campaign.tree)


@pytest.mark.parametrize("damage", [b"", bytes(500)])
def test_a_history_is_restored_whole_from_its_spare_copy(campaign, damage):
    whole = campaign.history.path.read_bytes()
    campaign.history.path.write_bytes(damage)
    assert "restored whole" in " ".join(repair(campaign.folder))
    assert campaign.history.path.read_bytes() == whole
    assert Campaign(campaign.folder).other_copies() == []


def test_when_nothing_can_be_saved_nothing_is_changed(campaign):
    for path in campaign.folder.glob("*.toml"):
        path.write_text("junk")
    with pytest.raises(SaveError, match="Nothing was changed"):
        repair(campaign.folder)
    assert contents(campaign.folder) == {"state.toml": b"junk", "history.toml": b"junk"}


@pytest.mark.parametrize("file", ["state.toml", "history.toml"])
def test_a_newer_format_is_refused_untouched(campaign, file):
    edit(campaign.folder / file, "format = 1", "format = 2\nnovelty = true")
    before = contents(campaign.folder)
    for attempt in (Campaign, repair):
        with pytest.raises(NewerFormat, match="Upgrade Tableside"):
            attempt(campaign.folder)
    assert contents(campaign.folder) == before
