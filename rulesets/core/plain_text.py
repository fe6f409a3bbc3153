"""A view in plain sentences, with no columns or drawing, for screen readers."""

from collections.abc import Iterator
from textwrap import indent

from rulesets.core.text import spelled
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, Section, View


def view_as_text(view: View) -> str:
    parts = [view.title, *filter(None, map(section_as_text, view.sections))]
    return "\n\n".join(
        [*parts, "\n".join([*(f"Odd: {odd}" for odd in view.oddities), view.status])]
    )


def section_as_text(section: Section) -> str:
    lines = [f"  {indent(line, '    ').lstrip()}" for line in lines_of(section)]
    return "\n".join([section.title, *lines]) if lines else ""


def fact_value(fact: Fact) -> str:
    return f"{fact.value} of {fact.most}" if fact.most else spelled(fact.value)


def face_as_text(face: Face) -> str:
    details = ", ".join(filter(None, (face.kind, face.corner)))
    name = f"{face.title} ({details})" if face.title and details else face.title or details
    words = " ".join(filter(None, (face.text, face.foot)))
    return f"{name}: {words}" if words else name


def lines_of(section: Section) -> Iterator[str]:
    match section:
        case Facts(facts=facts):
            yield from (f"{fact.label}: {fact_value(fact)}" for fact in facts)
        case Cards(cards=cards):
            yield from map(face_as_text, cards)
        case Prose(paragraphs=paragraphs):
            yield from paragraphs
        case Rows(columns=columns, rows=rows):
            for name, *cells in rows:
                pairs = zip(columns[1:], cells, strict=True)
                said = "; ".join(f"{at}: {spelled(cell)}" for at, cell in pairs if cell != "")
                yield f"{columns[0]} {spelled(name)}. {said}".strip()
