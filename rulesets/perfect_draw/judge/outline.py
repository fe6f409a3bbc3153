"""The Judge's prep as an outline: all of it for the Judge, and only what is known for others."""

from typing import NamedTuple

from rulesets.core.text import counted
from rulesets.core.view import Face
from rulesets.perfect_draw.cards.faces import face
from rulesets.perfect_draw.duel.engine.reader import opponents_met
from rulesets.perfect_draw.judge import ids, view
from rulesets.perfect_draw.state.character import brief
from rulesets.perfect_draw.state.prep import Opponent, Writing
from rulesets.perfect_draw.state.table import JUDGE, Table


class Detail(NamedTuple):
    """One line about an opponent: its description, notes or life, a keyword or a card."""

    id: str
    label: str
    text: str
    face: Face | None = None


class Thing(NamedTuple):
    id: str
    label: str
    badge: str = ""
    text: str = ""
    opponent: Opponent | None = None


class Group(NamedTuple):
    title: str
    things: list[Thing]
    when_empty: str = ""


def outline(table: Table, is_judge: bool) -> list[Group]:
    def written(each: Writing) -> Thing:
        badge = "revealed" if each.revealed and is_judge else ""
        return Thing(ids.of_writing(each), each.label, badge, each.text)

    def of_kind(kind: str) -> list[Thing]:
        return [written(each) for each in table.writings if each.kind == kind]

    opponents = [
        Thing(ids.of_opponent(each), each.name, "met" * (each.met and is_judge), opponent=each)
        for each in (view.in_order(table) if is_judge else opponents_met(table))
    ]
    if not is_judge:
        revealed = [written(each) for each in table.writings if each.revealed]
        return [Group("Revealed", revealed, "nothing yet"), Group("Met", opponents, "nobody yet")]
    secrets = [
        Thing(ids.of_secret(number), brief(each.text, 60), text=each.text)
        for number, each in enumerate(table.secrets_of(JUDGE), 1)
    ]
    return [
        Group("Opponents", opponents, "o makes one"),
        Group("Scenes", of_kind("scene"), "s writes one"),
        Group("Secrets", secrets + of_kind("secret"), "t writes one"),
        Group("Notes", of_kind("note"), "n writes one"),
    ]


def parts_of(table: Table, opponent: Opponent, is_judge: bool) -> list[Detail]:
    if is_judge:
        written = [Detail(thing, *part) for thing, part in view.parts_of(opponent).items()]
        faces = [view.deck_face(table, opponent, each) for each in opponent.deck]
    else:
        glossary, written = table.glossary(opponent.id), []
        faces = [face(card, ids.of_card(opponent, card.name), glossary) for card in opponent.cards]
    return written + [Detail(each.id, each.title, each.text, each) for each in faces]


def heading_of(opponent: Opponent, is_judge: bool) -> str:
    cards = counted(len(opponent.deck if is_judge else opponent.cards), "card")
    return f"{opponent.name} · {opponent.record} · {cards}{'' if is_judge else ' played'}"
