"""Names and shelves."""

import os
import re

import pytest

from rulesets.core.errors import Invalid, Refusal
from saves.packing import import_campaign
from tests.support.games import saved
from tui.exports import export

AWKWARD = ["Cats & Dogs", "a/b", "..", "../../out", "CON", ".", '"Dr. No\'s"', "🎴", "魔女", "[/]"]


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_is_only_a_name(library, tmp_path, name):
    campaign = saved(name=name, script="pass")
    assert campaign.folder.parent == library.root / "campaigns"
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert library.open(name.upper()).name == name


def test_names_that_reduce_to_the_same_letters_stay_apart(library):
    for name in AWKWARD:
        saved(name=name)
    assert sorted(each.name for each in library.listings()) == sorted(AWKWARD)


@pytest.mark.parametrize("again", ["ZOË’S GAME", "zoe\u0308's  game"])
def test_a_name_in_use_is_refused_however_it_is_typed(again):
    saved(name="Zoë's game")
    with pytest.raises(Invalid, match="already a campaign"):
        saved(name=again)


def test_a_near_miss_is_offered_the_nearest_name(library):
    saved()
    with pytest.raises(Invalid, match=r"Did you mean Friday night\?"):
        library.open("Fryday night")


def test_the_most_recently_played_comes_first(library):
    for name, day in {"old": 1, "new": 3, "middle": 2}.items():
        os.utime(saved(name=name).history.path, (day * 86_400,) * 2)
    assert [each.name for each in library.listings()] == ["new", "middle", "old"]


def test_last_played_outlasts_a_rename_and_a_copy(library):
    os.utime(saved(script="pass").history.path, (86_400 * 999,) * 2)
    library.rename(library.named("Friday night"), "Saturday")
    library.copy(library.named("Saturday"), "Sunday")
    assert [each.played for each in library.listings()] == [86_400 * 999] * 2


def test_an_import_was_last_played_when_its_last_step_was(library, tmp_path):
    path = tmp_path / "out.toml"
    export(library, saved(script="pass"), path)
    path.write_text(re.sub("when = .*", "when = 2020-01-01 00:00:00Z", path.read_text("utf-8")))
    import_campaign(library, path, "Old")
    assert library.named("Old").played == 1_577_836_800


def test_accents_are_optional_unless_they_tell_two_campaigns_apart(library):
    saved(name="Café")
    assert library.open("cafe").name == "Café"
    saved(name="Cafè")
    with pytest.raises(Invalid, match=r"could be Caf. or Caf."):
        library.open("cafe")
    saved(name="Cafe")
    assert library.open("cafe").name == "Cafe"


def test_a_state_file_with_windows_line_endings_is_listed(library):
    path = saved().folder / "state.toml"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert library.listings()[0].heading.summary.players == ["Ann", "Bo"]


def test_a_broken_campaign_hides_no_other_and_keeps_its_name(library):
    (saved(name="half broken").folder / "state.toml").write_bytes(b"\xff[")
    for path in saved(name="all broken").folder.glob("*.toml"):
        path.write_text("junk")
    saved(name="sound")
    (library.root / "campaigns" / "stray file").touch()
    assert {"half broken", "sound"} < {each.name for each in library.listings()}
    assert library.open("sound").name == "sound"
    assert library.named("all broken").folder.name.startswith("all-broken")


def test_an_open_window_follows_a_rename_and_the_old_name_is_free(library):
    campaign = saved(script="strike 1 4")
    library.rename(library.named("Friday night"), "Saturday")
    campaign.do("undo")
    saved()
    assert (campaign.name, library.open("Saturday").tree) == ("Saturday", campaign.tree)


def test_a_copy_has_the_history_and_a_life_of_its_own(library):
    original = saved(script="strike 1 4")
    library.copy(library.named(original.name), "What if").do("undo")
    powers = [library.open(name).table.players[0].power for name in (original.name, "What if")]
    assert powers == [4, 0]


def test_a_deleted_campaign_comes_back_whole_beside_one_that_took_its_name(library):
    deleted = saved(script="strike 1 4")
    library.shelve(library.named(deleted.name), "trash")
    with pytest.raises(Invalid, match="in the trash"):
        library.open(deleted.name)
    with pytest.raises(Refusal):
        deleted.do("pass")
    saved()
    assert library.shelve(library.named(deleted.name, "trash"), "campaigns") == "Friday night 2"
    assert library.open("Friday night 2").tree == deleted.tree


def test_an_archived_campaign_leaves_the_list_but_still_opens(library):
    library.shelve(library.named(saved().name), "archive")
    assert library.listings() == []
    assert library.open("Friday night").name == "Friday night"
