"""Things that happen, which cards may be waiting for."""

from typing import Any, Literal

from msgspec import Struct

from rulesets.core.actions.play import Play
from rulesets.witches_revel.state import Place, Witch

Happening = Literal[
    "played",
    "stitched",
    "replaced",
    "replacing",
    "discarded",
    "offered",
    "moved",
    "boosted",
    "recycled",
    "passed",
    "gained",
    "spent",
    "lost",
    "drew",
    "discarded a card",
    "surge began",
    "surge ended",
    "game began",
    "round began",
    "round ended",
    "round scored",
    "round won",
    "round lost",
    "turn began",
    "turn ended",
]


class Event(Struct):
    kinds: tuple[Happening, ...]
    """One act may be several: a stitch is also a play."""
    witch: Witch
    """Who did it."""
    place: Place | None = None
    cards: tuple[str, ...] = ()
    """The names of those it happened to. Of a stitch, the new card is last."""
    card_kinds: tuple[str, ...] = ()
    is_gone: bool = False
    """Those cards are no longer in play."""
    is_beside_own: bool = False
    resource: str = ""
    amount: int = 0


def pending_events(play: Play[Any]) -> list[Event]:
    """Those of this step that have not yet set off their abilities."""
    events: list[Event] = play.scope.memo.setdefault("events", [])
    return events


def happen(play: Play[Any], kind: Happening, witch: Witch, **details: Any) -> None:
    pending_events(play).append(Event((kind,), witch, **details))
