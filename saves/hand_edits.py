"""Turning an edit of `state.toml` into a step."""

from contextlib import suppress

from msgspec import to_builtins

from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.loading import load_table
from rulesets.core.table.state import Tree
from rulesets.core.text import listed, one_line
from saves.errors import Damaged
from saves.history import History
from saves.patches import Change, Conflict, apply, diff, reverse
from saves.records import Placed
from saves.state_file import FILE_NAME, State, need_room
from saves.tidying import tidied

_PATHS_SHOWN = 4


def record_reflected(history: History, state: State) -> Placed | None:
    placed = history.find(state.history.offset)
    return placed if placed and placed.seal == state.history.seal else None


def is_from_elsewhere(history: History, state: State) -> bool:
    """Whether the state file was written after a record that this history does not have."""
    return bool(state.history.seal) and not record_reflected(history, state)


def is_edit(history: History, state: State) -> bool:
    """Whether the state file holds a hand edit.

    An unchanged file counts if an edit of it was recorded, since the editor has then undone that.
    """
    if state.is_edited:
        return True
    reflected = record_reflected(history, state)
    return reflected is not None and any(
        later.entry.edit_of == reflected.seal for later in history.after(reflected.end)
    )


def merged(
    game: AnyGame, history: History, state: State, name: str, tree: Tree
) -> tuple[str, Tree]:
    """The campaign's name and table with the edit made.

    An editor may hold an older copy, so only what was changed in that copy is taken.
    """
    old_name, base = _as_opened(history, state) or (name, tree)
    try:
        edited = load_table(game, tidied(state.table, game.table_type, "table"))
        for change in diff(base, to_builtins(edited)):
            tree = _with(tree, change)
        load_table(game, tree)
        need_room(tree)
    except Invalid as fault:
        raise Damaged(f"{FILE_NAME}, {fault}") from None
    except Conflict as conflict:
        raise Damaged(
            f"{FILE_NAME}, table.{conflict}: this was edited in an older copy of the file, "
            "and has changed at the table since."
        ) from None
    return one_line(state.name) if one_line(state.name) not in ("", old_name) else name, tree


def described(how: str, changes: list[Change]) -> str:
    paths = [each.path for each in changes[:_PATHS_SHOWN]]
    if len(changes) > _PATHS_SHOWN:
        paths.append("more")
    return f"{FILE_NAME} {how}: {listed(paths)}."


def _as_opened(history: History, state: State) -> tuple[str, Tree] | None:
    """The name and table that the editor's copy held before this save."""
    reflected = record_reflected(history, state)
    if reflected is None:
        return None
    start = history.checkpoint_before(reflected.end)
    _, name, tree = history.replay(start, start.entry.name, start.entry.table or {}, reflected.end)
    for later in history.after(reflected.end):
        if later.entry.edit_of == reflected.seal:  # an earlier save of the same copy
            with suppress(Conflict):
                tree = apply(tree, later.entry.changes)
    return name, tree


def _with(tree: Tree, change: Change) -> Tree:
    try:
        return apply(tree, [change])
    except Conflict:
        if change.at is not None:
            raise
        apply(tree, reverse([change]))  # succeeds if the table already has the new value
        return tree
