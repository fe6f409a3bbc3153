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
    shown,
)
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted, listed, percent
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Prose, Rows, Section, View
from rulesets.divergence import (
    combat_view,
    deck_view,
    odds,
    trumps,
    wording,
)
from rulesets.divergence.aims import aim_name
from rulesets.divergence.building import pull_list
from rulesets.divergence.house_rules import Combos
from rulesets.divergence.plays import ranked_plays
from rulesets.divergence.state import PILES, STAT_SUITS, Character, Stat, Table, thing_id
from rulesets.divergence.status import missing

_SIZES = range(1, 7)
_MOST_PLAYS = 20


def stat_label(character: Character, stat: Stat) -> str:
    return f"{SUIT_SIGNS[STAT_SUITS[stat]]} {stat.title()} {character.score(stat)}"


def scores(character: Character) -> str:
    return " ".join(
        f"{SUIT_SIGNS[suit]}{character.score(stat)}" for stat, suit in STAT_SUITS.items()
    )


def sections(table: Table, seat: Seat) -> list[Section]:
    found: list[Section] = []
    for character in table.players:
        for section in _sections_of(table, character, seat):
            section.owner = character.id
            found.append(section)
    return [*found, *combat_view.sections(table, seat)]


def _sections_of(table: Table, character: Character, seat: Seat) -> Iterator[Section]:
    name, combos, is_own = character.name, table.rules.combos, seat.owns(character.id)
    about = [character.id] if seat.is_shared else []  # only for those who type it
    about += ["sitting out"] if character.away else []
    facts = [*_numbers(character), *_holdings(character)]
    if is_own:
        jokers = character.deck.count(JOKER)
        facts.append(Fact("Jokers in the deck", jokers, id=thing_id(character, "card", JOKER)))
    yield Facts(name + (f" ({', '.join(about)})" if about else ""), facts, id=character.id)
    if not character.away:
        for section in (*_last_draw(character), *_draw_in_hand(character, combos)):
            if is_own and section.prominence == "usual":
                section.prominence = "first"
            yield section
        if (is_own and character.has_stats) or not seat.is_player:
            yield _live_odds(character, combos, f"{name}'s chance of success")
        if table.standing_foes and not seat.is_player:
            yield combat_view.blows(table, character)
    yield from _words(character, f"{name}'s ")
    if is_own:
        yield from deck_view.sections(table, character)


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
        pull.append(f"Built for {listed(map(aim_name, character.cared_about))}.")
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
    if character.seen:
        yield Fact("Top of the deck", all_shown(character.seen))
    if character.swaps:
        swaps = (f"{shown(each.face)} for {shown(each.out)}" for each in character.swaps)
        yield Fact("Swaps", ", ".join(swaps), id=thing_id(character, "swaps"))
    if character.aims:
        yield Fact(
            "Cares about",
            listed(map(aim_name, character.cared_about)),
            id=thing_id(character, "aims"),
        )
    if character.offers:
        yield Fact(
            "Trumps just played", all_shown(character.offers), id=thing_id(character, "offers")
        )
    if gaps := missing(character):
        yield Fact("Sheet", gaps, id=character.id)


def _words(character: Character, whose: str) -> list[Section]:
    skills = [
        Fact(each.name, each.cards, id=thing_id(character, "skill", each.name))
        for each in character.skills
    ]
    weapons = [
        Fact(each.name, f"Trauma {each.trauma}", id=thing_id(character, "weapon", each.name))
        for each in character.weapons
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
        (weapons, Facts(f"{whose}Weapons", weapons)),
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
    lines = [wording.play_in_words(character, each, combos) for each in plays[:_MOST_PLAYS]]
    if len(plays) > _MOST_PLAYS:
        lines.append(f"And {len(plays) - _MOST_PLAYS} more.")
        ids.append(thing_id(character, "plays"))
    yield Prose(f"{character.name}'s plays, best first", lines, ids, prominence="folded")
    held = [
        Face(shown(card), kind=kind, id=thing_id(character, "card", card))
        for kind, cards in (("", character.hand), ("saved", character.saved))
        for card in cards
    ]
    yield Cards(f"{character.name}'s cards to play", held)


def _last_draw(character: Character) -> Iterator[Section]:
    if character.last and not character.draw:
        outcome = "Success" if character.last.result.success else "Failure"
        fact = Fact(outcome, wording.ended(character.last), id=thing_id(character, "last"))
        yield Facts(f"{character.name}'s last Draw", [fact])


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
