"""What an effect does to the table, whether it is read from a card or recorded by hand."""

from collections.abc import Mapping
from typing import Any

from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.core.table.state import LARGEST
from rulesets.core.text import counted, fold
from rulesets.witches_revel.events import Event, Happening, happen, pending_events
from rulesets.witches_revel.scoring import totals
from rulesets.witches_revel.state import (
    OFFERINGS_TO_SURGE,
    PASSION_THRESHOLD,
    Counter,
    Place,
    Played,
    Spot,
    Table,
    Task,
    Use,
    Witch,
)

FIELDS = {
    "passion": "passion",
    "offering": "offerings",
    "grace": "grace",
    "stamina": "stamina",
    "life": "lives",
}
"""The game's own resources. Any other is the name of a counter."""
READING_NAMES = {
    "lanes",
    "power",
    "surge",
    "wins",
    "ward",
    "fatigued",
    "deck",
    *FIELDS,
    *FIELDS.values(),
}
"""No counter can be called one of these."""

_MOST_DRAWS_NOTICED = 50

# Resources


def is_same_resource(one: str, other: str) -> bool:
    """Cards say both "1 Ember" and "2 Embers"."""
    return fold(one).removesuffix("s") == fold(other).removesuffix("s")


def _counter(witch: Witch, name: str) -> Counter | None:
    alike = [each for each in witch.counters if is_same_resource(each.name, name)]
    return min(alike, key=lambda each: each.name != name, default=None)


def held(witch: Witch, resource: str) -> int:
    if resource in FIELDS:
        return int(getattr(witch, FIELDS[resource]))
    counter = _counter(witch, resource)
    return counter.count if counter else 0


def amount_of(resource: str, amount: int) -> str:
    if resource in ("offering", "life"):
        return counted(amount, resource, FIELDS[resource])
    return f"{amount} {resource.capitalize() if resource in FIELDS else resource}"


def _add(play: Play[Any], witch: Witch, resource: str, amount: int, verb: str) -> None:
    total = max(0, min(LARGEST, held(witch, resource) + amount))
    if resource in FIELDS:
        setattr(witch, FIELDS[resource], total)
    else:
        if (counter := _counter(witch, resource)) is None:
            witch.counters.append(counter := Counter(resource))
        counter.count, resource = total, counter.name
    play.say(f"{witch.name} {verb} {amount_of(resource, abs(amount))}, and has {total}.")


def gain(table: Table, play: Play[Any], witch: Witch, resource: str, amount: int) -> None:
    if resource == "offering":
        _offer(table, play, witch, amount)
        return
    before = witch.passion
    witch.has_gained_grace |= resource == "grace"
    _add(play, witch, resource, amount, "gains")
    if before < PASSION_THRESHOLD <= witch.passion:
        play.say(f"That reaches the threshold of {PASSION_THRESHOLD}.")
    happen(play, "gained", witch, resource=resource, amount=amount)


def spend(play: Play[Any], witch: Witch, resource: str, amount: int, is_lost: bool = False) -> None:
    if taken := min(amount, held(witch, resource)):
        happen(play, "lost" if is_lost else "spent", witch, resource=resource, amount=taken)
    _add(play, witch, resource, -amount, "loses" if is_lost else "spends")


def _offer(table: Table, play: Play[Any], witch: Witch, amount: int) -> None:
    if witch.surge_turns:
        play.say(f"{witch.name}'s offering is ignored during the Eldritch Surge.")
        return
    for _ in range(max(1, min(amount, OFFERINGS_TO_SURGE - witch.offerings))):
        witch.offerings += 1
        happen(play, "gained", witch, resource="offering", amount=1)
    if witch.offerings < OFFERINGS_TO_SURGE:
        play.say(f"{witch.name} has made {witch.offerings} of {OFFERINGS_TO_SURGE} offerings.")
    else:
        witch.offerings = 0
        start_surge(table, witch)
        play.say(f"A fourth offering: Eldritch Surge, until the end of {witch.name}'s next turn.")
        happen(play, "surge began", witch)


def start_surge(table: Table, witch: Witch) -> None:
    # Begun on her own turn, it outlasts that turn and the next.
    witch.surge_turns = 2 if witch is table.active else 1


# Spells and wards


def spell_event(table: Table, kinds: tuple[Happening, ...], by: Witch, place: Place) -> Event:
    spells = table.spot_at(place).spells
    names, card_kinds = tuple(each.name for each in spells), tuple(each.kind for each in spells)
    return Event(kinds, by, place, names, card_kinds)


def boost(table: Table, play: Play[Any], by: Witch, place: Place, amount: int) -> None:
    spot = table.spot_at(place)
    spot.boosts = max(-LARGEST, min(LARGEST, spot.boosts + amount))
    whose = table.name_of(place.witch)
    play.say(f"{whose}'s lane {place.lane} gets {amount:+}: {totals(table, spot)}.")
    if amount > 0:
        pending_events(play).append(event := spell_event(table, ("boosted",), by, place))
        event.amount = amount


def take_spell(table: Table, place: Place) -> Spot:
    """Empty a spot, and give what was in it."""
    spot = table.spot_at(place)
    table.player(place.witch).put(place.lane, Spot())
    table.used = [each for each in table.used if each.place != place]
    for task in table.tasks:
        task.is_gone |= task.place == place
        task.it = [each for each in task.it if each != place]
    return spot


def discard(table: Table, play: Play[Any], by: Witch, place: Place, *also: Happening) -> None:
    """Discard a spell. The caller reports it."""
    pending_events(play).append(event := spell_event(table, ("discarded", *also), by, place))
    event.is_gone = True
    piles.discard(play, table.player(place.witch), *take_spell(table, place).names)


def discard_ward(play: Play[Any], by: Witch, witch: Witch) -> None:
    name = witch.ward.name if witch.ward else ""
    place = Place(witch.id, 0)
    pending_events(play).append(Event(("discarded",), by, place, (name,), ("ward",), is_gone=True))
    piles.discard(play, witch, name)
    witch.ward = None
    play.say(f"{witch.name}'s ward is discarded.")


def move(table: Table, play: Play[Any], by: Witch, place: Place, lane: int) -> None:
    """If a spell is there already, the two change places."""
    witch, goal = table.player(place.witch), Place(place.witch, lane)
    spot, other = table.spot_at(place), table.spot_at(goal)
    witch.put(place.lane, other)
    witch.put(lane, spot)
    update_places(table, {place: goal, goal: place})
    if other.spells:
        play.say(f"{witch.name}'s spells in lanes {place.lane} and {lane} change places.")
    else:
        play.say(f"{witch.name}'s spell moves from lane {place.lane} to lane {lane}.")
    for each in (goal, place) if other.spells else (goal,):
        pending_events(play).append(spell_event(table, ("moved",), by, each))


def update_places(table: Table, moves: Mapping[Place, Place]) -> None:
    """Spells have moved, so change the place in every record of them."""
    for task in table.tasks:
        task.it = [moves.get(each, each) for each in task.it]
    records: list[Task | Use | Played] = [*(t for t in table.tasks if not t.is_gone), *table.used]
    for witch in table.players:
        records += [*witch.played, *witch.played_last_turn]
    for record in records:
        record.place = moves.get(record.place, record.place)


# Dealt cards


def draw(table: Table, play: Play[Any], witch: Witch, count: int = 1) -> None:
    """Real cards are the players' to draw."""
    for _ in range(min(count, _MOST_DRAWS_NOTICED)):
        happen(play, "drew", witch, amount=1)
    if not table.dealt:
        return
    notice = f"{witch.name}'s deck has run out, so the discards are shuffled to make another."
    drawn = piles.draw_and_reshuffle(play, witch, count, notice)
    play.say(f"{witch.name} draws {counted(drawn, 'card') if drawn else 'nothing'}.")


def fit_life_pile(table: Table, play: Play[Any], witch: Witch) -> None:
    """A life that is lost goes to the hand, and one that is gained comes from the deck."""
    if table.dealt:
        while len(witch.life_pile) > witch.lives:
            witch.hand.append(play.chance.deal(witch.life_pile))
        witch.life_pile += piles.take_top(play, witch, witch.lives - len(witch.life_pile))
