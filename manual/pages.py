"""The reference pages, from the games' own declarations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rulesets.core.actions.action import Action
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.scope import Scope
from rulesets.core.common.moves import MODULES
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.plain_text import section_as_text
from rulesets.core.text import listed, spelled
from rulesets.core.view import Rows
from saves.demo import make_demo
from saves.library import Library
from saves.session import Session
from tui.app import board_for
from tui.screens.game.screen import AnyBoard
from tui.screens.help import key_rows

DOCS = Path(__file__).parents[1] / "docs"
_GENERATED = "<!-- This page is made by `make docs`. -->"


def pages(library: Library) -> Iterator[tuple[Path, str]]:
    for key in game_keys():
        board = board_for(library, Session(make_demo(library, load_game(key))))
        yield DOCS / "reference" / f"{key}.md", _joined(_game_page(board))
    shared = [_GENERATED, "# Lines in every game", _lines(MODULES)]
    yield DOCS / "reference" / "every-game.md", _joined(shared)


def _game_page(board: AnyBoard) -> Iterator[str]:
    game, guide = board.game, board.game.guide
    yield from (_GENERATED, f"# {game.title}: reference")
    yield f"To start playing, see [{game.title}](../games/{game.key}.md). {guide.credit}"
    yield from ("## Typed lines and their keys", "Besides [those of every game](every-game.md).")
    yield _lines([module for module in game.modules() if module not in MODULES])
    if keys := list(_other_keys(board)):
        yield from (
            "## Other keys",
            "Besides [those of every board](../playing.md#keys-on-every-board).",
        )
        yield _table(["Key", "Does"], keys)
    yield from ("## Readings", _readings(board), "## House rules")
    yield _table(["Key", "Default", "Values", "Meaning"], _house_rules(game))
    yield "## Rulings"
    for lesson in guide.rulings:
        yield from (f"### {lesson.title}", _list(lesson.points))
    yield from ("## Left to the players", _list(guide.left_to_players))
    for section in game.appendices():
        yield f"## {section.title}"
        is_table = isinstance(section, Rows)
        yield _table(section.columns, section.rows) if is_table else section_as_text(section)


def _other_keys(board: AnyBoard) -> Iterator[list[str]]:
    """Those with something to say that no typed line says, each once, with its pages."""
    told = {(each.key, each.label) for each in (*board.game.shortcuts, *board.frame_keys())}
    keys = [key for key in board.all_keys() if key.about and (key.key, key.label) not in told]
    pages: dict[tuple[str, str], list[str]] = {}
    for page in dict.fromkeys(key.page for key in keys):
        for row in key_rows(key for key in keys if key.page == page):
            pages.setdefault(row, []).append(page)
    for (names, text), on in pages.items():
        yield [f"`{names}`" + (f" ({', '.join(on)})" if all(on) else ""), text]


def _lines(modules: Sequence[Actions]) -> str:
    shortcuts = [each for module in modules for each in module.shortcuts]

    def keys(action: Action) -> str:
        own = (each for each in shortcuts if each.move.action is action)
        named = (f"`{s.key}`" + (f" {s.label}" if s.move.arguments else "") for s in own)
        return ", ".join(dict.fromkeys(named))

    actions = (each for module in modules for each in module.declared)
    return _table(["Line", "Key", "Does"], [[f"`{a.usage}`", keys(a), a.help] for a in actions])


def _readings(board: AnyBoard) -> str:
    """Numbered things, such as lanes and stacks, are listed once."""
    found: dict[str, tuple[str, bool]] = {}
    for each in board.game.readings(board.table):
        path = f"NAME.{each.name}" if each.owner else each.name
        found.setdefault(re.sub(r"[a-zA-Z]?\d+", "#", path), (path, bool(each.store)))
    stored, derived = (
        [f"`{p}`" for p, can in found.values() if can is want] for want in (True, False)
    )
    return (
        f"On the example table, `get` and `set` know {listed(stored)}, and their like. "
        f"`get` also works out {listed(derived)}."
    )


def _house_rules(game: AnyGame) -> Iterator[list[str]]:
    for rule in game.house_rules:
        kind = rule.kind
        options = "; ".join(
            f"`{each.label}` {each.title}".strip() for each in kind.options(Scope(game, None, None))
        )
        values = f"{kind.least} to {kind.most}" if isinstance(kind, Number) else options
        yield [f"`{rule.key}`", f"`{spelled(rule.default)}`", values, f"{rule.label}. {rule.help}"]


def _table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row(cells: Iterable[object]) -> str:
        return "| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([row(columns), "|---" * len(columns) + "|", *map(row, rows)])


def _list(points: Iterable[str]) -> str:
    return "\n".join(f"- {point}" for point in points)


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(blocks) + "\n"
