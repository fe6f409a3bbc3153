"""A game's help: its keys, its rules in brief, the rulings in force and its typed lines."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulesets.core.text import spelled
from tui.screens.game.screen import AnyBoard
from tui.widgets.browser import Entry, TextScreen
from tui.widgets.keys import Key


class HelpScreen(TextScreen):
    def __init__(self, board: AnyBoard) -> None:
        super().__init__("Help", board.game.title, _entries(board))


def _entries(board: AnyBoard) -> Iterator[Entry]:
    game, guide = board.game, board.game.guide
    yield Entry("", guide.start)
    yield from _section("Odd about this table", list(game.oddities(board.table)))
    yield Entry("Keys")
    yield from (Entry(*row) for row in key_rows(board.page_keys()))
    yield Entry("Ctrl+P", "Every action as a form; export, import and the theme.")
    yield from _section("The rules in brief", guide.rules)
    yield Entry("House rules in force")
    for rule in game.house_rules:
        yield Entry(f"{rule.key} = {spelled(rule.value(board.table.rules))}", rule.help)
    yield from _section("Rulings", guide.rulings)
    yield from _section("Left to the players", guide.left_to_players)
    yield Entry("Typed lines")
    yield from (Entry(action.usage, action.help) for action in game.actions.values())
    yield Entry("Credit")
    yield Entry("", f"{guide.credit} Tableside is unofficial.")


def key_rows(keys: Iterable[Key]) -> Iterator[tuple[str, str]]:
    """Neighbours that do the same share a row."""
    for text, group in groupby(keys, lambda key: key.about or f"{key.label}."):
        names = [key.name for key in group]
        is_run = len(names) > 3 and "".join(names) in "1234567890"
        yield f"{names[0]}–{names[-1]}" if is_run else " ".join(names), text


def _section(title: str, points: list[str]) -> Iterator[Entry]:
    if points:
        yield Entry(title)
        yield from (Entry("•", point) for point in points)
