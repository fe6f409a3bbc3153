"""A page for each game, and the lines common to all, from their declarations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rulesets.core.actions.action import Action
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.scope import Scope
from rulesets.core.common.moves import MODULES
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import game_keys, load_game, tagline_of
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
_GENERATED = "<!-- From here on this page is made by `make docs`. -->"


def pages(library: Library) -> Iterator[tuple[Path, str]]:
    for key in game_keys():
        board = board_for(library, Session(make_demo(library, load_game(key))))
        yield DOCS / "games" / f"{key}.md", _joined(_game_page(board))
    path = DOCS / "playing.md"
    written = path.read_text(encoding="utf-8").partition(_GENERATED)[0]
    shared = [
        "## Lines in every game",
        _lines([each for module in MODULES for each in module.declared]),
    ]
    yield path, written + _joined([_GENERATED, *shared])


def _game_page(board: AnyBoard) -> Iterator[str]:
    game, guide = board.game, board.game.guide
    yield from (_GENERATED, f"# {game.title}", f"{tagline_of(game.key)} {guide.credit}")
    for name in sorted(path.stem for path in DOCS.glob(f"pictures/{game.key}*.png")):
        yield f"![A {game.title} board](../pictures/{name}.png)"
    yield f"`?` on the board teaches the game. {guide.start}"
    players = ",".join(guide.demo_players)
    new = f'tableside new {game.key} friday --players "{players}"'
    yield f"```sh\n{new}\ntableside open friday\n```"
    yield "## Keys"
    yield "Besides [those of every board](../playing.md#keys-on-every-board)."
    yield from _keys(board)
    yield "## Typed lines"
    yield "Besides [those of every game](../playing.md#lines-in-every-game)."
    yield _lines(
        each for module in game.modules() if module not in MODULES for each in module.declared
    )
    yield from ("## Readings", _readings(board), "## House rules")
    yield _table(["Key", "Default", "Values", "Meaning"], _house_rules(game))
    yield from ("## Rulings", _list(point for each in guide.rulings for point in each.points))
    yield from ("## Left to the players", _list(guide.left_to_players))
    for section in game.appendices():
        yield f"## {section.title}"
        is_table = isinstance(section, Rows)
        yield _table(section.columns, section.rows) if is_table else section_as_text(section)


def _keys(board: AnyBoard) -> Iterator[str]:
    shared = {each.key for module in MODULES for each in module.shortcuts}
    shared |= {k.key for k in board.frame_keys()}
    keys = [key for key in board.all_keys() if key.key not in shared]
    for page in dict.fromkeys(key.page for key in keys):
        on_page = key_rows(key for key in keys if key.page == page)
        rows = [[f"`{names}`", text] for names, text in on_page]
        yield _table(["Key", f"On the {page} page" if page else "Does"], rows)


def _lines(actions: Iterable[Action]) -> str:
    return _table(["Line", "Does"], [[f"`{each.usage}`", each.help] for each in actions])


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
