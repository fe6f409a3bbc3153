"""The table in words."""

from collections.abc import Iterator, Sequence

from rulesets.core.cards.pack import RANKS, SUIT_NAMES, all_shown, shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Prose, Rows, Section
from rulesets.tarrasque.days import earlier_told, today_told
from rulesets.tarrasque.hands import Hand, high_first
from rulesets.tarrasque.planning import (
    NOTHING_KNOWN,
    Plan,
    best_plan,
    left_for_later,
    position_for,
    who_plays,
)
from rulesets.tarrasque.state import Encounter, Table
from rulesets.tarrasque.wording import called, is_time_to_narrate, narration

LINE = "line"
"""The id of the GM's face-down cards."""
CARD = "card."
"""With a card, its id."""
PLAN = "plan"
_LONGEST_IN_VIEW = 12  # cards face down


def status(table: Table) -> str:
    if not table.present:
        return "Nobody is here yet. Have each player join the party."
    if not table.under_way:
        if not table.able:
            return "The party has no cards left. Start a new day, or an encounter without any."
        left = counted(sum(hero.hand.size for hero in table.present), "card")
        other = ", or a new day" if table.has_begun else ""
        return f"The party has {left}. Start an encounter{other}."
    if table.is_partys_turn:
        card = "a card" if table.line.size else "the last card"
        return f"The party chooses who plays {card}."
    if not table.line.size:
        return "No more cards can be played. Tally the hands."
    return f"The GM flips a card: {table.line.size} face down." + (
        "" if table.able else " The party has none left."
    )


def on_show(table: Table) -> Encounter | None:
    """Today's encounter under way, or its latest."""
    return table.encounter if table.has_begun else None


def face_down(table: Table, seat: Seat) -> list[str]:
    """The GM's own window may look under a dealt line."""
    return table.line.cards if seat.is_referee else []


def whereabouts(table: Table, seat: Seat) -> dict[str, str]:
    """`seen`, `held` or `returned`, for each card that a seat can place."""
    held = (card for hero in table.players for card in hero.known_to(seat))
    return (
        dict.fromkeys(table.flipped + table.played, "seen")
        | dict.fromkeys(held, "held")
        | dict.fromkeys(table.returned, "returned")
    )


def sections(table: Table, seat: Seat) -> list[Section]:
    party: list[list[Cell]] = [
        [
            hero.name + (" (sitting out)" if hero.away else ""),
            hero.hand.size,
            all_shown(high_first(hero.known_to(seat))),
        ]
        for hero in table.players
    ]
    ids = [[hero.id, f"{hero.id}.cards", ""] for hero in table.players]
    day = [
        Fact("Party level", table.rules.level, id="level"),
        Fact("GM's deck", table.deck.size, id="gm.deck"),
    ]
    encounter = on_show(table)
    plan_section, plan = _plan(table, seat)
    return [
        *(_cards_on_the_table(table, encounter, seat) if encounter else []),
        *plan_section,
        *([_encounter(table, encounter, seat)] if encounter else []),
        Rows("The party", ["Player", "Cards left", "Holding"], party, ids),
        Facts(f"Day {table.day}", day),
        _pack(table, seat),
        Prose("Today", today_told(table)),
        Prose("Earlier days", earlier_told(table), prominence="folded"),
        *_known_hands(table, seat, plan.way.cards if plan else ()),
    ]


def _plan(table: Table, seat: Seat) -> tuple[list[Section], Plan | None]:
    """Only the best way, which is quick. The question lists the cheaper ones."""
    if not (now := table.under_way):
        return [], None
    position = position_for(table, now, seat)
    if not position.is_known:
        return [Prose("Plan", [NOTHING_KNOWN], id=PLAN)], None
    if position.line.down > _LONGEST_IN_VIEW:
        return [Prose("Plan", ["The line is long, so ask to see the plan."], id=PLAN)], None
    plan = best_plan(position)
    facts = [
        Fact("Party wins", plan.chance()),
        Fact("Best hand", plan.way.hand.name),
        Fact("Play", who_plays(table, seat, plan)),
        Fact("Leaves", left_for_later(plan.way)),
    ]
    return [Facts("Plan", facts, id=PLAN)], plan


def _face(card: str, foot: str = "", id_: str = "") -> Face:
    return Face(shown(card), foot=foot, id=id_)


def _cards_on_the_table(table: Table, encounter: Encounter, seat: Seat) -> list[Cards]:
    down = [shown(card) for card in face_down(table, seat)]
    if table.line.size and not down:
        down = [counted(table.line.size, "card")]
    line = [_face(card) for card in encounter.gm]
    line += [Face(title, foot="face down", id=LINE, is_face_down=True) for title in down]
    played = [_face(each.card, table.seated_name(each.by)) for each in encounter.party]
    return [
        Cards("The GM's line", line, prominence="first"),
        Cards("Played by the party", played, prominence="first"),
    ]


def _known_hands(table: Table, seat: Seat, planned: Sequence[str]) -> Iterator[Cards]:
    for hero in table.players:
        singled_out = hero.shown if hero.unshown else []
        faces = [
            _face(card, "plan" if card in planned else "shown" * (card in singled_out), CARD + card)
            for card in high_first(hero.known_to(seat))
        ]
        if faces:
            yield Cards(f"{hero.name}'s cards", faces, owner=hero.id)


def _encounter(table: Table, encounter: Encounter, seat: Seat) -> Facts:
    gm, party = table.hands()
    hidden = all_shown(face_down(table, seat))
    facts = [
        Fact(
            "Face down",
            f"{table.line.size}: {hidden}" if hidden else table.line.size,
            id="gm.cards",
        ),
        Fact("GM's hand", _named(gm, party)),
        Fact("Party's hand", _named(party, gm)),
    ]
    if is_time_to_narrate(table, encounter):
        facts.append(Fact("Outcome" if encounter.is_over else "Lead", narration(table)))
    number = len(table.today) + (not encounter.is_over)
    return Facts(f"Encounter {number}{called(encounter.name)}, level {encounter.level}", facts)


def _named(hand: Hand, other: Hand) -> str:
    return hand.name + (f", by {all_shown(hand.deciding(other))}" if hand.best else "")


def _pack(table: Table, seat: Seat) -> Rows:
    places = whereabouts(table, seat)
    titles = {None: "Not seen", "seen": "Seen", "held": "Held"}
    if table.returned:
        titles["returned"] = "Shuffled back"

    def ranks(suit: str, place: str | None) -> str:
        return " ".join(rank.upper() for rank in RANKS if places.get(rank + suit) == place)

    rows: list[list[Cell]] = [
        [name, *(ranks(suit, place) for place in titles)] for suit, name in SUIT_NAMES.items()
    ]
    return Rows("The pack today", ["Suit", *titles.values()], rows, prominence="folded")
