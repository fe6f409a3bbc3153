"""What each step is given: its task, and ways to ask the player."""

from collections.abc import Sequence
from functools import singledispatch
from typing import Any, TypeVar

from rulesets.core.actions.play import Play
from rulesets.core.text import counted, digit_key
from rulesets.fight.arguments import key_of, name_of
from rulesets.fight.damage import reopen
from rulesets.fight.state import MOST_TOTAL, Answer, Fighter, Hit, Place, Question, Slot, Task
from rulesets.fight.text.context import Context

P = TypeVar("P", bound=Place)


class Waiting(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Doing(Context, kw_only=True):
    """One attempt at a task's next step."""

    task: Task
    play: Play[Fighter]
    is_cost: bool = False
    asked: int = 0

    def ask(self, text: str, answers: Sequence[Answer], to: Fighter | None = None) -> str:
        """The only possible answer is taken."""
        words = [each.word for each in answers]
        return words[0] if len(words) == 1 else self._answer(text, answers, words, to or self.you)

    def ask_card(self, holder: Fighter, hand: Sequence[str]) -> str:
        return self._answer("discard which card?", (), hand, holder)

    def _answer(
        self, text: str, answers: Sequence[Answer], words: Sequence[str], to: Fighter
    ) -> str:
        given, at = self.task.answers, self.asked
        self.asked += 1
        if at < len(given) and given[at] in words:
            return given[at]
        del given[at:]  # a correction may have taken away what was chosen
        raise Waiting(Question(to.id, f"{self.task.card}: {text}", list(answers)))

    def ask_amount(self, text: str, most: int, least: int = 0, noun: str = "counter") -> int:
        answers = [
            Answer(str(n), counted(n, noun) if n else "None", digit_key(n))
            for n in range(min(most, MOST_TOTAL), least - 1, -1)
        ]
        return int(self.ask(text, answers))

    def pick(
        self,
        text: str,
        places: Sequence[tuple[Fighter, P]],
        to: Fighter | None = None,
    ) -> list[tuple[Fighter, P]]:
        """One of them, if there are any."""
        if len(places) < 2:
            return list(places)
        is_mixed = len({owner.id for owner, _ in places}) > 1
        answers = [
            Answer(f"{owner.id}.{name_of(at)}", self.named(owner, at), digit_key(n))
            if is_mixed
            else Answer(name_of(at), self.named(owner, at), _key_of(at))
            for n, (owner, at) in enumerate(places, 1)
        ]
        word = self.ask(text, answers, to)
        return [each for each, answer in zip(places, answers, strict=True) if answer.word == word]

    def named(self, owner: Fighter, place: Place) -> str:
        return name_of(place) if owner is self.you else f"{owner.name}'s {name_of(place)}"

    def say(self, sentence: str) -> bool:
        self.play.say(sentence)
        return True

    def open_hit(self) -> Hit | None:
        if not self.table.can_answer_hit:
            self.say(f"{self.task.card} has no hit to change.")
            return None
        return reopen(self.table, self.play)


def _key_of(place: Place) -> str:
    return key_of(place) if isinstance(place, Slot) else "0" if place == "pool" else place[0]


@singledispatch
def do(step: Any, doing: Doing) -> bool:
    raise AssertionError(step)
