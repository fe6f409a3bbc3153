"""Running one seat's requests: each move once and in order, with refusals as replies."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection

from msgspec import Struct, field
from starlette.exceptions import HTTPException

from rulesets.core.errors import Illegal, Refusal
from saves.errors import Overtaken, SaveError
from tui.phones.guard import Rate
from tui.phones.messages import Reply

_REPLIES_KEPT = 256


class Caller(Struct):
    """The requests of one phone, or of all the phones that have no seat yet."""

    rate: Rate = field(default_factory=Rate)
    moving: asyncio.Lock = field(default_factory=asyncio.Lock)
    looking: asyncio.Lock = field(default_factory=asyncio.Lock)
    """This lock and `moving` limit a seat to two threads, however slow its questions are."""
    replies: OrderedDict[str, "asyncio.Task[Reply]"] = field(default_factory=OrderedDict)
    pictures: tuple[int, Collection[str]] = (0, ())
    """A version of the table, and the pictures that the seat can see on it."""

    def once(self, id: str, work: Callable[[], Reply]) -> Awaitable[Reply]:
        """Run `work` once for this id. A retry gets the same reply, waiting for it if need be."""

        async def in_turn() -> Reply:
            async with self.moving:
                return await asyncio.to_thread(replying, work)

        if not id:
            raise HTTPException(400, "A move needs an id.")
        if id not in self.replies:
            self.replies[id] = asyncio.create_task(in_turn())
            if len(self.replies) > _REPLIES_KEPT:
                self.replies.popitem(last=False)
        return asyncio.shield(self.replies[id])


def replying(work: Callable[[], Reply]) -> Reply:
    try:
        return work()
    except Overtaken as refusal:
        return Reply(str(refusal), "changed")
    except Illegal as refusal:
        return Reply(str(refusal), "illegal")
    except SaveError:  # its message may hold a path on the laptop
        return Reply(
            "The laptop could not save that, so it was not done. See its screen.", "refused"
        )
    except Refusal as refusal:
        return Reply(str(refusal), "refused")
