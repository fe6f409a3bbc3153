"""The few pieces of Markdown that the reference pages use."""

from collections.abc import Iterable, Sequence


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def row(cells: Iterable[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([row(columns), "|---" * len(columns) + "|", *map(row, rows)])


def bullets(points: Iterable[str]) -> str:
    return "\n".join(f"- {point}" for point in points)


def code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)
