"""Writing an export where the user says, without destroying what is there."""

import filecmp
import os
from collections.abc import Iterable
from pathlib import Path

from rulesets.core.errors import Invalid
from rulesets.core.text import clean
from saves import drafts, files, history, spare, state_file
from saves.errors import reporting
from saves.library import SHELVES, Library

REPLACED = "replaced"


def write_export(
    library: Library, path: Path, parts: Iterable[str], is_secret: bool = False
) -> str:
    """Write a file. Say what was written, and where any earlier file of that name is kept."""
    files.need_ordinary_name(path)
    with reporting("write", path):
        target = Path(os.path.realpath(path))
        _need_free_to_write(library, target)
        draft = files.unused(target.with_name(".tableside-export.new"))
        if is_secret:  # for this user alone, whatever the earlier file allowed
            draft.touch(mode=0o600)
        like = draft if is_secret else target
        files.write_draft(draft, (part.encode() for part in parts), like, durable=True)
        try:
            said = f"{'Replaced' if target.exists() else 'Wrote'} {path}."
            if target.exists() and not filecmp.cmp(draft, target, shallow=False):
                said += f" The earlier file is kept as {_keep(library, target)}"
            files.move(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    return clean(said)


def _need_free_to_write(library: Library, target: Path) -> None:
    name = clean(target.name)
    if _is_ours(library, target):
        raise Invalid("That would write among the campaigns' own files. Choose another folder.")
    if target.exists() and not target.is_file():
        raise Invalid(f"{name} is a folder or a device, not a file. Choose another name.")
    if target.exists() and not os.access(target, os.W_OK):
        raise Invalid(f"{name} is read-only, so it is left as it is. Choose another name.")


def _is_ours(library: Library, target: Path) -> bool:
    """Whether a path is among Tableside's own files, allowing for links and letter case."""
    pair = {history.FILE_NAME, state_file.FILE_NAME}
    is_saved = all(target.with_name(each).exists() for each in pair)
    if is_saved and target.name.casefold() in pair:  # a backup, or another data folder's
        return True
    folders = [
        library.root / each for each in (*SHELVES, spare.FOLDER_NAME, drafts.FOLDER_NAME, REPLACED)
    ]
    folders += [each.folder for shelf in SHELVES for each in library.listings(shelf)]
    ours = [*folders, library.root / "settings.toml"]
    places = [each for each in (target, *target.parents) if each.exists()]
    return any(each.exists() and each.samefile(place) for each in ours for place in places)


def _keep(library: Library, target: Path) -> Path:
    folder = library.root / REPLACED
    with reporting("keep the earlier file in", folder):
        folder.mkdir(mode=0o700, exist_ok=True)
        kept = files.unused(folder / target.name)
        with files.open_binary(target) as old:
            files.write_draft(kept, old, target, durable=True)
        files.sync_folder(folder)
    return kept
