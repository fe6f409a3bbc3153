"""`state.toml`: the table as it stands, for a quick start and for people to read and edit."""

from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any
from zlib import crc32

import tomli_w
from msgspec import Meta, Struct, field, json, to_builtins

from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.loading import load_record
from rulesets.core.table.state import Name, Tree
from saves import files, toml_files
from saves.errors import Damaged, Inaccessible, SaveError, reporting
from saves.files import Stamp
from saves.records import Placed

FILE_NAME = "state.toml"
LARGEST_TABLE = 2 * files.MEBIBYTE
LARGEST = 2 * LARGEST_TABLE  # room for an editor's line endings and comments

_NOTE = """\
# A Tableside campaign. You may edit the name and anything under [table], even during a game:
# the edit becomes a step that can be undone. Tableside rewrites the rest.
"""

_last_parts: dict[tuple[str, str, bytes], str] = {}


class Summary(Struct):
    """What the home screen shows without opening the campaign."""

    players: list[str] = []
    standing: str = ""
    status: str = ""


class Reflects(Struct):
    """The record of the history after which this file was written."""

    offset: Annotated[int, Meta(ge=0, le=2**53)] = 0
    seal: str = ""
    checksum: str = ""


class Heading(Struct, forbid_unknown_fields=True, kw_only=True):
    format: int
    game: str
    name: Name
    summary: Summary = field(default_factory=Summary)
    history: Reflects = field(default_factory=Reflects)


class State(Heading, kw_only=True):
    table: dict[str, Any]

    @property
    def is_edited(self) -> bool:
        return self.history.checksum != checksum(self.name, self.table)


def checksum(name: str, tree: Tree) -> str:
    """A checksum of the content, so that comments, layout and line endings are not edits."""
    return f"{crc32(json.encode([name, tree], order='sorted')):08x}"


def read(path: Path) -> State | None:
    """Read a state file. None if it is missing or blank, as after a power cut."""
    try:
        text = toml_files.read_text(path, LARGEST) if files.stamp(path) else ""
        if not text.strip("\0 \t\r\n"):
            return None
        tree = toml_files.parse_toml(text, FILE_NAME)
        toml_files.check_format(tree, FILE_NAME)
        return load_record(toml_files.without_end(tree, FILE_NAME), State)
    except (toml_files.NewerFormat, Inaccessible):
        raise
    except SaveError as fault:
        raise Damaged(str(fault)) from None
    except Invalid as fault:
        raise Damaged(f"{FILE_NAME}, {fault}") from None


def read_heading(path: Path) -> Heading | None:
    """Read only the top of the file, which is all that a list of campaigns needs."""
    try:
        with closing(toml_files.read_lines(path, LARGEST)) as lines:
            top = "".join(takewhile(lambda line: not line.lstrip().startswith("[table"), lines))
        return load_record(toml_files.parse_toml(top, FILE_NAME), Heading)
    except (SaveError, Invalid):
        return None


def need_room(tree: Tree) -> None:
    """Refuse a table that could not be read back."""
    # TOML is never thirty times the size of JSON, so a small table needs no exact check.
    is_small = len(json.encode(tree)) * 30 < LARGEST_TABLE
    if not is_small and len(_table_text(tree).encode()) > LARGEST_TABLE:
        limit = LARGEST_TABLE // files.MEBIBYTE
        raise Invalid(f"A table holds {limit} MiB, and this would not fit.")


def _table_text(tree: Tree) -> str:
    """The table as TOML. Parts that are unchanged since the last call are not written again."""
    plain, parts = {}, []
    for key, value in tree.items():
        if isinstance(value, dict):
            parts.append((f"[table.{key}]", key, json.encode(value)))
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            parts += [(f"[[table.{key}]]", key, json.encode(item)) for item in value]
        else:
            plain[key] = value
    texts = {part: _last_parts.get(part) or _part_text(*part) for part in parts}
    _last_parts.clear()
    _last_parts.update(texts)
    return "".join(["\n[table]\n", tomli_w.dumps(plain), *map(texts.__getitem__, parts)])


def _part_text(header: str, key: str, content: bytes) -> str:
    text = tomli_w.dumps({"table": {key: json.decode(content)}})
    return f"\n{header}\n" + text.removeprefix(f"[table.{key}]\n")


def write(folder: Path, campaign: Heading, tree: Tree) -> Stamp:
    text = _NOTE + tomli_w.dumps(to_builtins(campaign)) + _table_text(tree) + toml_files.END
    return files.replace(folder / FILE_NAME, text.encode())


def set_aside(folder: Path, tag: str) -> Path:
    path = folder / FILE_NAME
    with reporting("move", path):
        return files.move(path, files.unused(path, tag))


def heading_of(game: AnyGame, name: str, table: Any, tree: Tree, last: Placed) -> Heading:
    players = [player.name for player in table.players]
    return Heading(
        format=toml_files.FORMAT,
        game=game.key,
        name=name,
        summary=Summary(players, game.standing(table), game.status(table)),
        history=Reflects(last.start, last.seal, checksum(name, tree)),
    )
