"""Cards' pictures: JPEG files in a campaign's folder, each named by a hash of its content.

None is ever changed or deleted, so undo can bring back any picture that a card has had.
"""

import re
import warnings
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from rulesets.core.errors import Invalid
from rulesets.core.table.pictures import NAME_LENGTH
from saves import files
from saves.errors import need_folder, reporting
from saves.locking import locked

FOLDER_NAME = "pictures"
MEDIA_TYPE = "image/jpeg"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
LARGEST_FILE = 32 * files.MEBIBYTE
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 800
"""Over 300 dots an inch across a poker card."""
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def name_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:NAME_LENGTH]


def read(folder: Path, name: str) -> bytes | None:
    """None if there is no such picture, as when only a campaign's history was restored."""
    if not re.fullmatch("[0-9a-f]+", name):
        return None
    try:
        return _path(folder, name).read_bytes()
    except OSError:
        return None


def keep(folder: Path, picture: bytes) -> str:
    """Gives its name."""
    name = name_of(picture)
    if read(folder, name) != picture:
        need_folder(folder)
        with locked(folder), reporting("write in", folder):
            (folder / FOLDER_NAME).mkdir(exist_ok=True)
            files.replace(_path(folder, name), picture, durable=True)
    return name


def _path(folder: Path, name: str) -> Path:
    return folder / FOLDER_NAME / f"{name}.jpg"


def scaled(data: bytes, called: str) -> bytes:
    """Any picture as it is kept: card-sized, upright, on white and without its metadata."""
    from PIL import Image, ImageOps

    too_large = f"{called} is too large: the limit is {MOST_PIXELS // 10**6} million pixels."
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > MOST_PIXELS:
                raise Invalid(too_large)
            picture.draft(None, (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode == "I;16":  # converting would turn nearly all of it white
                picture = picture.point(lambda level: level / 256)
            picture = picture.convert("RGBA")
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    except Image.DecompressionBombError:
        raise Invalid(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Invalid(f"{called} is not a whole PNG, JPEG, WebP, GIF or BMP picture.") from None
    paper, written = Image.new("RGB", picture.size, "white"), BytesIO()
    paper.paste(picture, mask=picture)
    paper.save(written, "JPEG", quality=88, optimize=True)
    return written.getvalue()
