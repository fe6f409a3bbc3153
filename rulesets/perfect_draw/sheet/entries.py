"""Everything that is listed on a sheet, one entry to a line."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.state.character import Character

_NAME_FIELDS = {"baggage": "text", "terrible thing": "text", "pick": "value"}


class Entry(Struct, eq=False):
    noun: str
    id: str
    name: str
    holder: list[Any]
    index: int

    @property
    def item(self) -> Any:
        return self.holder[self.index]

    @property
    def is_prose(self) -> bool:
        """Whether it is only a text, which serves as its name and may have several paragraphs."""
        return self.noun in ("baggage", "threat", "terrible thing", "item", "note")

    @property
    def text(self) -> str:
        """What its player has written, or may write, besides a name."""
        if self.noun in ("card", "staple", "keyword"):
            return plain(self.item.text)
        return self.name if self.is_prose or self.noun == "pick" else str(self.item.text)


def name_field(noun: str) -> str:
    return _NAME_FIELDS.get(noun, "name")


def entries(character: Character) -> Iterator[Entry]:
    """Every entry of a sheet, each with the id by which a typed line names it."""
    lists: list[tuple[str, str, list[list[Any]]]] = [
        ("baggage", "b", [character.baggage]),
        ("threat", "h", [character.threats]),
        ("terrible thing", "t", [character.past]),
        ("ability", "a", [character.abilities]),
        ("staple", "s", [character.staples]),
        ("card", "c", character.piles),
        ("keyword", "k", [character.keywords]),
        ("item", "i", [character.inventory]),
        ("section", "w", [character.sections]),
        ("note", "n", [character.notes]),
        ("pick", "x", [ability.choices for ability in character.abilities]),
    ]
    for noun, letter, holders in lists:
        places = ((holder, index) for holder in holders for index in range(len(holder)))
        for n, (holder, index) in enumerate(places, 1):
            item = holder[index]
            name = item if isinstance(item, str) else getattr(item, name_field(noun))
            yield Entry(noun, f"{letter}{n}", name, holder, index)
