"""The table in words."""

from collections.abc import Iterator, Sequence

from rulesets.core.cards.pack import RANKS, SUIT_NAMES, all_shown, shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted, listed
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Prose, Rows, Section
from rulesets.tarrasque.days import earlier_in_words, today_in_words
from rulesets.tarrasque.hands import Hand, high_first
from rulesets.tarrasque.planning import (
    NOTHING_KNOWN,
    Plan,
    left_for_later,
    plans,
    position_for,
    quick_plan,
    shares,
    who_plays,
)
from rulesets.tarrasque.state import Encounter, Table
from rulesets.tarrasque.wording import called, is_time_to_narrate, narration

LINE = "line"
"""The id of the GM's face-down cards."""
CARD = "card."
"""With a card, its id."""
PLAN = "plan"


def status(table: Table) -> str:
    if not table.present:
        return "Nobody is here yet. Have each player join the party."
    if not table.under_way:
        if not table.with_cards:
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
        "" if table.with_cards else " The party has none left."
    )


def status_for(table: Table, seat: Seat) -> str:
    """In an encounter, a player's headline is the plan."""
    if not (seat.is_player and table.present):
        return status(table)
    if not table.under_way:
        return "The GM starts the next encounter, or a new day."
    plan = quick_plan(table, seat)
    if plan and table.is_partys_turn:
        return f"The plan wins {plan.chance}. {_next_in(plan, table, seat)}"
    if plan and table.line.size:
        return f"The plan wins {plan.chance}. The GM flips next."
    return status(table)


def _next_in(plan: Plan, table: Table, seat: Seat) -> str:
    if not plan.wins and not plan.others:
        return "Play on, or flee and keep your cards."
    parts = shares(table, seat, plan.way)
    if own := [card for hero, cards in parts if seat.owns(hero.id) for card in cards]:
        return f"It needs your {all_shown(own)}."
    names = listed(hero.name for hero, _ in parts)
    return f"It needs cards from {names}." if names else "Any card will do."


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
    plan = quick_plan(table, seat)
    hands = list(_known_hands(table, seat, plan.way.cards if plan else ()))
    return [
        *(each for each in hands if seat.owns(each.owner)),
        *(_cards_on_the_table(table, encounter, seat) if encounter else []),
        *([_way("Plan", table, seat, plan, PLAN)] if plan else _why_no_plan(table, seat)),
        *([_encounter(table, encounter, seat)] if encounter else []),
        Rows("The party", ["Player", "Cards left", "Holding"], party, ids),
        Facts(f"Day {table.day}", day),
        _pack(table, seat),
        Prose("Today", today_in_words(table)),
        Prose("Earlier days", earlier_in_words(table), prominence="folded"),
        *(each for each in hands if not seat.owns(each.owner)),
    ]


def ways(table: Table, seat: Seat) -> list[Section]:
    """The plan and the cheaper ways, for a player who is choosing a card."""
    if not (table.under_way and quick_plan(table, seat)):
        return []
    best, *cheaper = plans(position_for(table, table.under_way, seat))
    others = (_way(f"Cheaper way {n}", table, seat, each) for n, each in enumerate(cheaper, 1))
    return [_way("Plan", table, seat, best), *others]


def _way(title: str, table: Table, seat: Seat, plan: Plan, id_: str = "") -> Facts:
    facts = [
        Fact("Party wins", f"{plan.chance}, with {plan.way.hand.name}"),
        Fact("Play", who_plays(table, seat, plan)),
        Fact("Leaves", left_for_later(plan.way)),
    ]
    return Facts(title, facts, id=id_)


def _why_no_plan(table: Table, seat: Seat) -> list[Section]:
    if not table.under_way:
        return []
    is_known = position_for(table, table.under_way, seat).is_known
    why = "The line is long, so ask to see the plan." if is_known else NOTHING_KNOWN
    return [Prose("Plan", [why], id=PLAN)]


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
            cards = Cards(f"{hero.name}'s cards", faces, owner=hero.id)
            if seat.is_player:  # who can do nothing with the others', which the party's rows list
                cards.prominence = "first" if seat.owns(hero.id) else "paper"
            yield cards


def _encounter(table: Table, encounter: Encounter, seat: Seat) -> Facts:
    gm, party = table.hands()
    hidden = all_shown(face_down(table, seat))
    facts = [Fact("GM's hand", _named(gm, party)), Fact("Party's hand", _named(party, gm))]
    if not encounter.is_over:
        down = f"{table.line.size}: {hidden}" if hidden else table.line.size
        facts.insert(0, Fact("Face down", down, id="gm.cards"))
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
