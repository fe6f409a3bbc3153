"""The words of Perfect Draw!'s `effect` and `does=`, for its reference page."""

from collections.abc import Iterator

from manual.markdown import bullets, code, table
from rulesets.perfect_draw.cards import vocabulary as words
from rulesets.perfect_draw.cards.wording import describe, plain

_NEEDED = {"grant": "blocker", "become": "weak"} | dict.fromkeys(words.TESTS, "3 counters")


def effect_words() -> Iterator[str]:
    yield "## Effect words"
    yield (
        "`effect` and `does=` take a trait, or `[MOMENT] [may] STEP [then|and|or STEP]…`. A step "
        "is a verb and what it takes: `each-turn create 2 weak blocker named Rat`. "
        "After `then`, it needs the step before to have happened. "
        "The forge shows a phrase in English."
    )
    kinds = {
        "Moment": words.MOMENTS,
        "Trait": words.TRAITS,
        "Card": words.CARDS,
        "Strength, after a card": words.LIMITS,
        "Who": words.PEOPLE,
        "Span": words.SPANS,
        "Measure, after `per` or a test": words.MEASURES,
    }
    yield bullets(f"{kind}: {code(each)}" for kind, each in kinds.items())
    yield table(["Verb", "Reads", "Takes"], map(_row, words.VERBS))


def _row(word: str) -> list[str]:
    verb = words.VERBS[word]
    takes = verb.takes.split()
    if verb.targets == words.PEOPLE:
        takes.append("who")
    elif verb.targets in (words.CARDS, words.ONE_CARD):
        takes.append("card")
    elif verb.targets:
        takes.append(code(filter(None, verb.targets)))
    reads = plain(describe([f"{word} {_NEEDED.get(word, '')}"]))
    return [f"`{word}`", reads, ", ".join(takes)]
