"""The reference pages, from the games' own declarations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from manual.effect_words import effect_words
from manual.markdown import bullets, code, table
from rulesets.core.actions.action import Action
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.house_rules import HouseRule
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.readings import Reading
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.text import listed, spelled
from saves.demo import make_demo
from saves.library import Library
from saves.session import Session

DOCS = Path(__file__).parents[1] / "docs"
_GENERATED = "<!-- Made by `make docs`. -->"


def pages(library: Library) -> Iterator[tuple[Path, str]]:
    games = [load_game(key) for key in game_keys()]
    users: dict[Actions, list[str]] = {}
    for game in games:
        for module in game.modules():
            users.setdefault(module, []).append(game.title)
    shared: dict[str, list[Actions]] = {}
    for module, titles in sorted(users.items(), key=lambda each: -len(each[1])):
        if len(titles) > 1:
            heading = "Every game" if len(titles) == len(games) else listed(titles)
            shared.setdefault(heading, []).append(module)
    yield _page("every-game", _shared_page(shared))
    for game in games:
        own = [module for module in game.modules() if len(users[module]) == 1]
        readings = game.readings(Session(make_demo(library, game)).table)
        yield _page(game.key, _game_page(game, own, readings))


def _page(name: str, blocks: Iterable[str]) -> tuple[Path, str]:
    return DOCS / "reference" / f"{name}.md", "\n\n".join([_GENERATED, *blocks]) + "\n"


def _shared_page(shared: dict[str, list[Actions]]) -> Iterator[str]:
    yield "# Lines that games share"
    yield "`help VERB` says more about a line, and `?` on a board lists every key."
    for heading, modules in shared.items():
        yield from (f"## {heading}", _lines(modules))


def _game_page(game: AnyGame, own: Sequence[Actions], readings: Iterable[Reading]) -> Iterator[str]:
    yield f"# [{game.title}](../games/{game.key}.md): reference"
    yield from ("## Typed lines", "Besides [the shared ones](every-game.md).", _lines(own))
    yield _readings(readings)
    yield "## House rules"
    yield table(["Key", "Meaning", "Values, default first"], map(_house_rule, game.house_rules))
    for lesson in game.guide.rulings:
        yield from (f"## Rulings: {lesson.title}", bullets(lesson.points))
    yield from ("## Left to the players", bullets(game.guide.left_to_players))
    if game.key == "perfect-draw":
        yield from effect_words()


def _lines(modules: Sequence[Actions]) -> str:
    shortcuts = [each for module in modules for each in module.shortcuts]

    def row(action: Action) -> list[str]:
        keys = dict.fromkeys(each.key for each in shortcuts if each.move.action is action)
        # The later sentences explain the options, if there are any.
        has_options = not all(param.required for param in action.params)
        return [
            f"`{action.usage}`",
            code(keys),
            action.help if has_options else f"{action.summary}.",
        ]

    actions = (each for module in modules for each in module.declared)
    return table(["Line", "Key", "Does"], map(row, actions))


def _readings(readings: Iterable[Reading]) -> str:
    """Numbered things, such as lanes and stacks, are listed once."""
    found: dict[str, tuple[str, bool]] = {}
    for each in readings:
        path = f"NAME.{each.name}" if each.owner else each.name
        found.setdefault(re.sub(r"[a-zA-Z]?\d+", "#", path), (path, bool(each.store)))
    stored, derived = (
        code(path for path, can in found.values() if can is want) for want in (True, False)
    )
    return f"`get` and `set` take paths such as {stored}. `get` also takes {derived}."


def _house_rule(rule: HouseRule) -> list[str]:
    values = f"`{spelled(rule.default)}`"
    if isinstance(rule.kind, Number):
        values += f"; {rule.kind.least} to {rule.kind.most}"
    elif rule.choices:
        choices = sorted(rule.choices.items(), key=lambda each: each[0] != rule.default)
        values = "; ".join(f"`{value}` {words}" for value, words in choices)
    else:
        values += f"; `{spelled(not rule.default)}`"
    return [f"`{rule.key}`", rule.help, values]
