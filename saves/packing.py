"""A whole campaign as one TOML file that loses nothing."""

import os
from collections.abc import Iterator
from pathlib import Path

import tomli_w
from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.catalog import load_game
from rulesets.core.errors import Invalid
from rulesets.core.game import AnyGame
from rulesets.core.loading import load_record, load_table
from rulesets.core.table import Name, Tree
from rulesets.core.text import clean
from saves import files
from saves.campaign import Campaign
from saves.errors import SaveError
from saves.history import FILE_NAME, History
from saves.library import Library
from saves.patches import Conflict, apply
from saves.records import Entry, as_toml, now
from saves.tidying import tidied

LARGEST_CAMPAIGN = 128 * files.MEBIBYTE


class _Export(Struct, forbid_unknown_fields=True):
    format: int
    game: str
    name: Name
    step: list[Entry]


def campaign_toml(campaign: Campaign) -> Iterator[str]:
    history = campaign.history
    top = {"format": files.FORMAT, "game": campaign.game.key, "name": campaign.name}
    yield "# A Tableside campaign, history and all. Bring it in with: tableside import FILE\n"
    yield tomli_w.dumps(top)
    for placed in history.after(history.first):
        if placed.end > campaign.version:
            break
        entry = placed.entry
        table = entry.table if entry.kind == "start" else None
        yield (
            as_toml(replace(entry, serial=0, done=0, undone=0, noted=0, name="", table=table))
            + "\n"
        )
    yield files.END


def import_campaign(library: Library, path: Path, name: str = "") -> Campaign:
    """Under `name`, or else its own, numbered if that is taken."""
    backup = f"To bring back a backup, copy the whole folder into {library.root / 'campaigns'}"
    if os.path.isdir(path):  # noqa: PTH112 (Path's can raise)
        raise Invalid(clean(f"{path} is a folder. {backup}"))
    text = files.read_text(path, LARGEST_CAMPAIGN) if path.suffix.lower() != ".txt" else ""
    tree = files.parse_toml(text, path.name)
    if not tree and path.suffix.lower() != ".txt":
        raise Invalid(f"{clean(path.name)} is empty.")
    if "table" in tree and "step" not in tree:
        tree = _without_history(tree)
    if "step" not in tree:
        raise Invalid(
            f"{clean(path.name)} is not an exported campaign. "
            "For a character or a deck, say where it goes with --into NAME."
        )
    if path.name == FILE_NAME and "name" not in tree:
        raise Invalid(clean(f"{path.name} is half of a campaign. {backup}"))
    files.check_format(tree, clean(path.name))
    try:
        export = load_record(files.without_end(tree, clean(path.name)), _Export)
        game = load_game(export.game)
    except Invalid as fault:
        raise SaveError(f"{clean(path.name)}, {fault}") from None

    def fill(history: History, name: str) -> None:
        try:
            _write_steps(game, history, name, export.step)
        except Invalid as fault:
            raise SaveError(f"{clean(path.name)}, {fault}") from None

    return library.add(game, name or library.free_name(export.name), fill)


def _without_history(state: Tree) -> Tree:
    """A `state.toml` by itself, as an export that starts where it stands."""
    said = ["Imported from a state file, without its history."]
    start = {"kind": "start", "when": now(), "said": said, "table": state["table"]}
    top = {key: state[key] for key in ("format", "game", "name", "end") if key in state}
    return top | {"step": [start]}


def _write_steps(game: AnyGame, history: History, name: str, entries: list[Entry]) -> None:
    if not entries or entries[0].kind != "start" or entries[0].table is None:
        raise Invalid("step[0]: the first step must be the start, with its table.")
    if entries[0].number or entries[0].changes:
        raise Invalid("step[0]: the start has no number and no changes.")
    tree: Tree = tidied(entries[0].table, game.table_type, "step[0].table")
    for index, entry in enumerate(entries):
        try:
            if index and not history.admits(entry):
                raise Conflict("the order of the steps")
            tree = apply(tree, entry.changes)
            load_table(game, tree)
        except Conflict as conflict:
            raise Invalid(f"step[{index}]: it contradicts earlier steps, at {conflict}.") from None
        except Invalid as fault:
            raise Invalid(f"step[{index}]: {fault}") from None
        history.append(entry, name, tree, durable=index == len(entries) - 1)
