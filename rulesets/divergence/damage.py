"""Damage, Protection and healing."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Either, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import all_shown
from rulesets.core.text import counted
from rulesets.divergence import odds, piles, wording
from rulesets.divergence.arguments import (
    FOE,
    STRENGTH,
    AtRandom,
    InTrauma,
    Strength,
    Trauma,
    TurnedUp,
    foes,
    real_cards,
)
from rulesets.divergence.plays import hurts
from rulesets.divergence.state import Character, DivergenceScope, Foe, Table

actions = Actions(page="play")

_CHANCES_IN_A_HINT = 6


def risk_from(character: Character, strength: int, trauma: int) -> str:
    chances = odds.trauma_odds(odds.live(character), strength, trauma)
    return f"Trauma {wording.trauma_chances(chances, _CHANCES_IN_A_HINT)}"


def _attackers(scope: DivergenceScope) -> Iterator[Option]:
    for option in foes(scope):
        if scope.actor and scope.wants_hints:
            option.hint = risk_from(scope.actor, option.value.strength, option.value.trauma)
        yield option


def blow_given(scope: DivergenceScope) -> tuple[int, int] | None:
    """The Strength and the Trauma that a `damage` or `suffer` line has named so far."""
    given = scope.given
    if foe := given.get("foe"):
        return foe.strength, foe.trauma
    return (given["strength"], given["trauma"]) if {"strength", "trauma"} <= given.keys() else None


def flips_due(character: Character, trauma: int) -> int:
    return min(trauma, piles.drawable(character))


def _flips_label(scope: DivergenceScope) -> str:
    if scope.actor and (blow := blow_given(scope)):
        return f"{counted(flips_due(scope.actor, blow[1]), 'card')} flipped"
    return "Cards flipped"


Attacker = Annotated[Foe, Pick("foe", _attackers), Asked("Whose blow")]
Flipped = Annotated[list[TurnedUp] | None, real_cards(_flips_label)]


@actions.action(key="d")
def damage(
    table: Table,
    play: Play[Character],
    strength: Annotated[Strength, Asked("The attack's Strength")],
    trauma: Annotated[Trauma, Asked("Its Trauma")],
    cards: Flipped = None,
) -> None:
    """Flip a card for each Trauma. Those at or under the Strength join the Trauma stack."""
    _take_blow(table, play, strength, trauma, cards, f"Strength {strength}, Trauma {trauma}")


@actions.action(key="o", label="Foe's blow")
def suffer(table: Table, play: Play[Character], foe: Attacker, cards: Flipped = None) -> None:
    """Take a foe's blow as damage."""
    _blow_answered(table, play, foe)
    what = f"{foe.name}'s blow ({wording.blow(foe)})"
    _take_blow(table, play, foe.strength, foe.trauma, cards, what)


def _blow_answered(table: Table, play: Play[Character], foe: Foe) -> None:
    play.rule(foe.health, f"{foe.name} is down.")
    foe.acted, foe.target = table.combat, "" if foe.target == play.actor.id else foe.target


def _take_blow(
    table: Table,
    play: Play[Character],
    strength: int,
    trauma: int,
    cards: list[str] | None,
    what: str,
) -> None:
    character = play.actor
    piles.begin_turning_up(table, play)
    due = flips_due(character, trauma)
    play.need(cards or due, f"{character.name} has no cards left to flip.")
    play.need(cards or table.dealt, f"Name the {counted(due, 'card')} that you flip.", "cards")
    flipped = piles.turn_up(table, play, cards or [], due)
    play.rule(len(flipped) == due, f"Trauma {trauma} flips {counted(due, 'card')}.")
    hurt = [card for card in flipped if hurts(card, strength)]
    spared = [card for card in flipped if card not in hurt]
    character.trauma += hurt
    character.discard += spared
    fates = [f"{all_shown(hurt) or 'nothing'} to the Trauma stack (now {len(character.trauma)})"]
    if spared:
        fates.append(f"{all_shown(spared)} discarded")
    tell = play.announce if hurt else play.say
    tell(f"{character.name} takes {what}: {'; '.join(fates)}.")
    piles.settle(table, play)


@actions.action(question=True, label="Chance of Trauma")
def risk(
    table: Table,
    play: Play[Character],
    blow: Annotated[Foe | int, Either(STRENGTH, FOE), Asked("A foe, or the attack's Strength")],
    trauma: Annotated[
        Trauma | None,
        Asked("Its Trauma", when=lambda it: isinstance(it.given["blow"], int), is_required=True),
    ] = None,
) -> None:
    """Give the chance of each amount of Trauma from a foe, or from a Strength and a Trauma."""
    character, strength = play.actor, blow.strength if isinstance(blow, Foe) else blow
    trauma = trauma or (blow.trauma if isinstance(blow, Foe) else 0)
    play.need(trauma, "Name the Trauma too, as in: risk 4 3", "trauma")
    chances = odds.trauma_odds(odds.live(character), strength, trauma)
    mean = sum((hurt * chance for hurt, chance in enumerate(chances)), Fraction())
    play.answer(
        mean,
        f"From Strength {strength}, Trauma {trauma}, {character.name} takes "
        f"{wording.trauma_chances(chances)}; {float(mean):.2f} on average.",
    )


@actions.action(key="p")
def protect(table: Table, play: Play[Character], foe: Attacker | None = None) -> None:
    """Tap a Protection card to cancel an attack."""
    character = play.actor
    play.rule(character.untapped, f"{character.name} has no untapped Protection card.")
    character.tapped = min(character.protection, character.tapped + 1)
    if foe := foe or next(iter(table.attackers_of(character)), None):
        _blow_answered(table, play, foe)
    attack = f"{foe.name}'s blow" if foe else "the attack"
    play.say(f"{character.name} taps Protection and cancels {attack}; {character.untapped} left.")


def _runs_the_table(scope: DivergenceScope) -> bool:
    return scope.seat.runs_the_table


@actions.action(key="P")
def refresh(
    table: Table,
    play: Play[Character],
    *,
    party: Annotated[bool, Asked("For the whole party", when=_runs_the_table)] = False,
) -> None:
    """Untap your Protection cards or, as the GM, the party's."""
    if party:
        play.need_referee()
    tapped = [each for each in (table.present if party else [play.actor]) if each.tapped]
    play.need(tapped, "No Protection card is tapped.")
    for character in tapped:
        character.tapped = 0
        play.say(f"{character.name} untaps, and has {character.protection} Protection ready.")


@actions.action(key="h", asks=True)
def heal(
    table: Table,
    play: Play[Character],
    cards: Annotated[list[InTrauma] | None, Asked("Cards to heal")] = None,
    *,
    all_: Annotated[
        bool, Asked("Heal them all", when=lambda scope: "cards" not in scope.given)
    ] = False,
    random: AtRandom = None,
) -> None:
    """Shuffle Trauma cards back into the deck."""
    character = play.actor
    play.need(cards or character.trauma, f"{character.name} has no Trauma.")
    play.need(cards or all_ or random, "Name the cards to heal, or all.", "cards")
    cards = piles.named_or_random(play, cards, random, "trauma")
    healed = piles.take(play, list(character.trauma) if all_ else cards, "trauma")
    piles.put(table, play, healed, "deck")
    play.announce(
        f"{character.name} heals {all_shown(healed)}, leaving {len(character.trauma)} Trauma."
    )
