"""Choosing a playbook and abilities, and answering the questions that abilities ask."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Struct

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind, KnownOrNew, Many, Pick, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.core.text import fold, listed, quoted, sentence, signed
from rulesets.perfect_draw.cards import content as card_content
from rulesets.perfect_draw.cards.abilities import printed
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.sheet.arguments import AnyAbility, AnyPlaybook, AnyStat, character_in
from rulesets.perfect_draw.sheet.content import AbilityRules, Question, rules_of
from rulesets.perfect_draw.state.character import (
    LONGEST_PHRASE,
    STATS,
    Ability,
    Character,
    playbook_name,
    slug,
)
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")

STARTING_ABILITIES = 3


class OwnQuestion(Struct, eq=False):
    """A question, as it stands on one sheet."""

    character: Character
    ability: Ability
    question: Question

    @property
    def answers(self) -> list[str]:
        return self.ability.picked(self.question.what)

    @property
    def is_unanswered(self) -> bool:
        return not self.question.optional and len(self.answers) < self.question.count

    @property
    def _source(self) -> Question:
        if not (self.question.extends and self.ability.playbook):
            return self.question
        abilities = content.playbook(self.ability.playbook).ability
        return next(q for a in abilities for q in a.choices if q.what == self.question.extends)

    @property
    def takes_any(self) -> bool:
        return self._source.is_open or not (self._source.options or self.question.among)

    @property
    def options(self) -> list[Option]:
        if self.question.among:
            listing = [(each.name, printed(each)) for each in self.choosable]
        else:
            listing = [each.partition(": ")[::2] for each in self._source.options]
        taken = self.character.picked(self.question.extends) + self.answers
        return [Option(name, name, hint=hint, offered=name not in taken) for name, hint in listing]

    @property
    def choosable(self) -> Sequence[Card | Staple]:
        return getattr(self.character, self.question.among) if self.question.among else []


def questions(character: Character) -> list[OwnQuestion]:
    return [
        OwnQuestion(character, a, each) for a in character.abilities for each in rules_of(a).choices
    ]


def abilities_due(character: Character) -> int:
    gained = character.times_taken("ability", "other-ability")
    return STARTING_ABILITIES + gained - character.abilities_lost - len(character.abilities)


def may_choose_playbook(character: Character) -> bool:
    """Whether no advancement would be lost. Choosing a playbook resets the stats."""
    return not (character.advanced if character.playbook else character.taken)


@actions.action(label="Choose a playbook")
def playbook(
    table: Table,
    play: Play[Player],
    name: AnyPlaybook,
    stat: Annotated[AnyStat, Asked("Stat that gets +1")],
) -> None:
    """Choose a playbook, and the stat that gets +1. It brings its staple and any fixed ability."""
    character, book = sheet_of(table, play), content.playbook(name)
    why = f"{character.name} has advanced, and keeps that playbook."
    play.rule(may_choose_playbook(character), why)
    for each in STATS:
        setattr(character, each, getattr(book, each) + (each == stat))
    stats = listed(f"{each.capitalize()} {signed(character.stat(each))}" for each in STATS)
    play.announce(f"{character.name} is {playbook_name(name)}, with {stats}.")
    if (old := character.playbook) == name:
        return
    for each_ability in [a for a in character.abilities if old and a.playbook == old]:
        forget(character, each_ability)
        play.say(f"{each_ability.name} goes with the old playbook.")
    character.playbook = name
    kept = [staple for staple in character.staples if staple.base not in (old, name)]
    character.staples = [card_content.fresh(card_content.staples()[name]), *kept]
    for rules in book.ability:
        if rules.name == book.fixed and not character.has(rules.id):
            learn(play, character, rules)


@actions.action(label="Take an ability")
def ability(table: Table, play: Play[Player], name: AnyAbility) -> None:
    """Take one of your three starting abilities. Later ones come with advance."""
    character = sheet_of(table, play)
    play.rule(
        name.playbook == character.playbook,
        f"{name.name} belongs to {playbook_name(name.playbook)}, so it takes an advance."
        if character.playbook
        else f"{character.name} needs a playbook first.",
    )
    is_due = abilities_due(character) > 0 or character.has(name.id)
    play.rule(is_due, f"{character.name} has all their abilities; another takes an advance.")
    learn(play, character, name)


def learnable(character: Character, among: Iterable[AbilityRules]) -> list[AbilityRules]:
    return [each for each in among if not character.has(each.id) and _is_ready(character, each)]


def own_learnable(character: Character) -> list[AbilityRules]:
    book = content.playbook(character.playbook).ability if character.playbook else []
    return learnable(character, book)


def _is_ready(character: Character, rules: AbilityRules) -> bool:
    return not rules.needs or character.has(slug(rules.needs))


def learn(play: Play[Player], character: Character, rules: AbilityRules) -> None:
    play.need(not character.has(rules.id), f"{character.name} already has {rules.name}.")
    play.rule(_is_ready(character, rules), f"{rules.name} needs {rules.needs}.")
    character.abilities.append(Ability(name=rules.name, playbook=rules.playbook))
    play.announce(f"{character.name} takes {sentence(rules.name)}")


def forget(character: Character, lost: Ability) -> None:
    for asked in questions(character):
        if asked.ability is lost:
            _update_aces(asked, [])
    character.abilities = [each for each in character.abilities if each is not lost]


def _questions(scope: PerfectDrawScope) -> Iterator[Option]:
    for asked in questions(character_in(scope)):
        yield Option(asked, asked.question.what, hint=listed(asked.answers) or asked.question.ask)


def _answers(scope: PerfectDrawScope) -> Kind:
    asked: OwnQuestion = scope.given["question"]
    one = (KnownOrNew if asked.takes_any else Text)(LONGEST_PHRASE, lambda _: asked.options)
    return Many(one) if asked.question.count > 1 else one


def _answers_to_change(scope: PerfectDrawScope) -> list[str] | None:
    """The answers to fill the form with. When they are all given, they are edited together."""
    asked: OwnQuestion = scope.given["question"]
    return asked.answers if len(asked.answers) >= asked.question.count > 1 else None


_ANSWER = Asked(lambda scope: scope.given["question"].question.ask, default=_answers_to_change)


@actions.action(label="Answer for an ability")
def pick(
    table: Table,
    play: Play[Player],
    question: Annotated[OwnQuestion, Pick("question", _questions)],
    answer: Annotated[str | list[str], Depends(_answers), _ANSWER],
) -> None:
    """Make an ability's choice, such as a mentor or a pet card.

    Give several answers one at a time, or replace them all with a list, using commas.
    """
    character, asks = question.character, question.question
    given = [answer] if isinstance(answer, str) else answer
    answers = given if len(given) >= asks.count else question.answers + given
    so_far = [fold(each) for each in answers + character.picked(asks.extends)]
    play.need(len(set(so_far)) == len(so_far), "That has been picked already.")
    play.rule(len(answers) <= asks.count, f"That takes {asks.count} answers. Drop one first.")
    names = [option.label for option in question.options]
    for each in given:
        is_known = question.takes_any or each in names
        hold = play.need if asks.among else play.rule
        hold(is_known, f"{quoted(each)} is not a choice. Pick from: {listed(names) or 'nothing'}.")
    for leaving in set(question.answers) - set(answers):
        check_binder(table, play, character, asks.what, leaving)
    if asks.what == "self":
        is_spell = any(c.name in given and c.type == "invocation" for c in character.cards)
        play.rule(not is_spell, "The card that is you must be a warrior or an item.")
    _update_aces(question, answers)
    kept = [c for c in question.ability.choices if c.what == asks.what and c.value in answers]
    question.ability.answer(asks.what, answers)
    for choice in question.ability.choices:
        choice.marked |= any(old.marked and old.value == choice.value for old in kept)
    play.say(f"{character.name}'s {asks.what}: {listed(answers)}.")


def _update_aces(asked: OwnQuestion, answers: list[str]) -> None:
    """Make the newly chosen pet staple or I Play... Me! card an Ace, in place of the old one."""
    if asked.question.what in ("pet", "self"):
        for names, is_ace in ((asked.answers, False), (answers, True)):
            for each in [each for each in asked.choosable if each.name in names][:1]:
                each.ace = is_ace


def follow_rename(character: Character, among: str, old: str, new: str = "") -> None:
    """Update the answers that name a renamed card or staple. With no `new` name, remove them."""
    for asked in questions(character):
        if asked.question.among == among and old in asked.answers:
            still_there = any(each.name == old for each in asked.choosable)
            renamed = [each if each != old or still_there else new for each in asked.answers]
            asked.ability.answer(asked.question.what, list(filter(None, renamed)))


def is_bound(table: Table, character: Character, what: str, name: str) -> bool:
    """Whether a name must stay in the Trade Binder, because a card uses a traded gimmick."""
    theirs = [card for p in table.players if table.means(name, p.name) for card in p.all_cards]
    return what == "binder" and (
        any(table.means(name, card.lender) for card in character.all_cards)
        or any(table.means(card.lender, character.name) for card in theirs)
    )


def check_binder(
    table: Table, play: Play[Player], character: Character, what: str, leaving: str
) -> None:
    why = f"A card still uses a gimmick traded with {leaving}."
    play.rule(not is_bound(table, character, what, leaving), why)
