"""A campaign as one file, and as a journal."""

import tracemalloc
from functools import partial

import pytest

from rulesets.core.errors import Refusal
from saves.journal import as_markdown
from saves.packing import campaign_toml, import_campaign
from saves.transfer import import_piece, piece_toml
from tests.support.games import saved
from tui.exports import export


@pytest.fixture
def exported(tmp_path):
    script = "strike 1 4 Zoë’s & <b>; note hi; pass; amend 1 strike 2 4; pass; strike 3 1; undo"
    campaign = saved(script=script)
    (tmp_path / "out.toml").write_text("".join(campaign_toml(campaign)), "utf-8")
    return campaign, tmp_path / "out.toml"


def test_an_export_comes_back_whole_with_undo_and_redo_and_overwrites_nothing(library, exported):
    original, path = exported
    copy = import_campaign(library, path)
    assert copy.name == "Friday night 2"
    assert as_markdown(copy).partition("\n")[2] == as_markdown(original).partition("\n")[2]
    for line in ["redo", "undo", "undo", "undo", "undo", "redo"]:
        assert copy.do(line).tree == original.do(line).tree


def test_a_state_file_by_itself_can_be_imported(library):
    campaign = saved(script="strike 1 4")
    assert import_campaign(library, campaign.folder / "state.toml").tree == campaign.tree


def test_an_export_cut_short_anywhere_is_refused_or_whole(library, exported):
    original, path = exported
    data = path.read_bytes()
    for length in [*range(0, len(data), 97), *range(len(data) - 120, len(data))]:
        path.write_bytes(data[:length])
        try:
            copy = import_campaign(library, path, f"cut {length}")
        except Refusal:
            assert library.find(f"cut {length}") is None
        else:
            assert copy.tree == original.tree
            assert copy.do("redo").text == "Redone: Bo strikes lane 3 for 1."


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('old = "p1"', 'old = "p2"'),
        ('kind = "undo"', 'kind = "redo"'),
        ('kind = "step"', 'kind = "start"'),
        ("number = 2", "number = 7"),
        ("since = 1", "since = 3"),
        ('new = "p2"', 'new = "p9"'),
        ("when = 2", "when = 0"),
        ('game = "witches-revel"', 'game = "chess"'),
    ],
)
def test_an_export_that_contradicts_itself_is_refused_whole(library, exported, old, new):
    original, path = exported
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(Refusal, match=r"out\.toml, "):
        import_campaign(library, path)
    assert [each.name for each in library.listings()] == [original.name]


@pytest.mark.parametrize("game", ["divergence", "perfect-draw"])
def test_an_exported_character_that_is_cut_short_is_refused(tmp_path, game):
    campaign, path = saved(game), tmp_path / "ann.toml"
    text = piece_toml(campaign.game, campaign.table.players[0])
    path.write_text(text.removesuffix("[end]\n"), "utf-8")
    with pytest.raises(Refusal, match="cut short"):
        import_piece(campaign, path)


def test_a_campaign_too_long_to_import_is_not_exported(library, tmp_path, monkeypatch):
    monkeypatch.setattr("saves.packing.LARGEST_CAMPAIGN", 100)
    with pytest.raises(Refusal, match="too long to import"):
        export(library, saved(), tmp_path / "out.toml")


def test_the_journal_keeps_markup_as_text():
    journal = as_markdown(saved(script="note <b>*loud*</b> [x](y)", name="# One & _two_"))
    assert journal.startswith("# \\# One \\& \\_two\\_\n")
    assert r"**Note: \<b\>\*loud\*\</b\> \[x\](y)**" in journal


def test_an_export_cut_inside_its_last_step_is_refused(library, tmp_path):
    text = "".join(campaign_toml(saved(script="gain passion 125")))
    (tmp_path / "cut.toml").write_text(text[: text.rindex("changes")], "utf-8")
    with pytest.raises(Refusal, match="cut short"):
        import_campaign(library, tmp_path / "cut.toml")


def test_importing_a_backup_says_where_to_copy_it(library):
    with pytest.raises(Refusal, match=r"copy the whole folder into .*campaigns"):
        import_campaign(library, saved().folder)


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_a_history_by_itself_can_be_imported_up_to_its_last_whole_step(library, tmp_path, ending):
    campaign = saved(script="strike 1 4; note kept")
    data = campaign.history.path.read_bytes() + b'\n[[step]]\nnumber = 3\nline = "to'
    (tmp_path / "copy.toml").write_bytes(data.replace(b"\n", ending))
    copy = import_campaign(library, tmp_path / "copy.toml")
    assert [step.line for step in copy.story()] == ["note kept", "strike 1 4", ""]


def test_a_fault_far_down_an_export_is_given_its_own_line(library, exported):
    _, path = exported
    lines = path.read_text("utf-8").splitlines()
    lines.insert(100, "oops")
    path.write_text("\n".join(lines), "utf-8")
    with pytest.raises(Refusal, match="line 101"):
        import_campaign(library, path)


def test_an_import_holds_only_a_small_part_of_its_file_in_memory(library, tmp_path):
    campaign, path = saved(script=f"note {'long ' * 700};" * 3), tmp_path / "long.toml"
    *top, step, end = campaign_toml(campaign)
    later = (step.replace("number = 3", f"number = {n}") for n in range(3, 1500))
    path.write_text("".join([*top, *later, end]), "utf-8")
    tracemalloc.start()
    copy = import_campaign(library, path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert next(copy.story()).number == 1499
    assert peak < path.stat().st_size


@pytest.mark.parametrize(
    ("name", "cause"),
    [("cat.png", "a picture"), ("cards.ods", "not a text file"), ("old.toml", "Save it as UTF-8")],
)
def test_a_file_that_is_not_text_is_called_what_it_is(library, tmp_path, name, cause):
    (tmp_path / name).write_bytes(b"\x89PNG\r\n\x1a\n\xff")
    campaign = saved("perfect-draw")
    for bring_in in (partial(import_campaign, library), partial(import_piece, campaign)):
        with pytest.raises(Refusal, match=cause):
            bring_in(tmp_path / name)
