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

_SIZES = range(1, 7)
_MOST_PLAYS = 20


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


def sections(table: Table) -> list[Section]:
    found: list[Section] = []
    for character in table.players:
        name = character.name
        title = f"{name} ({character.id}{', sitting out' if character.away else ''})"
        found.append(Facts(title, [*_numbers(character), *_holdings(character)]))
        if not character.away:
            found += _draw_in_hand(character, table.rules.combos)
            found.append(_live_odds(character, table.rules.combos, f"{name}'s chance of success"))
        found += _words(character, f"{name}'s ")
    return found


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
        *(Fact(stat.title(), character.score(stat)) for stat in STAT_SUITS),
        Fact("Divergence Points", character.points),
        Fact("Protection", character.untapped, character.protection),
    ]


def _pile_facts(character: Character) -> list[Fact]:
    return [Fact("Deck", len(character.deck))] + [
        Fact(f"{PILES[pile].capitalize()} ({len(cards)})", all_shown(in_order(cards)))
        for pile, cards in character.piles.items()
        if cards and pile != "deck"
    ]


def _holdings(character: Character) -> Iterator[Fact]:
    yield from _pile_facts(character)
    if character.swaps:
        swaps = (f"{shown(each.face)} for {shown(each.out)}" for each in character.swaps)
        yield Fact("Swaps", ", ".join(swaps))
    if character.aims:
        yield Fact("Cares about", listed(map(aim_name, character.aims)))
    if gaps := missing(character):
        yield Fact("Sheet", gaps)


def _words(character: Character, whose: str) -> list[Section]:
    skills = [Fact(each.name, each.cards) for each in character.skills]
    arcana = [
        Face(each.name, f"level {each.level}", f"the {each.magic.title()}", each.text)
        for each in character.arcana
    ]
    faces = [
        Face(shown(face), text=trumps.text_of(character, face))
        for face in in_order(character.faces)
    ]
    parts: list[tuple[Sequence[object], Section]] = [
        (skills, Facts(f"{whose}Skills", skills)),
        (arcana, Cards(f"{whose}Arcana", arcana)),
        (faces, Cards(f"{whose}Trumps", faces)),
        (character.notes, Prose(f"{whose}Notes", character.notes)),
    ]
    return [section for entries, section in parts if entries]


def _draw_in_hand(character: Character, combos: Combos) -> list[Section]:
    plays = ranked_plays(character, combos)
    lines = [_in_words(each, combos) for each in plays[:_MOST_PLAYS]]
    if len(plays) > _MOST_PLAYS:
        lines.append(f"And {len(plays) - _MOST_PLAYS} more.")
    return [Prose(f"{character.name}'s plays, best first", lines)] if plays else []


def _in_words(result: Result, combos: Combos) -> str:
    verdict = "success" if result.success else "failure"
    parts = [verdict, wording.arithmetic(result, combos), *wording.rewards(result)]
    return f"{all_shown(result.cards)}: {', '.join(parts)}"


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
