"""A whole campaign as one TOML file that loses nothing."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, starmap
from pathlib import Path

import tomli_w
from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import load_game
from rulesets.core.game.loading import load_record, load_table
from rulesets.core.table.state import Name, Tree
from rulesets.core.text import clean
from saves import files, other_copies, pictures, toml_files
from saves.campaign import Campaign
from saves.errors import SaveError
from saves.history import FILE_NAME, History
from saves.library import Library
from saves.patches import Conflict, apply
from saves.records import Entry, as_toml, now
from saves.tidying import tidied
from saves.transfer import CARD_SUFFIXES

LARGEST_CAMPAIGN = 128 * files.MEBIBYTE
_PART_HEADER = re.compile(r"\s*\[\[\s*(step|picture)\s*\]\]")
_SEALED = re.compile(r"(?m)^# end [0-9a-f]{8}$")


class _Top(Struct, forbid_unknown_fields=True):
    format: int
    game: str
    name: Name


def campaign_toml(campaign: Campaign) -> Iterator[str]:
    history = campaign.history
    top = {"format": toml_files.FORMAT, "game": campaign.game.key, "name": campaign.name}
    yield "# A Tableside campaign, history and all. Bring it in with: tableside import FILE\n"
    yield tomli_w.dumps(top)
    recorded = (each.entry for each in history.after(history.first) if each.end <= history.end)
    for entry in chain(recorded, filter(None, [campaign.unrecorded])):
        table = entry.table if entry.kind == "start" else None
        bare = replace(entry, serial=0, follows="", done=0, undone=0, noted=0, name="", table=table)
        yield as_toml(bare) + "\n"
    yield from starmap(pictures.as_toml, pictures.every(campaign.folder))
    yield toml_files.END


def import_campaign(library: Library, path: Path, name: str = "") -> Campaign:
    """Import an export, a history or a state file as a new campaign.

    Without `name` it keeps its own, with a number if that is taken.
    """
    file = clean(path.name)
    if os.path.isdir(path):  # noqa: PTH112 (Path's can raise)
        backup = f"To bring back a backup, copy the whole folder into {library.root / 'campaigns'}"
        raise Invalid(clean(f"{path} is a folder. {backup}"))
    try:
        with closing(toml_files.read_lines(path, LARGEST_CAMPAIGN)) as lines:
            top, records = _read(path, _parts(lines))
            with _naming(file):
                heading = load_record(top, _Top)
                game = load_game(heading.game)

            def fill(history: History, name: str) -> None:
                with _naming(file):
                    _write_steps(game, history, name, _keeping_pictures(records, history))
                if path.with_name(FILE_NAME).exists():  # it is one of a campaign's own files
                    pictures.copy_all(path.parent, history.path.parent)

            campaign = library.add(game, name or library.free_name(heading.name), fill)
    except MemoryError:
        raise SaveError(f"There is not enough memory to read {file}.") from None
    other_copies.mark_imported(path)
    return campaign


def _keeping_pictures(records: Iterator[object], history: History) -> Iterator[object]:
    for each in records:
        if isinstance(each, bytes):
            pictures.keep(history.path.parent, each)
        else:
            yield each


@contextmanager
def _naming(file: str) -> Iterator[None]:
    try:
        yield
    except Invalid as fault:
        raise SaveError(f"{file}, {fault}") from None


def _parts(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The top of the file and then each step or picture, so that only one is in memory at a time.

    Each comes with the number of lines before it.
    """
    start, part = 0, list[str]()
    for number, line in enumerate(lines):
        if "[[" in line and _PART_HEADER.match(line):
            yield start, "".join(part)
            start, part = number, []
        part.append(line)
    yield start, "".join(part)


def _read(path: Path, parts: Iterator[tuple[int, str]]) -> tuple[Tree, Iterator[object]]:
    """The keys at the top of the file, and its steps."""
    file, is_sheet = clean(path.name), path.suffix.lower() in (".txt", *CARD_SUFFIXES)
    text = "" if is_sheet else next(parts)[1]
    top = {} if is_sheet else toml_files.parse_toml(text, file)
    first = None if is_sheet else next(parts, None)
    if not (top or first or is_sheet):
        raise Invalid(f"{file} is empty.")
    has_steps = first and not {"deck", "character", "opponent"} & top.keys()
    if is_sheet or not (has_steps or "step" in top or "table" in top):
        raise Invalid(
            f"{file} is not an exported campaign. "
            "For a character or a deck, say where it goes with --into NAME."
        )
    toml_files.check_format(top, file)
    if first is None:
        top = toml_files.without_end(top if "step" in top else _without_history(top), file)
        return top, iter(_steps_of(top))
    if "name" in top or not _SEALED.search(text):
        return top, _exported_steps(chain([first], parts), file)
    # A history has no [end]. Its seals show whether the last record is whole.
    whole = (part for part in chain([first], parts) if _SEALED.search(part[1]))
    steps = (step for part in whole for step in _steps_of(_parsed(part, file)))
    return top | {"name": _name_in_history(path)}, steps


def _exported_steps(parts: Iterator[tuple[int, str]], file: str) -> Iterator[object]:
    tree = _parsed(next(parts), file)
    for part in parts:
        yield from _steps_of(tree)
        _need_nothing_else(tree)
        tree = _parsed(part, file)
    tree = toml_files.without_end(tree, file)
    yield from _steps_of(tree)
    _need_nothing_else(tree)


def _parsed(part: tuple[int, str], file: str) -> Tree:
    start, text = part
    try:
        return toml_files.parse_toml(text, file)
    except SaveError:  # parse it again, so that the error gives the line number in the file
        return toml_files.parse_toml("\n" * start + text, file)


def _steps_of(tree: Tree) -> list[object]:
    """Remove and give the steps in some TOML data, followed by any pictures as bytes."""
    steps = tree.pop("step", [])
    return [*(steps if isinstance(steps, list) else [steps]), *pictures.taken_from(tree)]


def _need_nothing_else(tree: Tree) -> None:
    if tree:
        raise Invalid(f"{min(tree)}: this does not belong among the steps.")


def _name_in_history(path: Path) -> str:
    try:
        return History(path).latest_name()
    except SaveError:  # its line endings were changed
        return "Imported campaign"


def _without_history(state: Tree) -> Tree:
    """A lone `state.toml` as an export whose only step is a start with that table."""
    said = ["Imported from a state file, without its history."]
    start = {"kind": "start", "when": now(), "said": said, "table": state["table"]}
    top = {key: state[key] for key in ("format", "game", "name", "end") if key in state}
    return top | {"step": [start]}


def _write_steps(game: AnyGame, history: History, name: str, records: Iterator[object]) -> None:
    entries = (load_record(each, Entry, f"step[{n}]") for n, each in enumerate(records))
    start = next(entries, None)
    if not start or start.kind != "start" or start.table is None:
        raise Invalid("step[0]: the first step must be the start, with its table.")
    if start.number or start.changes:
        raise Invalid("step[0]: the start has no number and no changes.")
    tree: Tree = tidied(start.table, game.table_type, "step[0].table")
    played = start.when
    for index, entry in enumerate(chain([start], entries)):
        try:
            if index and not history.admits(entry):
                raise Conflict("the order of the steps")
            tree = apply(tree, entry.changes)
            load_table(game, tree)
        except Conflict as conflict:
            raise Invalid(f"step[{index}]: it contradicts earlier steps, at {conflict}.") from None
        except Invalid as fault:
            raise Invalid(f"step[{index}]: {fault}") from None
        history.append(entry, name, tree, durable=False)
        played = played if entry.kind == "rename" else entry.when
    with files.open_binary(history.path, "r+b") as file:
        files.sync(file.fileno())
    history.mark_played(played.timestamp())
