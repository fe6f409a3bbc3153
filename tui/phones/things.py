"""Finding a tapped thing in a seat's view."""

from rulesets.core.text import spelled
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, View


def look_of(view: View, thing: str) -> tuple[str, Face | Fact | str]:
    """A thing's title and how it looks. A card is preferred to a line about that card."""
    looks = [(title, look) for its, title, look in _things(view) if thing and its == thing]
    return min(looks, key=lambda pair: not isinstance(pair[1], Face), default=("", ""))


def _things(view: View) -> list[tuple[str, str, Face | Fact | str]]:
    found: list[tuple[str, str, Face | Fact | str]] = []
    for section in view.sections:
        found.append((section.id, section.title, ""))
        match section:
            case Facts(facts=facts):
                found += [(each.id, each.label, each) for each in facts]
            case Cards(cards=cards):
                found += [(each.id, section.title, each) for each in cards]
            case Prose(paragraphs=paragraphs, ids=ids):
                found += [(i, section.title, p) for i, p in zip(ids, paragraphs, strict=False)]
            case Rows():
                found += _cells(section)
    return found


def _cells(section: Rows) -> list[tuple[str, str, Face | Fact | str]]:
    found: list[tuple[str, str, Face | Fact | str]] = []
    for y, (row, ids) in enumerate(zip(section.rows, section.cell_ids, strict=False)):
        name = f"{section.columns[0]} {row[0]}" if section.faces else spelled(row[0])
        for x, (column, cell, its) in enumerate(zip(section.columns, row, ids, strict=False)):
            face = section.faces[y][x - 1] if section.faces and x else None
            look = face if face and face.text else Fact(column, cell) if x else ""
            found.append((its, f"{name} · {column}" if x else name, look))
    return found
