"""One campaign on two machines, with a sync tool that overwrites one file at a time."""

import shutil
from itertools import permutations

import pytest

from saves.campaign import Campaign
from saves.journal import with_lost_steps
from saves.library import Library
from saves.packing import import_campaign
from tests.support.games import saved
from tests.support.processes import run
from tests.support.screens import window

FILES = ("state.toml", "history.toml")


class Machine:
    def __init__(self, root, source, lines):
        self.library = Library(root)
        self.folder = shutil.copytree(source, root / "campaigns" / source.name)
        self.window = Campaign(self.folder)
        for line in lines:
            self.window.do(line)
        self.sent = {name: (self.folder / name).read_bytes() for name in FILES}

    def look(self, is_open):
        history = (self.folder / "history.toml").read_bytes()
        campaign = self.window if is_open else Campaign(self.folder)
        campaign.refresh()
        campaign.do("show")
        assert (self.folder / "history.toml").read_bytes() == history
        return campaign

    def lines_after_importing(self):
        for copy in Campaign(self.folder).other_copies():
            import_campaign(self.library, copy.path)
        assert Campaign(self.folder).other_copies() == []
        campaigns = (Campaign(each.folder) for each in self.library.listings())
        return {step.line for campaign in campaigns for step in campaign.story()}


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize(
    ("here", "there"),
    [
        ([], ["note b", "strike 1 4"]),
        (["note a", "pass"], ["note b", "pass"]),
        (["note a"], ["note b", "strike 2 2", "note c"]),
    ],
    ids=["one played", "both played as far", "one played further"],
)
def test_every_step_is_on_both_machines_whatever_the_order(tmp_path, here, there, is_open):
    source = saved(script="note shared").folder
    deliveries = [(to, name) for to in (0, 1) for name in FILES]
    for number, order in enumerate(permutations(deliveries)):
        machines = [
            Machine(tmp_path / f"{number}-{n}", source, lines)
            for n, lines in enumerate((here, there))
        ]
        for to, name in order:
            (machines[to].folder / name).write_bytes(machines[1 - to].sent[name])
            machines[to].look(is_open)
        for machine in machines:
            wanted = {"", "note shared", *here, *there}
            assert {step.line for step in with_lost_steps(machine.look(is_open))} == wanted, order
            assert machine.lines_after_importing() == wanted, order


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize("order", list(permutations(FILES)))
def test_an_ordinary_sync_leaves_nothing_behind(tmp_path, order, is_open):
    source = saved().folder
    here = Machine(tmp_path / "a", source, ["pass"])
    there = Machine(tmp_path / "b", here.folder, ["note b", "strike 1 4"])
    for name in order:
        (here.folder / name).write_bytes(there.sent[name])
        here.look(is_open)
    assert here.look(is_open).tree == there.window.tree
    assert sorted(path.name for path in here.folder.glob("*.toml")) == sorted(FILES)


def test_a_table_alone_from_a_machine_that_played_further_is_kept_and_mentioned(tmp_path):
    here = saved()
    there = Machine(tmp_path / "b", here.folder, ["strike 2 2", "pass", "strike 3 3"])
    here.do("strike 1 4")
    (here.folder / "state.toml").write_bytes(there.sent["state.toml"])
    done = run("do", here.name, "get Ann.power", "pass")
    assert done.stdout.startswith("Ann.power is 4.")
    assert "state-other.toml" in done.stderr
    assert (here.folder / "state-other.toml").read_bytes() == there.sent["state.toml"]


@pytest.mark.parametrize(
    "name",
    [
        "history (Bo's conflicted copy 2027-01-02).toml",
        "history.sync-conflict-20270102-101010-ABCDEFG.toml",
        "history-LAPTOP.toml",
        "history 2.toml",
        "history.toml.conflict1",
    ],
)
def test_a_conflicted_copy_is_noticed_searched_and_imported(tmp_path, name):
    here = saved()
    there = Machine(tmp_path / "b", here.folder, ["note from the laptop"])
    here.do("note from the desk")
    (here.folder / name).write_bytes(there.sent["history.toml"])
    (here.folder / name.replace("history", "state")).write_bytes(there.sent["state.toml"])
    assert run("show", here.name).stderr.count("tableside import") == 1
    assert f"(only in {name})" in run("log", here.name, "--search", "laptop").stdout
    assert run("import", here.folder / name).stdout == "Imported Friday night 2.\n"
    assert "from the laptop" in run("log", "Friday night 2").stdout
    assert run("show", here.name).stderr == ""


def test_a_copy_with_nothing_new_is_not_mentioned():
    campaign = saved(script="pass")
    for name in FILES:
        shutil.copy(campaign.folder / name, campaign.folder / name.replace(".", " 2."))
    campaign.do("pass")
    assert campaign.other_copies() == []


@pytest.mark.parametrize("whole_data_folder", [True, False])
def test_older_files_under_an_open_board_cost_no_step(library, tmp_path, whole_data_folder):
    campaign = saved(script="strike 1 4")
    target = library.root if whole_data_folder else campaign.folder
    backup = shutil.copytree(target, tmp_path / "backup")
    with window(campaign) as board:
        board.line("note tonight").wait(0.05)
        shutil.copytree(backup, target, dirs_exist_ok=True)
        board.wait_for("history-replaced.toml").press("!")
        assert "Imported as Friday night 2" in board.words
    assert next(library.open("Friday night 2").story()).line == "note tonight"


def test_steps_overwritten_while_it_was_closed_go_to_the_archive_with_it(library):
    campaign = saved()
    older = {name: (campaign.folder / name).read_bytes() for name in FILES}
    campaign.do("note tonight")
    for name, data in older.items():
        (campaign.folder / name).write_bytes(data)
    library.shelve(library.named(campaign.name), "archive")
    assert "tonight" in run("log", campaign.name, "--search", "tonight").stdout
    assert list((library.root / "spare/campaigns").rglob("*.toml")) == []


def test_a_hand_edit_is_shown_exported_and_copied_without_being_recorded(library, tmp_path):
    campaign = saved(script="gain passion 12")
    state, history = campaign.folder / "state.toml", campaign.history.path.read_bytes()
    state.write_text(state.read_text("utf-8").replace("passion = 12", "passion = 3"), "utf-8")
    assert "was edited" in run("log", campaign.name).stdout
    run("export", campaign.name, tmp_path / "out.toml")
    run("import", tmp_path / "out.toml", "--name", "imported")
    run("copy", campaign.name, "copied")
    assert campaign.history.path.read_bytes() == history
    for name in ("imported", "copied", campaign.name):
        assert run("do", name, "get Ann.passion").stdout == "Ann.passion is 3.\n"
        assert library.open(name).do("undo").table.players[0].passion == 12
