"""Mending a campaign. Whatever was broken is kept beside what replaces it."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.game.loading import load_table
from rulesets.core.table.state import Tree
from rulesets.core.text import counted
from saves import files, history, spare, state_file, toml_files
from saves.campaign import Campaign
from saves.errors import Damaged, SaveError, reporting
from saves.history import History
from saves.locking import locked
from saves.patches import Conflict, apply, diff
from saves.records import Entry, Unreadable, entry_of, now, parse_record
from saves.state_file import State


def repair(folder: Path) -> list[str]:
    """Rebuild `state.toml`, and the history too if that is damaged. Says what was done."""
    said = []
    with locked(folder), reporting("repair", folder):
        state = None
        with suppress(Damaged):
            state = state_file.read(folder / state_file.FILE_NAME)
        if not _is_sound(folder / history.FILE_NAME):
            said += _restore_spare(folder, state) or _salvage_history(folder, state)
        path = folder / state_file.FILE_NAME
        try:
            Campaign(folder).update_state_file()  # a sound edit becomes a step
        except Damaged:
            kept = state_file.set_aside(folder, "-broken")
            said.append(f"The broken {path.name} is kept as {kept.name}.")
        files.retrying(lambda: path.unlink(missing_ok=True))
        Campaign(folder)
    return [f"{state_file.FILE_NAME} is rebuilt from the history, in {folder}.", *said]


def _is_sound(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        log = History(path)
        tree = log.at(log.first).entry.table or {}
        for placed in log.after(log.first):
            tree = apply(tree, placed.entry.changes)
            log.stand_after(placed)
        load_table(load_game(log.game), tree)
    except (Damaged, Conflict, Invalid):
        return False
    return True


def _restore_spare(folder: Path, state: State | None) -> list[str]:
    """Restore the history from a sound spare copy that ends at `state.toml`'s record."""
    for copy in spare.copies(folder):
        tip = history.tip_of(copy)
        if state and tip and tip.seal == state.history.seal and _is_sound(copy):
            path = folder / history.FILE_NAME
            said = _keep_broken(path) if path.exists() else []
            files.replace(path, copy.read_bytes(), durable=True)
            return [f"{path.name} is restored whole from its spare copy.", *said]
    return []


def _keep_broken(path: Path) -> list[str]:
    kept = Path(shutil.copy(path, files.unused(path, "-broken")))
    return [f"The old {path.name} is kept as {kept.name}."]


def _salvage_history(folder: Path, state: State | None) -> list[str]:
    """Write a new history of every readable record, with a step to cover each gap."""
    path, draft = folder / history.FILE_NAME, folder / ".history.new"
    data = path.read_bytes() if path.exists() else b""
    top, *records = re.split(rb"\n(?=\[\[step\]\]\r?\n)", data)
    game = load_game(_game_key(top, state))
    draft.write_bytes(history.heading(game.key))
    salvage = _Salvage(game, History(draft), state.name if state else folder.name)
    saved, is_state_used = 0, False
    for record in records:
        if entry := _readable(record):
            salvage.take(entry)
            saved += 1
        if state and not state.is_edited and f"# end {state.history.seal}".encode() in record:
            salvage.take_state(state)  # here and not at the end, since it may be stale
            is_state_used = True
    if state and not is_state_used:
        salvage.take_state(state)
    if salvage.tree is None:
        draft.unlink()
        raise SaveError(f"Neither file in {folder} holds a whole table. Nothing was changed.")
    salvage.log.append(Entry(kind="rename", when=now()), salvage.name, salvage.tree)
    said = [f"{counted(saved, 'record')} of {len(records)} saved from the damaged history."]
    if not path.exists():
        said = [f"The history was missing, so it starts afresh from {state_file.FILE_NAME}."]
    else:
        said += _keep_broken(path)
    files.move(draft, path)
    if is_state_used or (state and state.table == salvage.tree):
        (folder / state_file.FILE_NAME).unlink()  # or it would look like another history's
    if saved == len(records):
        for copy in spare.copies(folder):
            if (tip := history.tip_of(copy)) and f"# end {tip.seal}".encode() in data:
                copy.unlink()
    return said


def _game_key(top: bytes, state: State | None) -> str:
    with suppress(Unreadable):
        header = parse_record(top)
        toml_files.refuse_newer(header, history.FILE_NAME)
        if header.get("game") in game_keys():
            return str(header["game"])
    if state is None:
        raise SaveError("Neither file says which game this is. Nothing was changed.")
    return state.game


def _readable(record: bytes) -> Entry | None:
    with suppress(Unreadable):
        return entry_of(parse_record(record.rstrip(b"\r"))) if b"\n# end " in record else None
    return None


class _Salvage:
    def __init__(self, game: AnyGame, log: History, name: str) -> None:
        self.game, self.log, self.name = game, log, name
        self.tree: Tree | None = None

    def take(self, entry: Entry) -> None:
        self.name, checkpoint = entry.name or self.name, entry.table
        if self.tree is not None and entry.kind != "start":
            try:
                tree = apply(self.tree, entry.changes)
                load_table(self.game, tree)
            except (Conflict, Invalid):  # its words are still worth keeping
                tree, entry = self.tree, replace(entry, changes=[], line="")
            self._append(entry, tree)
        if checkpoint is not None:
            said = entry.said if entry.kind == "start" else ["Recovered from a checkpoint."]
            self.bridge_to(checkpoint, Entry(kind="step", when=entry.when, said=said))

    def take_state(self, state: State) -> None:
        self.name, said = state.name, [f"Recovered from {state_file.FILE_NAME}."]
        self.bridge_to(state.table, Entry(kind="step", when=now(), said=said))

    def bridge_to(self, tree: Tree, entry: Entry) -> None:
        """Reach a table known to have existed, by adding one step or by starting there."""
        if tree == self.tree or not self._loads(tree):
            return
        if self.tree is None:
            self.log.append(replace(entry, kind="start"), self.name, tree, durable=False)
            self.tree = tree
        else:
            self._append(replace(entry, changes=diff(self.tree, tree)), tree)

    def _append(self, entry: Entry, tree: Tree) -> None:
        if not self.log.admits(entry):
            entry = replace(entry, kind="step", number=self.log.next_number, since=0, retold=[])
        self.log.append(entry, self.name, tree, durable=False)
        self.tree = tree

    def _loads(self, tree: Tree) -> bool:
        try:
            load_table(self.game, tree)
        except Invalid:
            return False
        return True
