"""Finding how long an event lasts, in an ability that is otherwise not understood."""

from rulesets.core.cards.text.abilities import Ability
from rulesets.core.cards.text.patterns import Matcher, Phrases
from rulesets.core.cards.text.sentences import words_of
from rulesets.fight.text.meanings import When

_TURNS = "[the next] {n} [more|full] [of (your|their)] (turns?|rounds?)"
_TABLES: dict[str, Phrases] = {
    "triggered": {f"(after|lasts [for]|duration [:]) {_TURNS}": lambda n: n},
    "any": {"{triggered}": lambda triggered: triggered, f"(for|in) {_TURNS}": lambda n: n},
}


def turns_in(ability: Ability) -> int:
    """0 if it does not say. In a triggered ability, "for 2 turns" is how long its effect lasts."""
    words = words_of(ability.text)
    matcher = Matcher(_TABLES, words)
    table = "triggered" if isinstance(ability.moment, When) else "any"
    found = (n for start in range(len(words)) for n in matcher.at(table, start).values())
    return min(found, default=0)
