"""Finding the games. Each folder beside `core` is one, and is imported only when it is opened."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.text import fold, listed, nearest, quoted


@cache
def game_keys() -> list[str]:
    folders = (path.parent for path in Path(__file__).parents[2].glob("*/game.py"))
    return sorted(folder.name.replace("_", "-") for folder in folders)


def _package(key: str) -> str:
    return f"rulesets.{key.replace('-', '_')}"


def title_of(key: str) -> str:
    return str(import_module(_package(key)).TITLE) if key in game_keys() else key


def tagline_of(key: str) -> str:
    return str(import_module(_package(key)).__doc__).strip()


def has_referees_page(key: str) -> bool:
    """Whether the referee's window opens on a page for preparing the game."""
    return key in game_keys() and getattr(import_module(_package(key)), "HAS_REFEREES_PAGE", False)


def has_store(game: AnyGame) -> bool:
    """Whether its players make their own cards."""
    return find_spec(store_module(game)) is not None


def store_module(game: AnyGame) -> str:
    return f"{_package(game.key)}.card_store"


def load_game(name: str) -> AnyGame:
    """The game with this key or title."""
    keys = game_keys()
    if name not in keys:
        named = [key for key in keys if fold(name) in (key, fold(title_of(key)))]
        if not named:
            advice = nearest(name, keys) or f" The games are {listed(keys)}."
            raise Invalid(f"There is no game {quoted(name)}.{advice}")
        name = named[0]
    game: AnyGame = import_module(f"{_package(name)}.game").GAME
    return game
