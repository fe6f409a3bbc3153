"""The GM's side of a fight: rounds and foes. These counters are Tableside's, not the designers'."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.common.party import AnyMember
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import fold, named, quoted
from rulesets.divergence import wording
from rulesets.divergence.arguments import AnyFoe, Strength, Trauma, foes
from rulesets.divergence.damage import risk_from
from rulesets.divergence.state import (
    MOST_ENTRIES,
    MOST_FOES,
    MOST_HEALTH,
    Character,
    DivergenceScope,
    Foe,
    Table,
)

actions = Actions(page="play")

_COMBAT = [Option("on", "on", title="Start it"), Option("off", "off", title="End it")]


def _combat_switched(scope: DivergenceScope) -> str:
    return "off" if scope.table.combat else "on"


def _ready(scope: DivergenceScope) -> Iterator[Option]:
    for each in scope.table.ready_foes if scope.seat.is_referee else ():
        yield Option(each, each.name, hint=counters(each))


def _of_ready(field: str) -> Callable[[DivergenceScope], object]:
    def default(scope: DivergenceScope) -> object:
        known = [each.value for each in _ready(scope)]
        return getattr(named(known, scope.given.get("name", "")), field, None)

    return default


def _counter(field: str) -> Asked:
    return Asked(field.title(), default=_of_ready(field), is_required=True)


def counters(foe: Foe) -> str:
    return f"health {foe.full_health}, {wording.blow(foe)}"


def _must_not_tell(play: Play[Character]) -> bool:
    """The shared window may use a foe kept ready, but a preview there would confirm a guess."""
    return play.is_preview and not play.seat.is_referee


FoeName = Annotated[str, Text(known=_ready), Asked("Name")]
Health = Annotated[int, Number(1, MOST_HEALTH, "The health")]
OnTheTable = Annotated[
    Foe, Pick("foe", lambda scope: (replace(each, offered=True) for each in foes(scope)))
]


@actions.action(key="c", who="referee")
def combat(
    table: Table,
    play: Play[Character],
    state: Annotated[
        str | None, Pick("state", _COMBAT), Asked("Combat", default=_combat_switched)
    ] = None,
) -> None:
    """Start or end a fight. While it lasts, every Draw is a combat Draw."""
    table.combat = state == "on" if state else not table.combat
    carry_on(table)
    play.say("Combat begins: extra cards deal extra Trauma." if table.combat else "Combat ends.")
    for character in table.players:
        if character.draw:
            character.draw.combat = table.combat or character.draw.is_attack
    if not table.combat:
        table.foes = table.standing_foes
        for each in table.foes:
            each.target = ""


def carry_on(table: Table) -> None:
    """Outside combat there are no rounds."""
    if not table.combat:
        table.rounds_done = 0
        _let_all_act(table)
    for each in table.foes:
        each.full_health = max(each.full_health, each.health)


def _let_all_act(table: Table) -> None:
    for character in table.players:
        character.acted = False
    for each in table.foes:
        each.acted = False


@actions.action(key="R", who="referee", label="Next round")
def round_(table: Table, play: Play[Character]) -> None:
    """Begin the next round of a fight."""
    play.need(table.combat, "There is no fight. Start one with: combat on")
    table.rounds_done += 1
    _let_all_act(table)
    play.say(f"Round {table.round} begins.")


@actions.action(key="M", label="Mark as acted")
def acted(table: Table, play: Play[Character], foe: AnyFoe | None = None) -> None:
    """Mark or unmark yourself, or a foe, as having acted this round.

    A Draw or a blow marks it for you.
    """
    if foe:
        play.need_referee()
    play.need(table.combat, "There is no fight, so there are no rounds.")
    who = foe or play.actor
    who.acted = not who.acted
    play.say(f"{who.name} has {'acted' if who.acted else 'yet to act'} in round {table.round}.")


@actions.action(key="F", who="referee", label="Add a foe")
def foe(
    table: Table,
    play: Play[Character],
    name: FoeName,
    health: Annotated[Health | None, _counter("health")] = None,
    strength: Annotated[Strength | None, _counter("strength")] = None,
    trauma: Annotated[Trauma | None, _counter("trauma")] = None,
) -> None:
    """Put a foe on the table. A name alone brings one kept ready, or copies one that is there."""
    play.need(len(table.foes) < MOST_FOES, f"The table holds {MOST_FOES} foes at most.")
    usage = "Give its health, Strength and Trauma, as in: foe Ghoul 6 4 3"
    if health is None:
        if _must_not_tell(play):
            return
        found = named([*table.ready_foes, *table.foes], name)
        model = play.need(found, f"No foe called {quoted(name)} is ready. {usage}", "health")
    else:
        model = Foe(name, health, health, strength or 0, play.need(trauma, usage, "trauma"))
    name, full = _free_name(table, play, model.name), model.full_health
    table.foes.append(Foe(name, full, full, model.strength, model.trauma))
    play.announce(f"{name} appears: {counters(model)}.")


def _free_name(table: Table, play: Play[Character], name: str) -> str:
    """The second Ghoul is Ghoul 2."""
    play.need(fold(name), "A foe needs a name.")
    stem, _, number = name.rpartition(" ")
    stem = stem if stem and number.isdecimal() else name
    numbered = (f"{stem[: LONGEST_NAME - 3]} {n}" for n in count(2))
    while named(table.foes, name):
        name = next(numbered)
    return name


@actions.action(key="K", secret="referee", label="Keep a foe ready")
def ready(
    table: Table,
    play: Play[Character],
    name: FoeName,
    health: Annotated[Health, _counter("health")],
    strength: Annotated[Strength, _counter("strength")],
    trauma: Annotated[Trauma, _counter("trauma")],
) -> None:
    """Keep a foe ready in secret, or change one. It stays ready however often it is used."""
    play.need(fold(name), "A foe needs a name.")
    play.say("The GM readies a foe.")
    if _must_not_tell(play):
        return
    old = named(table.ready_foes, name)
    others = [each for each in table.ready_foes if each is not old]
    play.need(len(others) < MOST_ENTRIES, f"{MOST_ENTRIES} foes can be kept ready at most.")
    kept = [*others, Foe(name, health, health, strength, trauma)]
    table.ready_foes = sorted(kept, key=lambda each: fold(each.name))


@actions.action(secret="referee", label="Forget a ready foe")
def unready(table: Table, play: Play[Character], name: FoeName) -> None:
    """Forget a foe that was kept ready."""
    play.say("The GM forgets a foe that was ready.")
    if not _must_not_tell(play):
        found = named(table.ready_foes, name)
        table.ready_foes.remove(play.need(found, f"No foe called {quoted(name)} is ready."))


@actions.action(key="X", who="referee", label="Remove a foe")
def dismiss(table: Table, play: Play[Character], foe: OnTheTable) -> None:
    """Take a foe off the table. Those that are down leave when combat ends."""
    table.foes.remove(foe)
    play.say(f"{foe.name} leaves the table.")


@actions.action(who="referee", label="Aim a foe's blow")
def attack(
    table: Table, play: Play[Character], foe: AnyFoe, who: Annotated[AnyMember, Asked("At")]
) -> None:
    """Aim a foe's blow at a character. Their player then suffers it or taps Protection."""
    play.need(foe.health, f"{foe.name} is down.")
    play.need(not who.away, f"{who.name} is sitting out.")
    foe.target = who.id
    play.say(f"{foe.name} attacks {who.name}. {risk_from(who, foe.strength, foe.trauma)}.")
