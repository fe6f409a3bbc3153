"""A board keeps up with its folder, and leaves the disk alone while nothing happens."""

import errno
import queue
import shutil
import sys
import threading

import pytest
from textual.events import AppFocus
from watchdog import events
from watchdog.observers.api import BaseObserver, EventEmitter

from saves import watching
from saves.campaign import Campaign
from tests.support.games import saved
from tests.support.screens import window


def asleep(screen):
    """Wait until no look is due, so that only the watch can bring the next one."""
    for _ in range(100):
        if not hasattr(screen.top, "disk"):  # the home screen follows nothing
            return screen.wait(0.05)
        follower = screen.top.disk._follower
        was_busy = follower._timer or (follower._watch and not follower._watch._emitters)
        screen.wait(0.05)
        if not (was_busy or follower._timer):
            return screen
    raise AssertionError("The board never stopped looking at the disk.")


def watchers():
    """The threads of every watch."""
    threads = threading.enumerate()
    return [each for each in threads if each.name == "watch" or isinstance(each, BaseObserver)]


def watchers_left():
    for thread in watchers():
        thread.join(10)
    return watchers()


def emitter_of(screen, folder):
    emitters = asleep(screen).app.screen.disk._follower._watch._emitters
    return next(each for each in emitters if each.watch.path == str(folder.resolve()))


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
    if (removal, sys.platform) == ("deleted", "win32"):
        pytest.skip("a deleted folder may keep its name until its watch has closed")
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


@pytest.mark.skipif(sys.platform == "win32", reason="refuses to move a folder above a watch")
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


@pytest.mark.skipif(sys.platform == "win32", reason="needs the right to make links")
def test_a_folder_that_is_a_link_is_followed(tmp_path):
    campaign = saved()
    campaign.folder.symlink_to(campaign.folder.rename(tmp_path / "synced"))
    with window(campaign) as screen:
        asleep(screen)
        Campaign(tmp_path / "synced").do("gain passion 7")
        assert "NOT SAVING" not in screen.wait_for("Passion 7").text


def test_a_campaign_resumed_from_home_is_followed_and_leaving_ends_the_watch():
    campaign = saved(script="note begun")
    with window() as screen:
        asleep(asleep(screen).press("enter"))
        Campaign(campaign.folder).do("gain passion 7")
        screen.wait_for("Passion 7")
        assert watchers()
        asleep(screen.press("q"))
        assert not watchers_left()
        asleep(screen.press("enter"))
    assert not watchers_left()


@pytest.mark.parametrize(
    "error", [OSError(errno.ENOSPC, "inotify watch limit reached"), queue.Empty()], ids=repr
)
def test_a_board_that_is_refused_a_watch_follows_while_it_keeps_asking(monkeypatch, error):
    def refuse(*_, **__):
        raise error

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


@pytest.mark.parametrize("slow", ["start", "stop"])
def test_keys_and_leaving_do_not_wait_for_a_watch_that_is_slow(monkeypatch, slow):
    reached, released, finished = threading.Event(), threading.Event(), []
    original = getattr(watching.Observer, slow)

    def held(observer):
        reached.set()
        finished.append(released.wait(20))
        original(observer)

    monkeypatch.setattr(watching.Observer, slow, held)
    with window(saved()) as screen:
        screen.wait(0.3).press("+").wait_for("Passion 1")
        screen.press("q").wait(0.3)
        assert reached.wait(20)
        screen.press("enter").wait(0.3).press("+").wait_for("Passion 2")
    assert finished == []
    released.set()
    assert not watchers_left()


def test_a_step_made_while_the_watch_is_starting_is_not_missed(monkeypatch):
    campaign, schedule = saved(), watching.Observer.schedule
    released = threading.Event()

    def held(*arguments, **options):
        released.wait(20)
        schedule(*arguments, **options)

    monkeypatch.setattr(watching.Observer, "schedule", held)
    with window(campaign) as screen:
        screen.wait(0.3)
        Campaign(campaign.folder).do("gain passion 7")
        released.set()
        screen.wait_for("Passion 7")
    assert campaign.table.players[0].passion == 7


@pytest.fixture
def injected_events(monkeypatch):
    """The system reports nothing, and a test sends what Windows or macOS would."""
    send = EventEmitter.queue_event
    monkeypatch.setattr(EventEmitter, "queue_event", lambda *_: None)
    return send


@pytest.mark.parametrize("system", ["Windows", "macOS"])
def test_a_folder_moved_away_and_back_is_watched_anew(injected_events, system, tmp_path):
    campaign = saved()
    folder = campaign.folder
    watched, event = {
        "Windows": (folder.parent, events.FileDeletedEvent(str(folder))),
        "macOS": (folder, events.DirDeletedEvent(str(folder))),
    }[system]
    with window(campaign) as screen:
        old = emitter_of(screen, watched)
        Campaign(folder.rename(tmp_path / "away")).do("gain passion 7")
        (tmp_path / "away").rename(folder)
        injected_events(old, event)
        screen.wait_for("Passion 7")
        assert emitter_of(screen, watched) is not old


def test_a_copy_that_windows_reports_as_a_change_of_attributes_is_followed(injected_events):
    campaign = saved()
    path = campaign.folder / "state.toml"
    with window(campaign) as screen:
        emitter = emitter_of(screen, campaign.folder)
        Campaign(campaign.folder).do("gain passion 7")
        injected_events(emitter, events.FileAttribEvent(str(path)))
        assert "NOT SAVING" not in screen.wait_for("Passion 7").text


def test_a_watch_that_ended_without_an_event_is_replaced_after_the_next_key():
    campaign = saved()
    with window(campaign) as screen:
        emitter = emitter_of(screen, campaign.folder)
        emitter.stop()
        emitter.join()
        asleep(screen.press("escape"))
        Campaign(campaign.folder).do("gain passion 7")
        assert "NOT SAVING" not in screen.wait_for("Passion 7").text


def test_windows_is_asked_to_hold_events_back_no_longer_than_a_tenth_of_a_second():
    campaign = saved()
    with window(campaign) as screen:
        assert emitter_of(screen, campaign.folder).timeout <= 0.1
