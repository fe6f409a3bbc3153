"""How a table refers to a card's picture. The picture itself is a file beside the table."""

from typing import Annotated

from msgspec import Meta

from rulesets.core.table.state import Record

NAME_LENGTH = 32
PictureName = Annotated[str, Meta(pattern=rf"\A([0-9a-f]{{{NAME_LENGTH}}})?\Z")]


class Pictured(Record, kw_only=True):
    picture: PictureName = ""
    """The start of the picture's SHA-256, so that one name always means one picture."""
