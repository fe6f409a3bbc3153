"""The ids of the Judge's things in the view."""

from rulesets.core.game.base import SECRET
from rulesets.core.text import fold
from rulesets.perfect_draw.state.prep import Opponent, Writing


def of_opponent(opponent: Opponent, part: str = "") -> str:
    """The id of an opponent, or of its `description`, `notes`, `life`, a card or a keyword."""
    return f"opponent.{opponent.id}" + (f".{part}" if part else "")


def of_card(opponent: Opponent, name: str) -> str:
    return of_opponent(opponent, f"card.{fold(name)}")


def of_keyword(opponent: Opponent, name: str) -> str:
    return of_opponent(opponent, f"keyword.{fold(name)}")


def of_writing(writing: Writing) -> str:
    return f"writing.{writing.id}"


def of_secret(number: int) -> str:
    return f"{SECRET}{number}"
