"""A card duel, played from the characters' own sheets.

It is half of the game's code, and a line about a sheet should not wait for it to load. So the rest
of the game reaches it as `duel.hooks` and the like, each imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulesets.perfect_draw.duel import checks as checks
    from rulesets.perfect_draw.duel import creating as creating
    from rulesets.perfect_draw.duel import hooks as hooks
    from rulesets.perfect_draw.duel import moves as moves
else:

    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
