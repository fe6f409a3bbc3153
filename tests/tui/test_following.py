"""A board keeps up with its folder, and leaves the disk alone while nothing happens."""

import errno
import shutil
import threading

import pytest
from textual.events import AppFocus

from saves import watching
from saves.campaign import Campaign
from tests.support.games import saved
from tests.support.screens import window


def asleep(screen):
    """Wait until no look is due, so that only the watch can bring the next one."""
    for _ in range(100):
        if screen.wait(0.05).app.screen.follower._timer is None:
            return screen
    raise AssertionError("The board never stopped looking at the disk.")


def edited(campaign):
    text = (campaign.folder / "state.toml").read_text("utf-8")
    return text.replace("passion = 7", "passion = 5")


@pytest.fixture
def silent_disk(monkeypatch):
    """As a network share is about what another machine writes."""
    monkeypatch.setattr(watching.Watch, "on_any_event", lambda *_: None)


def test_an_idle_board_does_not_look_at_the_disk(monkeypatch):
    looks = []
    with window(saved()) as screen:
        asleep(screen.press("+").wait(0.5))
        monkeypatch.setattr(Campaign, "refresh", looks.append)
        screen.wait(1.2)
    assert looks == []


def test_a_board_follows_another_window_step_after_step():
    campaign = saved()
    with window(campaign) as screen:
        for total in (7, 14):
            asleep(screen)
            Campaign(campaign.folder).do("gain passion 7")
            screen.wait_for(f"Passion {total}")
            assert campaign.table.players[0].passion == total


def test_a_step_made_before_the_watch_begins_is_not_missed():
    campaign = saved()
    Campaign(campaign.folder).do("gain passion 7")
    with window(campaign) as screen:
        assert "Passion 7" in asleep(screen).text


@pytest.mark.parametrize("draft", ["in place", "beside it", "elsewhere"])
def test_a_hand_edit_is_followed_however_the_editor_saves(draft, tmp_path):
    campaign = saved(script="gain passion 7")
    path = campaign.folder / "state.toml"
    drafts = {"in place": path, "beside it": path.with_suffix(".tmp"), "elsewhere": tmp_path / "s"}
    with window(campaign) as screen:
        asleep(screen)
        drafts[draft].write_text(edited(campaign), "utf-8")
        drafts[draft].replace(path)
        screen.wait_for("Passion 5")
        assert "was edited" in next(campaign.story()).text


@pytest.mark.parametrize("removal", ["deleted", "moved aside"])
def test_a_folder_replaced_by_its_backup_is_followed_from_then_on(removal, tmp_path):
    campaign = saved(script="gain passion 7")
    folder, backup = campaign.folder, shutil.copytree(campaign.folder, tmp_path / "backup")
    Campaign(backup).do("gain passion 2")
    with window(campaign) as screen:
        asleep(screen)
        shutil.rmtree(folder) if removal == "deleted" else folder.rename(tmp_path / "old")
        shutil.copytree(backup, folder)
        asleep(screen.wait_for("Passion 9"))
        Campaign(folder).do("gain passion 2")
        assert "NOT SAVING" not in screen.wait_for("Passion 11").text


def test_a_data_folder_swapped_for_its_backup_is_followed_after_the_next_key(library, tmp_path):
    campaign = saved()
    with window(campaign) as screen:
        asleep(screen)
        shutil.copytree(library.root.rename(tmp_path / "old"), library.root)
        asleep(screen.press("escape"))
        Campaign(campaign.folder).do("gain passion 7")
        assert "NOT SAVING" not in screen.wait_for("Passion 7").text


def test_a_campaign_put_in_the_trash_says_so_until_it_is_restored(library):
    campaign = saved()
    with window(campaign) as screen:
        asleep(screen)
        library.shelve(library.named(campaign.name), "trash")
        screen.wait_for("NOT SAVING")
        library.shelve(library.named(campaign.name, "trash"), "campaigns")
        assert "NOT SAVING" not in asleep(screen).text


def test_a_folder_that_is_a_link_is_followed(tmp_path):
    campaign = saved()
    campaign.folder.symlink_to(campaign.folder.rename(tmp_path / "synced"))
    with window(campaign) as screen:
        asleep(screen)
        Campaign(tmp_path / "synced").do("gain passion 7")
        assert "NOT SAVING" not in screen.wait_for("Passion 7").text


def test_a_campaign_resumed_from_home_is_followed_and_leaving_ends_the_watch():
    def watchers():
        return [each for each in threading.enumerate() if "watchdog" in type(each).__module__]

    campaign = saved()
    with window() as screen:
        asleep(asleep(screen).press("enter"))
        Campaign(campaign.folder).do("gain passion 7")
        screen.wait_for("Passion 7")
        assert watchers()
        asleep(screen.press("q"))
        assert not watchers()
        asleep(screen.press("enter"))
    assert not watchers()


def test_a_board_that_is_refused_a_watch_follows_while_it_keeps_asking(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "inotify watch limit reached")

    campaign = saved()
    with window(campaign) as screen:
        with monkeypatch.context() as patch:
            patch.setattr(watching.Observer, "schedule", refuse)
            screen.wait(0.3)
            Campaign(campaign.folder).do("gain passion 7")
            screen.wait_for("Passion 7")
        assert "NOT SAVING" not in asleep(screen).text


@pytest.mark.parametrize("nudge", ["key", "focus"])
def test_on_a_silent_disk_a_key_or_coming_back_to_the_window_catches_up(silent_disk, nudge):
    campaign = saved()
    with window(campaign) as screen:
        asleep(screen)
        Campaign(campaign.folder).do("gain passion 7")
        assert "Passion 7" not in screen.wait(0.3).text
        screen.press("escape") if nudge == "key" else screen.app.post_message(AppFocus())
        screen.wait_for("Passion 7")


def test_polling_follows_a_silent_disk_unasked(silent_disk, monkeypatch):
    monkeypatch.setenv("TABLESIDE_POLL", "1")
    campaign = saved()
    with window(campaign) as screen:
        screen.wait(0.3)
        Campaign(campaign.folder).do("gain passion 7")
        screen.wait_for("Passion 7")
    assert campaign.table.players[0].passion == 7
