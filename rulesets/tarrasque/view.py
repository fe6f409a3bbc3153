"""The table in words."""

from rulesets.core.cards.pack import RANKS, SUIT_NAMES, all_shown
from rulesets.core.text import counted
from rulesets.core.view import Cell, Fact, Facts, Prose, Rows, Section
from rulesets.tarrasque.days import earlier_told, today_told
from rulesets.tarrasque.hands import Hand, high_first
from rulesets.tarrasque.state import Encounter, Table
from rulesets.tarrasque.wording import is_time_to_narrate, narration

GM = "gm"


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
        return f"The party chooses who plays {card}. Type: @NAME play CARD"
    if not table.line.size:
        return "No more cards can be played. Tally the hands."
    return f"The GM flips a card: {table.line.size} face down." + (
        "" if table.able else " The party has none left."
    )


def on_show(table: Table) -> Encounter | None:
    """Today's encounter under way, or its latest."""
    return table.encounter if table.has_begun else None


def face_down(table: Table, viewer: str) -> list[str]:
    """The GM's own window may look under a dealt line."""
    return table.line.cards if viewer == GM else []


def whereabouts(table: Table, viewer: str) -> dict[str, str]:
    """`seen`, `held` or `returned`, for each card that a seat can place."""
    held = (card for hero in table.players for card in hero.known_to(viewer))
    return (
        dict.fromkeys(table.flipped + table.played, "seen")
        | dict.fromkeys(held, "held")
        | dict.fromkeys(table.returned, "returned")
    )


def sections(table: Table, viewer: str) -> list[Section]:
    party: list[list[Cell]] = [
        [
            hero.name + (" (sitting out)" if hero.away else ""),
            hero.hand.size,
            all_shown(high_first(hero.known_to(viewer))),
        ]
        for hero in table.players
    ]
    day = [Fact("Party level", table.rules.level), Fact("GM's deck", table.deck.size)]
    encounter = on_show(table)
    return [
        Facts(f"Day {table.day}", day),
        *([_encounter(table, encounter, viewer)] if encounter else []),
        Rows("The party", ["Player", "Cards left", "Holding"], party),
        _pack(table, viewer),
        Prose("Today", today_told(table)),
        Prose("Earlier days", earlier_told(table)),
    ]


def _encounter(table: Table, encounter: Encounter, viewer: str) -> Facts:
    gm, party = table.hands()
    hidden = all_shown(face_down(table, viewer))
    facts = [
        Fact("GM's cards", all_shown(encounter.gm) or "none flipped"),
        Fact("Face down", f"{table.line.size}: {hidden}" if hidden else table.line.size),
        Fact("GM's hand", _named(gm, party)),
        Fact("Party's cards", all_shown(encounter.party_cards) or "none played"),
        Fact("Party's hand", _named(party, gm)),
    ]
    if is_time_to_narrate(table, encounter):
        facts.append(Fact("Outcome" if encounter.is_over else "Lead", narration(table)))
    number = len(table.today) + (not encounter.is_over)
    return Facts(f"Encounter {number}, level {encounter.level}", facts)


def _named(hand: Hand, other: Hand) -> str:
    return hand.name + (f", by {all_shown(hand.deciding(other))}" if hand.best else "")


def _pack(table: Table, viewer: str) -> Rows:
    places = whereabouts(table, viewer)
    titles = {None: "Not seen", "seen": "Seen", "held": "Held"}
    if table.returned:
        titles["returned"] = "Shuffled back"

    def ranks(suit: str, place: str | None) -> str:
        return " ".join(rank.upper() for rank in RANKS if places.get(rank + suit) == place)

    rows: list[list[Cell]] = [
        [name, *(ranks(suit, place) for place in titles)] for suit, name in SUIT_NAMES.items()
    ]
    return Rows("The pack today", ["Suit", *titles.values()], rows)
