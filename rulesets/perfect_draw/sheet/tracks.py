"""Marking an ability's boxes, using abilities, and getting used ones back."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.core.text import listed
from rulesets.perfect_draw.sheet.advancement import gain_advances
from rulesets.perfect_draw.sheet.arguments import NOTHING, PHRASE, PROSE, character_in
from rulesets.perfect_draw.sheet.baggage import BENEFIT, add_baggage, take_benefit
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.duel_hooks import duel_hooks
from rulesets.perfect_draw.state.character import Ability, Character, Choice
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")

TRICK = "a-trick-up-your-sleeve"
DESTINY = "mark-of-destiny"
ARMOUR = "plot-armour"
RETURNS = {
    "": "it is restored",
    "battle": "a duel is finished",
    "mission": "a mission is done",
    "baggage": "its baggage is resolved",
    "restock": "you restock",
}


def life_marks(character: Character) -> list[Choice]:
    """The parts of a Normal Everyday Life."""
    life = character.ability("normal-everyday-life")
    return life.choices if life else []


def _tracks(scope: PerfectDrawScope) -> Iterator[Option]:
    character = character_in(scope)
    for ability in character.abilities:
        if track := rules_of(ability).track:
            yield Option(ability, track.what, "", (ability.name,), f"{ability.marks} marked")
    for choice in life_marks(character):
        yield Option(choice, choice.what, hint=choice.value + (", marked" if choice.marked else ""))


def _own_abilities(is_offered: Callable[[Ability], object]) -> Pick:
    def options(scope: PerfectDrawScope) -> Iterator[Option]:
        for n, each in enumerate(character_in(scope).abilities, 1):
            yield Option(each, each.name, f"a{n}", (each.id,), offered=bool(is_offered(each)))

    return Pick("ability of yours", options)


def _detail(scope: PerfectDrawScope) -> Kind:
    use = rules_of(scope.given["ability"]).use
    return {"baggage": PROSE, "benefit": BENEFIT}.get(use, NOTHING)


_DETAIL = Asked(
    lambda scope: rules_of(scope.given["ability"]).use.capitalize(),
    when=lambda scope: _detail(scope) is not NOTHING,
    is_required=True,
)

AnyTrack = Annotated[Ability | Choice, Pick("track", _tracks)]


@actions.action()
def mark(table: Table, play: Play[Player], track: AnyTrack) -> None:
    """Add a mark: prep, destruction, armour, everyday life or a homebrew box."""
    _mark(play, sheet_of(table, play), track, 1)


@actions.action()
def unmark(table: Table, play: Play[Player], track: AnyTrack) -> None:
    """Take a mark off."""
    _mark(play, sheet_of(table, play), track, -1)


def can_mark(character: Character, ability: Ability, change: int) -> bool:
    """Whether a box can be marked or cleared. The destruction track never stays full."""
    track = rules_of(ability).track
    if change < 0 or track is None:
        return ability.marks > 0
    return not track.most or ability.marks < track.most or ability is character.ability(DESTINY)


def _mark(play: Play[Player], character: Character, track: Ability | Choice, change: int) -> None:
    if isinstance(track, Choice):
        state = "marked" if change > 0 else "clear"
        play.need(track.marked != (change > 0), f"The {track.what} is {state} already.")
        track.marked = change > 0
        play.say(f"{character.name}'s {track.what} is {state}.")
        return
    rules = rules_of(track).track
    assert rules
    play.rule(
        can_mark(character, track, change),
        f"Every box of {track.name} is marked."
        if change > 0
        else f"{character.name} has no {rules.what} left.",
    )
    track.marks = max(0, track.marks + change)
    most = f" of {rules.most}" if rules.most else ""
    play.say(f"{character.name}'s {rules.what} is at {track.marks}{most}.")
    if track is character.ability(DESTINY):
        meet_destiny(play, character)


def meet_destiny(play: Play[Player], character: Character) -> None:
    """If the destruction track is full, lose Mark of Destiny and take its consequences."""
    destiny = character.ability(DESTINY)
    if not (destiny and (track := rules_of(destiny).track) and destiny.marks >= track.most):
        return
    lost = [a for a in character.abilities if a is destiny or rules_of(a).needs == destiny.name]
    character.abilities = [each for each in character.abilities if each not in lost]
    character.abilities_lost += len(lost)
    names = listed(each.name for each in lost)
    play.announce(f"{character.name}'s destiny arrives, and takes away {names}.")
    add_baggage(play, character, (destiny.picked("doom") or ["Destiny"])[0], serious=True)
    gain_advances(play, character, len(lost))


@actions.action(label="Use an ability")
def activate(
    table: Table,
    play: Play[Player],
    ability: Annotated[Ability, _own_abilities(lambda each: rules_of(each).use)],
    detail: Annotated[Any, Depends(_detail), _DETAIL] = None,
) -> None:
    """Use an ability that has no roll. Some need baggage or a benefit."""
    character, rules = sheet_of(table, play), rules_of(ability)
    is_elsewhere = not rules.use and (rules.roll or rules.edges or rules.track)
    play.need(not is_elsewhere, f"{ability.name} is used on a roll. See: help roll")
    check_unspent(play, ability)
    play.say(f"{character.name} uses {ability.name}.")
    ability.spent = bool(rules.returns)
    if rules.use in ("baggage", "benefit"):
        play.need(detail, f"Which {rules.use} do you take?", "detail")
    if rules.use == "baggage":
        add_baggage(play, character, detail)
    elif rules.use == "benefit":
        take_benefit(play, character, detail)
    elif rules.use in ("mark", "unmark"):
        _mark(play, character, ability, 1 if rules.use == "mark" else -1)
    if table.duel and ability.id == DESTINY:
        duel_hooks(play).search_by_destiny(table, play, character, ability)


@actions.action(label="Get an ability back")
def restore(
    table: Table,
    play: Play[Player],
    ability: Annotated[Ability, _own_abilities(lambda each: each.spent)],
) -> None:
    """Make a used ability available again.

    Do this when the mentor's mission is done, or the tools are restocked.
    """
    play.need(ability.spent, f"{ability.name} has not been used.")
    ability.spent = False
    play.say(f"{ability.name} can be used again.")


@actions.action(label="Record a duel played without Tableside")
def battled(
    table: Table,
    play: Play[Player],
    result: Annotated[str, Pick("result", ["won", "lost", "drew"])],
    opponent: Annotated[str, PHRASE] = "",
) -> None:
    """Update a sheet after a duel played without Tableside."""
    character = sheet_of(table, play)
    play.announce(f"{character.name} {result} a duel{f' with {opponent}' if opponent else ''}.")
    duel_ended(table, character, {"won": True, "lost": False}.get(result), [opponent], play)


def check_unspent(play: Play[Player], ability: Ability) -> None:
    until = RETURNS[rules_of(ability).returns]
    play.rule(not ability.spent, f"{ability.name} cannot be used until {until}.")


def spend_prep(play: Play[Player], character: Character) -> None:
    trick = character.ability(TRICK)
    play.rule(trick, f"{character.name} has no prep to spend.")
    if trick:
        _mark(play, character, trick, -1)


def has_prep(character: Character) -> bool:
    trick = character.ability(TRICK)
    return bool(trick and trick.marks)


def reroll_payments(character: Character) -> list[str]:
    """What could pay for a reroll just now."""
    armour = character.ability(ARMOUR)
    boxes = armour and rules_of(armour).track
    has_armour = armour and boxes and armour.marks < boxes.most
    return (["armour"] if has_armour else []) + (["prep"] if has_prep(character) else [])


def pay_for_reroll(play: Play[Player], character: Character, payment: str = "") -> str:
    """Pay for a reroll and return what paid. Plot Armour is the default, since it comes back."""
    payments = [each for each in reroll_payments(character) if payment in ("", each)]
    play.rule(
        payments, f"{character.name} has no {payment or 'Plot Armour or prep'} to reroll with."
    )
    if payments[:1] == ["prep"]:
        spend_prep(play, character)
    elif payments and (armour := character.ability(ARMOUR)):
        _mark(play, character, armour, 1)
    return payments[0] if payments else ""


def duel_ended(
    table: Table, character: Character, won: bool | None, opponents: list[str], play: Play[Player]
) -> None:
    """Update a sheet after a duel. `won` is None if nobody won."""
    table.close_miss(character)
    for ability in character.abilities:
        if rules_of(ability).returns == "battle" and (ability.spent or ability.marks):
            ability.spent, ability.marks = False, 0
            play.say(f"{character.name}'s {ability.name} is ready again.")
    for ability in character.abilities:
        for adversary in ability.picked("adversary"):
            if won and any(table.means(adversary, name) for name in opponents):
                ability.answer("adversary", [])
                play.announce(f"{adversary} is no longer {character.name}'s adversary.")
    if won and (sore := character.ability("sore-winner")):
        play.say(f"{sore.name}: {rules_of(sore).text}")
    destiny = character.ability(DESTINY)
    if destiny and (won is False or (won and destiny.marks)):
        _mark(play, character, destiny, -1 if won else 1)
