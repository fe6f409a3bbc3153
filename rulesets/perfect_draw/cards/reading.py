"""Finding the effects in a card's own words, for a card that was written elsewhere."""

import re

from rulesets.core.text import one_line
from rulesets.perfect_draw.cards.effects import faults
from rulesets.perfect_draw.cards.records import MOST_EFFECTS
from rulesets.perfect_draw.cards.vocabulary import TRAITS

_KEYWORDS = "|".join(trait for trait, text in TRAITS.items() if text.startswith("{"))
_KEYWORD = re.compile(rf"[ ,]*({_KEYWORDS})\b(?: (\d+))?[ ,]*")
_NUMBERS = {"a": "1", "an": "1", "one": "1", "two": "2", "three": "3"}
_COUNT = rf"(\d|{'|'.join(_NUMBERS)})"
_MOMENTS = {
    r"(?:when this(?: card)? is played|on play),? ": "",
    r"(?:at the start of (?:each of )?your turns?|as your turn starts),? ": "each-turn ",
    r"once (?:per|a) turn,? ": "once-a-turn ",
    r"when this(?: warrior| card)? attacks,? ": "attacking ",
}
_SENTENCES = {
    rf"draw {_COUNT}(?: cards?)?": "draw {}",
    rf"gain {_COUNT} life": "gain-life {}",
    rf"lose {_COUNT} life": "lose-life {}",
    rf"deal {_COUNT} damage to (?:target|the|an|your) opponent": "damage {}",
    rf"create {_COUNT} (weak|normal|strong) warriors?": "create {} {}",
    r"destroy (?:target|a) warrior": "destroy warrior",
    r"destroy (?:target|a) warrior or item": "destroy card",
    r"strengthen (?:target|a) warrior": "strengthen warrior",
    r"(?:target|a) warrior can attack twice": "extra-attack warrior",
    r"(?:target|an) opponent fumbles": "fumble",
}


def effects_in(text: str) -> list[str]:
    """Only whole sentences that leave no doubt are taken. The rest become one reminder."""
    found: list[str] = []
    for sentence in re.split(r"[.;] ?", one_line(re.sub("[{}]", "", text)).casefold()):
        while keyword := _KEYWORD.match(sentence):
            found.append(" ".join(filter(None, keyword.groups())))
            sentence = sentence[keyword.end() :]
        if sentence.strip():
            found.append(_effect(sentence.strip()))
    reminders = dict.fromkeys(phrase for phrase in found if phrase.endswith("remind"))
    sure = [phrase for phrase in found if phrase not in reminders]
    if any(faults(sure)) or len(sure) + len(reminders) > MOST_EFFECTS:
        return ["remind"]
    # Beside words that are not understood, a plain sentence may be their cost or their reward.
    return [phrase for phrase in sure if not reminders or _KEYWORD.fullmatch(phrase)] + [*reminders]


def _effect(sentence: str) -> str:
    moment = ""
    for pattern, name in _MOMENTS.items():
        if opening := re.match(pattern, sentence):
            moment, sentence = name, sentence[opening.end() :]
    for pattern, phrase in _SENTENCES.items():
        if whole := re.fullmatch(pattern, sentence):
            return moment + phrase.format(*(_NUMBERS.get(word, word) for word in whole.groups()))
    return f"{moment}remind"
