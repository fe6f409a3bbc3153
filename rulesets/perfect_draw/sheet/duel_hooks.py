"""What a change to a sheet sets off in a duel. The duel imports the sheet, and not the reverse."""

from typing import Protocol, cast

from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.state.character import Ability, Character, Tier
from rulesets.perfect_draw.state.table import Table


class DuelHooks(Protocol):
    def draw_perfect(
        self, table: Table, play: Play[Player], character: Character, card: Card
    ) -> None: ...

    def shuffle_in(
        self, table: Table, play: Play[Player], character: Character, card: Card
    ) -> None: ...

    def side_in(
        self, table: Table, play: Play[Player], character: Character, old: Card, new: Card
    ) -> None: ...

    def change_persona(
        self,
        table: Table,
        play: Play[Player],
        character: Character,
        left: list[Card],
        came: list[Card],
    ) -> None: ...

    def search_by_destiny(
        self, table: Table, play: Play[Player], character: Character, mark: Ability
    ) -> None: ...

    def redo_roll(self, table: Table, play: Play[Player], tier: Tier) -> None: ...


class _GameWithDuels(Protocol):
    duel_hooks: DuelHooks


def duel_hooks(play: Play[Player]) -> DuelHooks:
    return cast(_GameWithDuels, play.scope.game).duel_hooks
