"""A campaign's log, grouped into evenings."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice

from rulesets.core.text import clean
from saves import other_copies
from saves.campaign import Campaign
from saves.errors import SaveError
from saves.history import History
from saves.records import Step

EVENING_GAP = timedelta(hours=6)
"""A pause this long starts a new evening, so one that runs past midnight stays whole."""

_RECAP = 5


def is_new_evening(one: Step, other: Step) -> bool:
    return abs(one.when.timestamp() - other.when.timestamp()) > EVENING_GAP.total_seconds()


def evenings(steps: Iterable[Step]) -> Iterator[list[Step]]:
    """Steps grouped in the order given."""
    evening: list[Step] = []
    for step in steps:
        if evening and is_new_evening(evening[-1], step):
            yield evening
            evening = []
        evening.append(step)
    if evening:
        yield evening


class LostStep(Step, kw_only=True):
    """A step that was once taken, and is not in the log now."""

    why: str

    @property
    def text(self) -> str:
        return f"({self.why}) {super().text}"


def with_lost_steps(campaign: Campaign) -> Iterator[Step]:
    """The log's steps, newest first. Then undone steps, and those only in another copy."""
    seen = set()
    for step in campaign.story():
        seen.add(_identity(step))
        yield step
    sources = [(campaign.history, "undone")]
    for other in other_copies.histories_beside(campaign.history):
        sources.append((other, f"only in {clean(other.path.name)}"))
    for history, why in sources:
        lost = []
        with suppress(SaveError):  # a damaged copy gives what it can
            for placed in history.after(history.first):
                for step in [placed.entry] if placed.entry.kind == "step" else placed.entry.retold:
                    if _identity(step) not in seen:
                        seen.add(_identity(step))
                        lost.append(LostStep(why=why, **step.as_fields()))
        yield from reversed(lost)


def _identity(step: Step) -> tuple[datetime, str, str]:
    """What stays the same when a step is played again."""
    return step.when, step.by, step.line or step.text


def day_of(when: datetime) -> str:
    return f"{when:%A} {when.day} {when:%B %Y}"


def last_time(history: History) -> list[str]:
    """The latest notes and results, from one day's play, oldest first."""
    steps = list(islice((step for step in history.story(skim=True) if step.highlights), _RECAP))
    day = [each for each in steps if steps[0].when.timestamp() - each.when.timestamp() < 86_400]
    return [step.highlighted for step in reversed(day)]


def as_markdown(campaign: Campaign) -> str:
    lines = [f"# {_escaped(campaign.name)}", "", _escaped(campaign.game.title)]
    for evening in evenings(reversed(list(campaign.story()))):
        lines += ["", f"## {day_of(evening[0].when)}", ""]
        for step in evening:
            said = [
                f"**{_escaped(text)}**" if index in step.highlights else _escaped(text)
                for index, text in enumerate(step.said)
            ]
            lines.append(f"- {step.when:%H:%M} {' '.join(said)}")
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&#|~$])", r"\\\1", text).replace("\n", "\\\n  ")
