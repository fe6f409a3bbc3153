"""The base of every game's screen. It draws the table and gives each key its meaning."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.message import Message

from rulesets.core.actions.moves import Move
from rulesets.core.common import match
from rulesets.core.game.catalog import has_store
from rulesets.core.table.state import AnyTable
from saves.following import from_any_thread
from saves.journal import EVENING_GAP
from saves.library import Library
from saves.session import Session
from tui.dialogs import files
from tui.screens.game import frame, keys
from tui.screens.game.moves import MoveScreen
from tui.screens.game.notice import Notice
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.keys import Key

T = TypeVar("T", bound=AnyTable)
A = TypeVar("A")


class Board(MoveScreen[T]):
    """A game's board overrides `draw_table`, and whichever other hooks it needs."""

    AUTO_FOCUS = "#line"

    class _Request(Message):
        def __init__(self, session: Session[Any]) -> None:
            super().__init__()
            self.session = session

    class Left(_Request):
        pass

    class WantsPhones(_Request):
        """Asks the app for the Phones dialog. The app owns the server, which outlasts a board."""

    def __init__(self, library: Library, session: Session[T]) -> None:
        super().__init__(library, session)
        self._make_room_for_names()
        self._anyway: Handler | None = None
        self.phones_notice = ""
        self._shown_version = self._drawn_version = session.version
        self._recap = session.last_time()
        if self._recap:
            latest = next(session.log())
            if time.time() - latest.when.timestamp() > EVENING_GAP.seconds:
                told = "\n".join(text[:300] for text in self._recap)
                self.notice = Notice(told, title="Last time")
            if latest.highlights:  # it shows under the board already
                self._recap = []

    # Hooks

    def draw_table(self, area: Canvas) -> None:
        """Draw the game. In an 80 × 24 window the area is 80 × 17."""
        raise NotImplementedError

    def draw_aside(self, area: Canvas) -> int:
        """Draw above the log in a wide window, and give the number of rows used."""
        return 0

    @property
    def page(self) -> str:
        """The name of the page that is showing, which decides the shortcuts that work."""
        return ""

    def own_keys(self) -> Sequence[Key]:
        """Keys that are not moves: a cursor, another page. They are asked for once."""
        return ()

    def extra_hints(self) -> Sequence[str]:
        """Keys for the key bar besides those of the listed moves, such as another page's."""
        return ()

    def next_line(self) -> str:
        return self.game.status(self.table)

    def table_changed(self) -> None:
        """Called after a step, an undo, or a change made elsewhere."""

    # What a board can do

    def when_ready(self, key: Hashable, work: Callable[[], A]) -> A | None:
        """For use while drawing: None until `work` has run in a worker, then its result."""
        return self.slow_work.answer(key, work)

    def act_as(self, player: str) -> None:
        self.chosen_actor = player

    def next_actor(self) -> None:
        actors = [each.id for each in self.game.actors(self.table) if each.offered]
        if actors:
            now = self.actor.id if self.actor else ""
            self.act_as(actors[(actors.index(now) + 1) % len(actors) if now in actors else 0])

    # Keys and commands

    def live_keys(self) -> list[Key]:
        """The keys that work now. If two have the same name, the first is used."""
        return [*keys.of_listed_moves(self), *self.page_keys()]

    def page_keys(self) -> list[Key]:
        """This page's keys whose meaning does not depend on the state of play."""
        return [key for key in self._keys if key.page in ("", self.page)]

    def all_keys(self) -> list[Key]:
        """The keys of every page, for the manual."""
        return self._keys

    @cached_property
    def _keys(self) -> list[Key]:
        return [*self.own_keys(), *keys.of_shortcuts(self), *self.frame_keys()]

    def frame_keys(self) -> list[Key]:
        return [
            Key("tab", "Who acts", self.next_actor, "Act as the next player."),
            Key("l", "Log", self._open_log, "The log, to search, correct or rewind."),
            Key("*", "Secrets", partial(keys.offer_secrets, self), "Notes that only you can read."),
            Key("#", "Phones", self._ask_for_phones, "Give each player their seat on a phone."),
            Key(":", "Type", partial(self.begin, "", False), "Type any line. Tab completes it."),
            Key("!", "Do it anyway", self._do_anyway, "After a refusal, do it anyway."),
            Key(".", "More", self._open_palette, "Every action as a form; export, import, themes."),
            Key("?", "Help", self._open_help, "How to play, the keys and the rulings."),
            Key("q", "Campaigns", self.leave, "Back to the campaigns. Ctrl+Q quits."),
        ]

    def press(self, key: str) -> None:
        """Act on a key that the prompt has not taken: a character, or Textual's name for a key."""
        if found := next((each for each in self.live_keys() if each.key == key), None):
            found.press()

    def turn_wheel(self, key: str) -> None:
        """The mouse wheel, as `up` or `down`, while the prompt is closed."""
        self.press(key)

    def commands(self) -> Iterator[SystemCommand]:
        def command(title: str, about: str, handler: Handler) -> SystemCommand:
            return SystemCommand(title, about, partial(self.handle, handler))

        if self.disk.other_copies:
            yield command("Import the other copy", "As a second campaign", self.disk.import_copies)
        for action in filter(self.session.may_use, self.game.actions.values()):
            yield command(action.label, action.summary, partial(self.open_form, Move(action)))
        export = partial(files.ask_export, self, self.library, self.session.campaign, self.tell)
        yield command("Export", "Write a file to keep, move or print", export)
        yield command("Print", "Cards, sheets and mats, in the browser", self.ask_to_print)
        if exportable := self.game.exportable:
            ask = partial(files.ask_path, self, "File to import", self.bring_in)
            yield command("Import", f"Bring in a {exportable.noun} from a file", ask)
        if has_store(self.game):
            from tui.dialogs.cards import commands

            for each in commands(self, self.library, self.session, self._tell_of_cards):
                yield command(*each)
        if self.game.guide.setup:
            yield command("Setting up", "A checklist for the real table", self.open_checklist)
        yield command("Phones", "Give each player their seat on a phone", self._ask_for_phones)
        yield command("Log", "Search, correct or rewind past steps", self._open_log)
        yield command("Campaigns", "Back to the home screen", self.leave)

    def ask_to_print(self, piece: str | None = None) -> None:
        from tui.dialogs.printing import Printer  # forms take 20 ms to import

        Printer(self, self.library, self.session, self.tell).ask(piece)

    def _open_palette(self) -> None:
        self.app.action_command_palette()

    def open_checklist(self) -> None:
        from tui.dialogs.checklist import Checklist

        tasks = self.game.guide.setup
        self.show(Checklist([each for each in tasks if each.applies(self.table.dealt)]))

    def leave(self) -> None:
        self.disk.finish_saving()  # the home screen reads the state file
        self.is_busy = True  # keep the next keys for the home screen
        self.post_message(self.Left(self.session))

    def do(self, move: Move | str, seen: int = 0) -> None:
        is_record = isinstance(move, Move) and move.action.function is match.record
        if is_record and isinstance(table := self.table, match.MatchTable):
            from tui.screens.record import RecordScreen

            self.show(RecordScreen(table, self.session.name))
        else:
            super().do(move, seen)

    def _ask_for_phones(self) -> None:
        self.post_message(self.WantsPhones(self.session))

    def _open_log(self) -> None:
        from tui.screens.log import LogScreen

        self.show(LogScreen(self.session, self))

    def _open_help(self) -> None:
        from tui.screens.help import HelpScreen

        self.show(HelpScreen(self.session, self.page_keys()))

    def _do_anyway(self) -> None:
        if self._anyway:
            self._anyway()

    def bring_in(self, source: Path | str) -> None:
        files.ask_to_import(self, self.session, source, self.take_in, self._tell_of_cards)

    def _tell_of_cards(self, said: str) -> None:
        self.tell(said)
        self.catch_up()

    def take_in(self, source: Path | str, update: bool) -> None:
        self.tell(self.session.bring_in(source, update))
        self.catch_up()

    # Textual's side

    def compose(self) -> ComposeResult:
        yield from (self.canvas, self.prompt_entry)

    def on_mount(self) -> None:
        self._unsubscribe = self.session.subscribe(from_any_thread(self._follow_soon))
        self.disk.start()
        is_new = not self.session.has_begun and self.seat.runs_the_table
        if is_new and self.game.guide.setup and not self.notice:
            self.open_checklist()

    def on_unmount(self) -> None:
        self._unsubscribe()
        self.disk.stop()

    def handle(self, handler: Handler) -> None:
        """A notice, and what `!` would do about it, last until the next key or click."""
        if self.is_active:
            self._anyway, self.notice = self.notice and self.notice.then, None
        super().handle(handler)
        self.repaint()
        self.disk.look_soon()  # in case the watch missed a change

    def _follow_soon(self) -> None:
        """Repaint after a change, unless it is drawn already, as this board's own steps are."""
        if self._drawn_version != self.session.version:
            self.call_later(self._follow)

    def _follow(self) -> None:
        """Repaint, clearing any notice that would hide the new step unless it waits for `!`."""
        if self._shown_version != self.session.version and not (self.notice and self.notice.then):
            self.notice = None
        self.repaint()

    def repaint(self) -> None:
        self.catch_up()
        self.canvas.repaint()

    def catch_up(self) -> None:
        if self._shown_version != (version := self.session.version):
            self._shown_version, self._recap = version, []
            if self.chosen_actor not in (each.id for each in self.game.actors(self.table)):
                self.chosen_actor = ""
            self._make_room_for_names()
            self.table_changed()

    def _make_room_for_names(self) -> None:
        self.prompt_entry.make_room_for(each.label for each in self.game.actors(self.table))

    def on_key(self, event: events.Key) -> None:
        if not self.prompt and not event.key.startswith("ctrl+"):
            event.stop()
            event.prevent_default()
            self.handle(partial(self.press, keys.name_of(event)))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        text = event.text.strip()
        if len(text.splitlines()) > 1:
            self.handle(partial(self.bring_in, event.text))
        else:
            self.handle(lambda: self.begin("", is_quick=False).paste(text))

    def on_mouse_scroll_down(self) -> None:
        self.handle(partial(self.prompt.press if self.prompt else self.turn_wheel, "down"))

    def on_mouse_scroll_up(self) -> None:
        self.handle(partial(self.prompt.press if self.prompt else self.turn_wheel, "up"))

    def _draw(self, screen: Canvas) -> None:
        if screen.width < 60 or screen.height < 18:
            screen.paragraph(0, "Tableside is made for 80 × 24. Enlarge the window.")
            return
        self.catch_up()
        self._drawn_version = self._shown_version
        self.slow_work.forget_wanted()
        frame.draw(self, screen, self._recap, self.disk, self.slow_work.progress)
        if self.prompt:
            self.prompt.draw(screen, frame.main_width(screen))
        self.slow_work.start_wanted()


AnyBoard = Board[Any]
