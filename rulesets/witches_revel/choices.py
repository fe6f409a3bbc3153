"""Answering what a card asks, and using an ability that waits to be used."""

from collections import Counter
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind, Pick, Taken, Words
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards import own_decks
from rulesets.core.cards.questions import asked_hand, asked_player, need_no_question
from rulesets.core.common.match import check_turn
from rulesets.core.errors import Invalid
from rulesets.core.text import fold
from rulesets.witches_revel import resolving
from rulesets.witches_revel.arguments import names_to_play
from rulesets.witches_revel.in_play import CardsInPlay
from rulesets.witches_revel.state import RevelScope, Table, Witch
from rulesets.witches_revel.triggers import remind
from rulesets.witches_revel.turns import carry_on

actions = Actions()

_NEWEST = "\n"
"""An answer that is no card's name."""


actions.shortcut("B", Move(own_decks.bring), "Bring a deck")


def _cards_to_discard(scope: RevelScope, witch: Witch) -> list[Option]:
    """The shared window shows no hand, but any card of it can be typed there."""
    names, keys = names_to_play(scope.table, witch, scope.seat), resolving.KEYS
    if scope.seat.owns(witch.id):
        return [Option(name, name, key=keys[n : n + 1]) for n, name in enumerate(names)]
    names += witch.hand if scope.is_performed and scope.seat.may_look_at(witch.id) else []
    newest = Option(_NEWEST, "newest", title="Discard the card drawn last", key="x")
    return [newest, *(Option(name, name, offered=False) for name in dict.fromkeys(names))]


def answers(scope: RevelScope) -> list[Option]:
    table, question = scope.table, scope.table.question
    if question is None:
        return []
    if question.is_from_hand:
        return _cards_to_discard(scope, table.player(question.to))
    options = [
        Option(each.label, each.label, aliases=[each.key] if each.key else (), key=each.key)
        for each in question.answers
    ]
    if question.answers[-1].label == resolving.NO and question.answers[0].label != resolving.YES:
        options.append(Option(resolving.YES, resolving.YES, offered=False))
    return options


class _Nothing(Kind):
    def __init__(self, reason: str) -> None:
        self._reason = reason

    def take(self, words: Words, scope: AnyScope) -> Taken:
        raise Invalid(self._reason)


def _answer_kind(scope: RevelScope) -> Kind:
    return Pick("answer", answers) if scope.table.question else _Nothing("No choice is waiting.")


@actions.action(who=asked_player, hand_of=asked_hand)
def choose(
    table: Table, play: Play[Witch], answer: Annotated[str, Depends(_answer_kind), Asked("Answer")]
) -> None:
    """Answer what a card asks: yes, no, a lane, a card, or the number of a choice."""
    table.need_unfinished(play)
    if answer == _NEWEST and table.question:  # by chance, so that no preview shows it
        answer = play.chance.pick(table.player(table.question.to).hand[-1:] or [""])
    carry_on(table, play, answer)
    if not play.said and table.question:
        play.say(f"{table.name_of(table.question.to)} has more to choose.")


def _usable_options(scope: RevelScope) -> list[Option]:
    found = CardsInPlay(scope.table).to_use(scope.actor)
    first_words = Counter(fold(label).partition(" ")[0] for label in found)
    return [
        Option(
            label,
            label,
            aliases=[word for word in fold(label).split()[:1] if first_words[word] == 1],
            hint=ability.text,
        )
        for label, (ability, _) in found.items()
    ]


@actions.action(key="i", label="Use an ability")
def use(
    table: Table,
    play: Play[Witch],
    card: Annotated[str, Pick("card with an ability to use", _usable_options), Asked("Card")],
) -> None:
    """Use a card's ability, such as one that says "Once a turn". It is not your action."""
    need_no_question(table, play)
    witch, cards = play.actor, CardsInPlay(table)
    ability, task = cards.to_use(witch)[card]
    check_turn(play, table.active)
    play.rule(not cards.is_used(task), f"{task.card} has been used already.")
    table.used = [each for each in table.used if not each.is_of(task)]
    play.say(f"{witch.name} uses {task.card}.")
    if not ability.is_automatic:
        cards.mark_used(ability, task)
        remind(table, play, task)
        carry_on(table, play)
        return
    can_begin = resolving.can_begin(cards, ability, task)
    play.rule(can_begin, f"{task.card} cannot be used now: {ability.text}")
    if not can_begin:
        cards.mark_used(ability, task)
        task.choice, task.step = 1, resolving.cost_count(ability.clauses[0])
    task.has_begun = True
    table.tasks.append(task)
    carry_on(table, play, resolving.YES * can_begin)
