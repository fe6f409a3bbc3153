"""The Draws that a deck is built for, and how well a deck does at them."""

from collections import Counter
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, NamedTuple

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import SUITS
from rulesets.core.text import counted, listed, percent
from rulesets.divergence import odds, trumps
from rulesets.divergence.arguments import Adjustable, AnyStat, DrawSize, ForArcana, size_of
from rulesets.divergence.house_rules import Rules
from rulesets.divergence.state import (
    FACES,
    MAGIC_SUITS,
    MOST_AIMS,
    STAT_SUITS,
    SWAPS,
    Aim,
    Build,
    Character,
    DivergenceScope,
    Magic,
    Skill,
    Stat,
    Swap,
    Table,
)

if TYPE_CHECKING:
    from rulesets.divergence.best import Preferences, Target

actions = Actions(page="deck")

USUAL_DRAW = 3
"""For a character who has no skills yet."""
_WEIGHT = Adjustable(0, 9, "The weight")


def _has_stat(scope: DivergenceScope) -> bool:
    return "stat" in scope.given


WithMatch = Annotated[bool, Asked("With a suit match")]
Locked = Annotated[bool, Asked("Keep my face cards")]
OneStat = Annotated[AnyStat | None, Asked("Stat", "With none, every Draw that you care about.")]
OneSize = Annotated[DrawSize | None, Asked("Skill, or how many cards", when=_has_stat)]
OneMagic = Annotated[ForArcana, Asked("Magic, for Arcana", when=_has_stat)]


@actions.action(key="c", label="Care about")
def care(
    table: Table,
    play: Play[Character],
    stat: AnyStat,
    cards: DrawSize,
    *,
    weight: Annotated[int | str, _WEIGHT, Asked(about="2 counts it double, and 0 drops it.")] = 1,
    arcana: ForArcana = None,
) -> None:
    """Name a Draw for the best deck to favour. weight=2 counts it double; weight=0 drops it."""
    character, aim, before = play.actor, aim_for(stat, cards, arcana), play.actor.cared_about
    others = [each for each in before if replace(each, weight=1) != aim]
    now = sum(each.weight for each in before if each not in others)
    aim.weight = _WEIGHT.after(weight, now, play.scope)
    play.need(aim.weight or others != before, f"{aim_name(aim)} is not cared about.")
    character.aims = others + ([aim] if aim.weight else [])
    play.need(len(character.aims) <= MOST_AIMS, f"A deck can favour {MOST_AIMS} Draws at most.")
    cares = "cares" if aim.weight else "no longer cares"
    play.say(f"{character.name} {cares} about {aim_name(aim)}.")


def aim_for(stat: Stat, size: Skill | int, magic: Magic | None) -> Aim:
    return Aim(stat, size_of(size), 1, magic, size.name if isinstance(size, Skill) else "")


def aim_name(aim: Aim) -> str:
    cards = counted(aim.cards, "card")
    size = f"using {aim.skill} ({cards})" if aim.skill else f"on {cards}"
    magic = f" with the {aim.magic.title()}" if aim.magic else ""
    weight = f" ×{aim.weight}" if aim.weight > 1 else ""
    return f"{aim.stat.title()} {size}{magic}{weight}"


def _for_each_skill(character: Character, stat: Stat, magic: Magic | None, usual: int) -> list[Aim]:
    """A skill belongs to no stat, so any might be drawn for this one."""
    sizes = Counter([skill.cards for skill in character.skills] or [usual])
    return [Aim(stat, cards, weight, magic) for cards, weight in sorted(sizes.items())]


def aims_of(character: Character, usual: int = USUAL_DRAW) -> list[Aim]:
    """Until the player says otherwise, each stat that is set, with each skill on the sheet."""
    stats = filter(character.score, STAT_SUITS)
    return character.cared_about or [
        aim for stat in stats for aim in _for_each_skill(character, stat, None, usual)
    ]


def aims_in_words(character: Character, usual: int = USUAL_DRAW) -> str:
    if character.aims:
        return listed(map(aim_name, character.cared_about))
    return "every stat " + (
        "with each skill" if character.skills else f"on {counted(usual, 'card')}"
    )


class Goal(NamedTuple):
    """What a deck is judged by: its mean chance over some Draws, each from a fresh shuffle."""

    character: Character
    rules: Rules
    aims: list[Aim]
    match: bool = False
    lock: bool = False
    """The search keeps the character's face cards."""

    @property
    def name(self) -> str:
        return goal_name(self.match)

    def question(self, aim: Aim) -> odds.Question:
        suit = aim.suit if self.match else ""
        return odds.Question(self.character.score(aim.stat), self.rules.combos, suit)

    def chance(self, build: Build) -> Fraction:
        source = odds.Source(build.cards)
        chances = (a.weight * odds.chance(source, self.question(a), a.cards) for a in self.aims)
        return sum(chances, Fraction()) / sum(aim.weight for aim in self.aims)

    @property
    def key(self) -> tuple["tuple[Target, ...]", bool, "Preferences"]:
        """All that the best deck depends on."""
        from rulesets.divergence.best import Preferences, Target

        character = self.character
        preferences = Preferences(
            own_suits(character, self.aims),
            tuple(face for face in FACES if trumps.is_idle(character, face)),
            tuple(character.faces[:SWAPS] if self.lock else ()),
        )
        targets = (Target(self.question(aim), aim.cards, aim.weight) for aim in self.aims)
        return tuple(targets), self.rules.joker_swaps, preferences

    def best(self) -> Build:
        from rulesets.divergence.best import best_swaps

        faces, outs = best_swaps(*self.key)
        return Build("Best deck", list(map(Swap, faces, outs)))

    def success_beside_best(self, build: Build) -> tuple[Fraction, Fraction]:
        """Its chance of success, and that of the deck that is best for success."""
        success = self._replace(match=False)
        return success.chance(build), success.chance(success.best())

    def cost_in_success(self, build: Build) -> str:
        own, most = self.success_beside_best(build)
        if own >= most:
            return f"It costs nothing in success, which is {percent(own, 1)}."
        return (
            f"It costs {float(most - own) * 100:.1f} points of success: {percent(own, 1)}, "
            f"where the best deck for success has {percent(most, 1)}."
        )


def change_in_odds(character: Character, rules: Rules, aims: list[Aim], old: Build) -> str:
    success, match = (
        f"{percent(goal.chance(old), 1)} → {percent(goal.chance(character.build), 1)}"
        for goal in (Goal(character, rules, aims, match) for match in (False, True))
    )
    return f"Success {success}; with a suit match {match}."


def goal_name(match: bool) -> str:
    return "a successful suit match" if match else "success"


def own_suits(character: Character, aims: list[Aim]) -> str:
    """All four: first those of the Draws aimed at, then of the Arcana, then of the best stats."""
    scores = {suit: character.score(stat) for stat, suit in STAT_SUITS.items()}

    def priority(suit: str) -> tuple[int, ...]:
        arcana = sum(MAGIC_SUITS[each.magic] == suit for each in character.arcana)
        return sum(aim.weight for aim in aims if aim.suit == suit), arcana, scores[suit]

    return "".join(sorted(SUITS, key=priority, reverse=True))


def goal_asked(
    table: Table,
    play: Play[Character],
    stat: Stat | None = None,
    size: Skill | int | None = None,
    magic: Magic | None = None,
    match: bool = False,
    lock: bool = False,
) -> Goal:
    character = play.actor
    play.need(stat or not (size or magic), "Name the stat too, as in: wits 3")
    if stat and size:
        aims = [aim_for(stat, size, magic)]
    else:
        aims = _for_each_skill(character, stat, magic, USUAL_DRAW) if stat else aims_of(character)
    play.need(aims, f"Set {character.name}'s stats first.")
    return Goal(character, table.rules, aims, match, lock)
