"""Cards' pictures: JPEG files in a campaign's folder, each named by a hash of its content.

None is ever changed or deleted, so undo can bring back any picture that a card has had.
"""

import re
import warnings
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, json

from rulesets.core.errors import Invalid
from rulesets.core.game.loading import load_record
from rulesets.core.table.pictures import NAME_LENGTH
from rulesets.core.table.state import Tree
from rulesets.core.text import quoted
from saves import files
from saves.errors import need_folder, reporting
from saves.locking import locked

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

FOLDER_NAME = "pictures"
MEDIA_TYPE = "image/jpeg"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
LARGEST_FILE = 32 * files.MEBIBYTE
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 800
"""In pixels, which gives over 300 dots an inch across a poker card."""
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_LARGEST_KEPT = 2 * files.MEBIBYTE


class _Packed(Struct, forbid_unknown_fields=True):
    name: str
    jpeg: bytes


def name_of(picture: bytes) -> str:
    from hashlib import sha256  # imported here to keep the launch quick

    return sha256(picture).hexdigest()[:NAME_LENGTH]


def read(folder: Path, name: str) -> bytes | None:
    """A picture's bytes. None if it is missing, as when only the history was restored."""
    if not re.fullmatch(f"[0-9a-f]{{{NAME_LENGTH}}}", name):
        return None
    try:
        return _path(folder, name).read_bytes()
    except OSError:
        return None


def keep(folder: Path, picture: bytes) -> str:
    """Save a picture in a campaign's folder, and give its name."""
    name = name_of(picture)
    if read(folder, name) != picture:
        need_folder(folder)
        with locked(folder), reporting("write in", folder):
            (folder / FOLDER_NAME).mkdir(exist_ok=True)
            files.replace(_path(folder, name), picture, durable=True)
    return name


def named_in(folder: Path, records: object) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each picture used by a card in these records."""
    names = re.findall(rf'"picture":"([0-9a-f]{{{NAME_LENGTH}}})"', json.encode(records).decode())
    return _found(folder, dict.fromkeys(names))


def every(folder: Path) -> Iterator[tuple[str, bytes]]:
    with reporting("read", folder / FOLDER_NAME):
        names = sorted(each.stem for each in (folder / FOLDER_NAME).glob("*.jpg"))
    return _found(folder, names)


def _found(folder: Path, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    """These pictures with their names, skipping damaged ones so that an export still works."""
    pairs = ((name, read(folder, name)) for name in names)
    return ((name, picture) for name, picture in pairs if picture and name_of(picture) == name)


def copy_all(source: Path, target: Path) -> None:
    for _, picture in every(source):
        keep(target, picture)


def as_toml(name: str, picture: bytes) -> str:
    return f'\n[[picture]]\nname = "{name}"\njpeg = "{b64encode(picture).decode()}"\n'


def size_without_pictures(toml: str) -> int:
    return len(re.sub(r'(?m)^jpeg = "[A-Za-z0-9+/=]*"$', "", toml).encode())


def taken_from(tree: Tree) -> list[bytes]:
    """Remove and give an export's pictures, refusing any that is not a card-sized JPEG."""
    packed = load_record(tree.pop("picture", []), list[_Packed], "picture")
    for each in packed:
        called = f"picture {quoted(each.name)}"
        if name_of(each.jpeg) != each.name or len(each.jpeg) > _LARGEST_KEPT:
            raise Invalid(f"{called}: it is damaged. Export it again.")
        with _opened(each.jpeg, called) as picture:
            if picture.format != "JPEG" or max(picture.size) > LONGEST_SIDE:
                raise Invalid(f"{called}: it is not a JPEG of card size.")
    return [each.jpeg for each in packed]


def _path(folder: Path, name: str) -> Path:
    return folder / FOLDER_NAME / f"{name}.jpg"


def scaled(data: bytes, called: str) -> bytes:
    """Convert a picture for saving: a card-sized JPEG, upright, on white, with no metadata."""
    from PIL import Image, ImageOps

    with _opened(data, called) as picture:
        picture.draft(None, (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))
        ImageOps.exif_transpose(picture, in_place=True)
        if picture.mode == "I;16":  # converting would turn nearly all of it white
            picture = picture.point(lambda level: level / 256)
        small = picture.convert("RGBA")
        small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    paper, written = Image.new("RGB", small.size, "white"), BytesIO()
    paper.paste(small, mask=small)
    paper.save(written, "JPEG", quality=88, optimize=True)
    return written.getvalue()


@contextmanager
def _opened(data: bytes, called: str) -> Iterator["Picture"]:
    from PIL import Image

    too_large = f"{called} is too large: the limit is {MOST_PIXELS // 10**6} million pixels."
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > MOST_PIXELS:
                raise Invalid(too_large)
            yield picture
    except Image.DecompressionBombError:
        raise Invalid(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Invalid(f"{called} is not a whole PNG, JPEG, WebP, GIF or BMP picture.") from None
