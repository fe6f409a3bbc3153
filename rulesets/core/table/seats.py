"""Where a request comes from: the shared window, a player's seat, or the referee's."""

from msgspec import Struct

from rulesets.core.table.state import AnyTable


class Seat(Struct, frozen=True):
    id: str = ""
    """Empty for the shared window, a player's id, or the game's word for its referee."""
    person: str | None = None
    """The `person_in` the seat when it was taken. None accepts whoever has it now."""
    on_phones: frozenset[str] = frozenset()
    """For the shared window: the players who have phones, whose hands it may not show."""

    @property
    def is_shared(self) -> bool:
        return not self.id

    @property
    def is_player(self) -> bool:
        return self.id[1:].isdecimal()

    @property
    def is_referee(self) -> bool:
        return self.id.isalpha()

    @property
    def runs_the_table(self) -> bool:
        return self.is_shared or self.is_referee

    def acts_for(self, player: str) -> bool:
        return self.runs_the_table or self.id == player

    def owns(self, player: str) -> bool:
        """Whether that player's secrets are always in view here."""
        return self.is_player and self.id == player

    def may_look_at(self, player: str) -> bool:
        """Whether that player may ask to see or use their hidden cards here."""
        return (self.is_shared and player not in self.on_phones) or self.owns(player)

    def at(self, table: AnyTable) -> "Seat":
        """This seat on a table, or `ONLOOKER` if its person has left."""
        if not self.is_player:
            return self
        person = table.person_in(self.id)
        return self if person is not None and self.person in (None, person) else ONLOOKER


SHARED = Seat()
ONLOOKER = Seat("-")
