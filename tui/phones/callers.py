"""Doing one seat's work: each move once and in turn, and a refusal as a reply."""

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
    """A seat, or everyone who has none yet."""

    rate: Rate = field(default_factory=Rate)
    moving: asyncio.Lock = field(default_factory=asyncio.Lock)
    looking: asyncio.Lock = field(default_factory=asyncio.Lock)
    """With `moving`, holds a seat to two threads, however slow its questions."""
    replies: OrderedDict[str, "asyncio.Task[Reply]"] = field(default_factory=OrderedDict)
    pictures: tuple[int, Collection[str]] = (0, ())
    """A version of the table, and those that the seat can see on it."""

    def once(self, id: str, work: Callable[[], Reply]) -> Awaitable[Reply]:
        """A retry gets the first reply, even while that is still being worked out."""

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
    except SaveError:  # its words may hold a path on the laptop
        return Reply("The laptop could not save that, so it was not done. Look there.", "refused")
    except Refusal as refusal:
        return Reply(str(refusal), "refused")
