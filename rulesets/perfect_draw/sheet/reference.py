"""Everything that the book lists, to look up."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.text import unaccented
from rulesets.core.view import Face
from rulesets.perfect_draw.cards import content as card_content
from rulesets.perfect_draw.cards.abilities import Glossary, effects_of
from rulesets.perfect_draw.cards.content import Premade
from rulesets.perfect_draw.cards.faces import face
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.sheet import content, costing
from rulesets.perfect_draw.sheet.content import AbilityRules, MoveRules
from rulesets.perfect_draw.sheet.rolls import TIERS
from rulesets.perfect_draw.sheet.view import ability_text
from rulesets.perfect_draw.state.character import PLAYBOOKS, playbook_name
from rulesets.perfect_draw.state.table import Table


class Article(Struct):
    name: str
    sort: str
    text: str

    def __post_init__(self) -> None:
        self.text = plain(self.text)

    @property
    def words(self) -> str:
        return f"{self.name} {self.sort} {self.text}"


def articles(table: Table) -> Iterator[Article]:
    for move in content.moves().values():
        sort = "duel move" if move.in_duel else "move"
        yield Article(move.name, sort, f"{move.text} {_results(move)}".strip())
    yield from _growth()
    for key in PLAYBOOKS:
        book, name = content.playbook(key), playbook_name(key)
        fixed = f" Always has {book.fixed}." if book.fixed else ""
        yield Article(name, "playbook", f"{book.pitch} {book.stats_in_words}.{fixed}")
        yield from (Article(a.name, f"ability, {name}", _ability(a)) for a in book.ability)
    for staple in card_content.staples().values():
        yield Article(
            staple.name, f"{'playbook ' if staple.base in PLAYBOOKS else ''}staple", staple.text
        )
    yield from (Article(each.name, "keyword", each.text) for each in card_content.keywords())
    yield from (Article(name, "card rating", text) for name, text in costing.RATINGS.items())
    for each in card_content.premades().values():
        text = f"{each.card.text} [{premade_face(each).foot}] {each.costs}".strip()
        yield Article(each.card.name, f"card, {each.card.kind}", text)
    yield from _homebrew(table)


def matching(table: Table, search: str) -> list[Article]:
    """The articles with exactly this name, or if there are none, all that mention every word."""
    wanted, found = unaccented(search), list(articles(table))
    named = [each for each in found if unaccented(each.name).rstrip(".") == wanted.rstrip(".")]
    return named or [
        a for a in found if all(word in unaccented(a.words) for word in wanted.split())
    ]


def _results(move: MoveRules | None) -> str:
    if not (move and move.stat):
        return ""
    results = " ".join(f"{label}: {move.outcome(tier)}" for tier, label in TIERS.items())
    return f"Roll +{move.stat.capitalize()}. {results}"


def _ability(rules: AbilityRules) -> str:
    options = [f"{q.ask} {'; '.join(q.options)}." for q in rules.choices if q.options]
    needs = f"Needs {rules.needs}." if rules.needs else ""
    return " ".join(filter(None, (rules.text, _results(rules.roll), *options, needs)))


def _growth() -> Iterator[Article]:
    for each in content.growth().benefit:
        yield Article(each.name, "benefit", f"{each.ordinary} If serious: {each.serious}")
    advancements = content.growth().advancement
    normal = [f"{each.text} ({each.times}×)." for each in advancements if each.times]
    major = [f"{each.text}." for each in advancements if each.major_times]
    yield Article("Advancements", "advancement", " ".join(normal))
    yield Article(
        "Major advancements", "advancement", " ".join(["Once each, after three.", *major])
    )


def _homebrew(table: Table) -> Iterator[Article]:
    for who in table.players:
        found = [(a.name, "ability", ability_text(a)) for a in who.abilities if not a.playbook]
        found += [(each.name, "staple", each.text) for each in who.staples if not each.base]
        found += [(each.name, "keyword", each.text) for each in who.keywords]
        for name, sort, text in found:
            yield Article(name, f"homebrew {sort}, {who.name}'s", text)


def premade_face(premade: Premade) -> Face:
    card = premade.card
    flaw = f"{costing.verdict(premade.left)}, as printed" if premade.left else ""
    foot = " · ".join(filter(None, (f"{premade.printed_ep} EP", costing.rating(card), flaw)))
    return replace(face(card), foot=foot)


def similar_premades(card: Card, glossary: Glossary = ()) -> list[Premade]:
    """The premades that have a published costing, the most similar to this card first."""

    def words(each: Card) -> set[str]:
        used = " ".join(effect.phrase for effect in effects_of(each, glossary)).split()
        return {word for word in used if not word.isdecimal()} - {"may", "then", "and", "or", "me"}

    own = words(card)

    def likeness(premade: Premade) -> tuple[float, bool, bool]:
        other = premade.card
        shared = len(own & (theirs := words(other))) / max(1, len(own | theirs))
        return shared, other.type == card.type, other.strength == card.strength

    rated = [each for each in card_content.premades().values() if each.costs]
    return sorted(rated, key=likeness, reverse=True)
