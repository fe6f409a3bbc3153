"""The party and each character's sheet, as neutral data. The order of a deck is never in it."""

from collections.abc import Callable, Iterator, Sequence

from rulesets.core.cards.pack import (
    JOKER,
    RANKS,
    SUIT_NAMES,
    SUIT_SIGNS,
    SUITS,
    all_shown,
    in_order,
    pile_holding,
    shown,
)
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted, listed, percent
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Prose, Rows, Section, View
from rulesets.divergence import odds, trumps, wording
from rulesets.divergence.building import aim_name, pull_list
from rulesets.divergence.plays import ranked_plays
from rulesets.divergence.state import (
    PILES,
    STAT_SUITS,
    Character,
    Combos,
    Result,
    Stat,
    Table,
)

COMBAT = "combat"
_SIZES = range(1, 7)
_MOST_PLAYS = 20


def thing_id(character: Character, *parts: object) -> str:
    """Such as `p1.trauma` or `p1.card.7h`. That of a number is its reading's."""
    return ".".join(map(str, (character.id, *parts)))


def status(table: Table, character: Character | None) -> str:
    if character is None:
        return "Nobody is in the party. Add a character with: join NAME"
    if character.away:
        return f"{character.name} is sitting out."
    if character.draw:
        verbs = listed(["play", *(["redraw"] if character.points else []), "fold"], "or")
        drew = f"{character.name} drew for {wording.purpose(character, character.draw)}: {verbs}."
        best = ranked_plays(character, table.rules.combos)[:1]
        return drew + "".join(f" Best is {_in_words(each, table.rules.combos)}." for each in best)
    if character.may_save_joker and JOKER in character.discard:
        return f"{character.name} has a Joker unplayed: save it, or be done and reshuffle."
    if character.offers:
        verbs = listed(trumps.verbs_for(character.offers), "or")
        return f"{character.name} may {verbs} cards for {all_shown(character.offers)}, or Draw."
    return f"{character.name} is ready to Draw{' in combat' if table.combat else ''}."


def missing(character: Character) -> str:
    """What is still to do before the character is complete."""
    unset = [stat.title() for stat in STAT_SUITS if not character.score(stat)]
    left = character.swaps_left
    gaps = [f"set {'the stats' if len(unset) == 4 else listed(unset)}"] if unset else []
    if left > 0:
        gaps.append(f"make {counted(left, 'more swap' if character.swaps else 'swap')}")
    return f"Still to do: {' and '.join(gaps)}." if gaps else ""


def stat_label(character: Character, stat: Stat) -> str:
    return f"{SUIT_SIGNS[STAT_SUITS[stat]]} {stat.title()} {character.score(stat)}"


def scores(character: Character) -> str:
    return " ".join(
        f"{SUIT_SIGNS[suit]}{character.score(stat)}" for stat, suit in STAT_SUITS.items()
    )


def sections(table: Table, seat: Seat) -> list[Section]:
    found: list[Section] = []
    for character in table.players:
        for section in _sections_of(character, table.rules.combos, seat.owns(character.id)):
            section.owner = character.id
            found.append(section)
    return [*found, Facts("The table", [Fact("Combat", table.combat, id=COMBAT)])]


def _sections_of(character: Character, combos: Combos, is_own: bool) -> Iterator[Section]:
    name = character.name
    title = f"{name} ({character.id}{', sitting out' if character.away else ''})"
    facts = [*_numbers(character), *_holdings(character)]
    if is_own:
        jokers = character.deck.count(JOKER)
        facts.append(Fact("Jokers in the deck", jokers, id=thing_id(character, "card", JOKER)))
    yield Facts(title, facts, id=character.id)
    if not character.away:
        yield from _draw_in_hand(character, combos)
        yield _live_odds(character, combos, f"{name}'s chance of success")
    yield from _words(character, f"{name}'s ")
    if is_own:
        yield _pack(character)


def sheet(table: Table, character: Character) -> View:
    combos, fresh = table.rules.combos, odds.Source(character.cards)

    def beside_plain(question: odds.Question) -> list[str]:
        own, plain = odds.by_cards(fresh, question), odds.by_cards(odds.PLAIN, question)
        return [_beside(own[n], plain[n]) for n in _SIZES]

    def rows(title: str, ask: Callable[[int, str], odds.Question]) -> Rows:
        title += ", by cards drawn (the plain deck's in brackets)"
        return _odds_rows(
            title,
            character,
            lambda stat: beside_plain(ask(character.score(stat), STAT_SUITS[stat])),
        )

    pull = [pull_list(character.faces, character.outs), *filter(None, [missing(character)])]
    if character.aims:
        pull.append(f"Built for {listed(map(aim_name, character.aims))}.")
    found: list[Section] = [
        Facts("Character", _numbers(character)),
        *_words(character, ""),
        Prose("Pull list", pull),
        _deck_grid(character),
        rows("Success", lambda score, _: odds.Question(score, combos)),
        rows("A suit match", lambda _, suit: odds.any_match(suit, combos)),
        rows("A successful suit match", lambda score, suit: odds.Question(score, combos, suit)),
    ]
    if len(character.deck) < len(character.cards):
        found.append(Facts("Where the cards lie now", _pile_facts(character)))
        found.append(_live_odds(character, combos, "Success from the deck as it stands"))
    summary = ", ".join(f"{stat.title()} {character.score(stat)}" for stat in STAT_SUITS)
    return View(character.name, summary, found)


def _numbers(character: Character) -> list[Fact]:
    return [
        *(
            Fact(stat.title(), character.score(stat), id=thing_id(character, stat))
            for stat in STAT_SUITS
        ),
        Fact("Divergence Points", character.points, id=thing_id(character, "points")),
        Fact(
            "Protection",
            character.untapped,
            character.protection,
            thing_id(character, "protection"),
        ),
    ]


def _pile_facts(character: Character) -> list[Fact]:
    return [Fact("Deck", len(character.deck), id=thing_id(character, "deck"))] + [
        Fact(
            f"{PILES[pile].capitalize()} ({len(cards)})",
            all_shown(in_order(cards)),
            id=thing_id(character, pile),
        )
        for pile, cards in character.piles.items()
        if cards and pile != "deck"
    ]


def _holdings(character: Character) -> Iterator[Fact]:
    yield from _pile_facts(character)
    if character.swaps:
        swaps = (f"{shown(each.face)} for {shown(each.out)}" for each in character.swaps)
        yield Fact("Swaps", ", ".join(swaps), id=thing_id(character, "swaps"))
    if character.aims:
        yield Fact(
            "Cares about", listed(map(aim_name, character.aims)), id=thing_id(character, "aims")
        )
    if character.offers:
        yield Fact(
            "Trumps just played", all_shown(character.offers), id=thing_id(character, "offers")
        )
    if gaps := missing(character):
        yield Fact("Sheet", gaps)


def _words(character: Character, whose: str) -> list[Section]:
    skills = [
        Fact(each.name, each.cards, id=thing_id(character, "skill", each.name))
        for each in character.skills
    ]
    arcana = [
        Face(
            each.name,
            f"level {each.level}",
            f"the {each.magic.title()}",
            each.text,
            id=thing_id(character, "arcanum", n),
        )
        for n, each in enumerate(character.arcana, 1)
    ]
    faces = [
        Face(
            shown(face), text=trumps.text_of(character, face), id=thing_id(character, "trump", face)
        )
        for face in in_order(character.faces)
    ]
    note_ids = [thing_id(character, "note", n) for n, _ in enumerate(character.notes, 1)]
    parts: list[tuple[Sequence[object], Section]] = [
        (skills, Facts(f"{whose}Skills", skills)),
        (arcana, Cards(f"{whose}Arcana", arcana)),
        (faces, Cards(f"{whose}Trumps", faces)),
        (character.notes, Prose(f"{whose}Notes", character.notes, note_ids)),
    ]
    return [section for entries, section in parts if entries]


def _draw_in_hand(character: Character, combos: Combos) -> Iterator[Section]:
    plays = ranked_plays(character, combos)
    if not plays:
        return
    ids = [thing_id(character, "play", "-".join(each.cards)) for each in plays[:_MOST_PLAYS]]
    lines = [_in_words(each, combos) for each in plays[:_MOST_PLAYS]]
    if len(plays) > _MOST_PLAYS:
        lines.append(f"And {len(plays) - _MOST_PLAYS} more.")
        ids.append(thing_id(character, "plays"))
    yield Prose(f"{character.name}'s plays, best first", lines, ids)
    held = [
        Face(shown(card), kind=kind, id=thing_id(character, "card", card))
        for kind, cards in (("", character.hand), ("saved", character.saved))
        for card in cards
    ]
    yield Cards(f"{character.name}'s cards to play", held)


def _in_words(result: Result, combos: Combos) -> str:
    return f"{all_shown(result.cards)}: {wording.verdict(result, combos)}"


def _pack(character: Character) -> Rows:
    """Where each card lies. Those that are not among the 42 are there to be swapped in."""
    piles, rows, ids = character.piles, list[list[Cell]](), []
    for suit in SUITS:
        cards = [rank + suit for rank in RANKS]
        rows.append([SUIT_NAMES[suit], *(pile_holding(card, piles) or "" for card in cards)])
        ids.append(["", *(thing_id(character, "card", card) for card in cards)])
    columns = ["Suit", *(rank.upper() for rank in RANKS)]
    return Rows(f"Where {character.name}'s cards lie", columns, rows, ids)


def _live_odds(character: Character, combos: Combos, title: str) -> Rows:
    def cells(stat: Stat) -> list[str]:
        question = odds.Question(character.score(stat), combos)
        now = odds.by_cards(odds.live(character), question)
        healed = odds.by_cards(odds.live(character, healed=True), question)
        return [_beside(now[n], healed[n]) if character.trauma else percent(now[n]) for n in _SIZES]

    return _odds_rows(
        title + (" (healed, in brackets)" if character.trauma else ""), character, cells
    )


def _beside(chance: float, other: float) -> str:
    return f"{percent(chance)} ({percent(other).rstrip('%')})"


def _odds_rows(title: str, character: Character, cells: Callable[[Stat], list[str]]) -> Rows:
    rows: list[list[Cell]] = [[stat_label(character, stat), *cells(stat)] for stat in STAT_SUITS]
    return Rows(title, ["Stat", *(counted(n, "card") for n in _SIZES)], rows)


def _deck_grid(character: Character) -> Rows:
    cards = character.cards

    def cell(card: str) -> str:
        return shown(card) if card in cards else "out" if card in character.outs else ""

    rows: list[list[Cell]] = [
        [SUIT_NAMES[suit], *(cell(rank + suit) for rank in RANKS)] for suit in SUITS
    ]
    title = f"The deck: these, and {counted(cards.count(JOKER), 'Joker')}"
    return Rows(title, ["Suit", *(rank.upper() for rank in RANKS)], rows)
