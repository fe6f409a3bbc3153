"""Guided creation: for each gap in a sheet, some advice and the lines that would fill it."""

from collections.abc import Iterator

from msgspec import Struct

from rulesets.core.actions.options import as_word
from rulesets.core.plain_text import face_as_text
from rulesets.core.text import one_line, sentence, signed
from rulesets.core.view import Face
from rulesets.perfect_draw.cards import content as card_content
from rulesets.perfect_draw.sheet import content, staples
from rulesets.perfect_draw.sheet.abilities import Asked
from rulesets.perfect_draw.sheet.creation import Gap
from rulesets.perfect_draw.sheet.reference import premade_face
from rulesets.perfect_draw.sheet.view import staple_face
from rulesets.perfect_draw.state.character import (
    PLAYBOOKS,
    STATS,
    Character,
    PlaybookId,
    playbook_name,
)

STAGES = {
    "Playbook": ("playbook",),
    "Abilities": ("ability", "choice"),
    "Baggage": ("past", "baggage"),
    "Gimmick": ("gimmick",),
    "Staples": ("staple", "hidden"),
    "Cards": ("ace", "card", "sideboard", "persona", "costing"),
}
_ADVICE = {
    "playbook": "What kind of hero are you? A playbook sets your stats and abilities.",
    "ability": "Abilities bend the rules your way. You start with three.",
    "past": "Tell one terrible thing you did, and ask another player which part they had in it.",
    "baggage": "Baggage is a problem, flaw or enemy. It hinders rolls, but fuels duels and XP.",
    "gimmick": "How does your deck like to win? A card that leans on this costs 1 EP less.",
    "staple": "Staples are small effects that are always to hand. Two join your playbook's own.",
    "hidden": "Hidden Power gives you another playbook's staple in place of a generic one.",
    "ace": "Your Ace is your signature card. One that you forge gets 1 more EP.",
    "card": "A deck starts with four cards. Warriors fight, items stay, invocations happen once.",
    "sideboard": "Your Sideboard holds three cards that prep can bring into a duel.",
    "persona": "Your other self has two cards of its own.",
    "costing": "These cards are waiting to be brought within their EP.",
}
_EXAMPLES = {
    "baggage": (
        "A rival who always wins",
        "Deep in debt",
        "Afraid of letting the team down",
        "Hunted by a secret society",
        "A friend who vanished",
        "Cannot refuse a challenge",
    ),
    "gimmick": (
        "A swarm of weak warriors",
        "One huge warrior, well protected",
        "Traps and counters",
        "Bringing cards back from the graveyard",
        "Paying life for power",
        "Damage from a distance",
    ),
}


class Way(Struct):
    """One way to fill a gap: a line, the start of one, further ways, or the forge."""

    label: str
    line: str = ""
    about: str = ""
    face: Face | None = None
    at_length: str = ""
    """In place of `about`, where there is room."""
    then: list["Way"] = []
    asks: str = ""
    """The question that `then` answers."""
    forges: str = ""
    """What the forge is opened for: a purpose, `ace`, or the id of a card to rework."""

    @property
    def is_typed(self) -> bool:
        return self.line.endswith(" ")


def advice(gap: Gap) -> str:
    if asked := gap.asked:
        count = f" Pick {asked.question.count}." if asked.question.count > 1 else ""
        return f"{asked.ability.name}: {asked.question.ask}{count}"
    return _ADVICE[gap.step]


def ways(character: Character, gap: Gap) -> list[Way]:
    if gap.asked:
        return list(_answers(gap.asked))
    match gap.step:
        case "playbook":
            return [_playbook(each) for each in PLAYBOOKS]
        case "ability":
            return list(_abilities(character))
        case "past":
            return [Way(f"They were my {r}", f"terrible {r} ") for r in ("victim", "accomplice")]
        case "baggage" | "gimmick":
            held = [each.text for each in character.baggage]
            examples = [Way(e, f"{gap.step} {e}") for e in _EXAMPLES[gap.step] if e not in held]
            return [Way("Write your own…", f"{gap.step} "), *examples]
        case "staple" | "hidden":
            return list(_staples(character, gap.step == "hidden"))
        case "costing":
            cards = enumerate(character.all_cards, 1)
            return [Way(c.name, about=c.text, forges=f"c{n}") for n, c in cards if c.unbalanced]
    return list(_cards(character, gap.step))


def in_words(way: Way) -> str:
    """For those who type their lines."""
    if way.forges:
        return f"{way.label} See: help {'rate' if way.forges[1:].isdecimal() else 'forge'}"
    about = face_as_text(way.face) if way.face else f"{sentence(way.label)} {way.about}"
    lines = " or ".join(each.line + ("TEXT" if each.is_typed else "") for each in way.then or [way])
    return f"{sentence(one_line(about))} Type: {lines}"


def _playbook(playbook_id: PlaybookId) -> Way:
    book = content.playbook(playbook_id)
    stats = ", ".join(f"{stat.capitalize()} {signed(getattr(book, stat))}" for stat in STATS)
    abilities = ", ".join(
        a.name + (" (always)" if a.name == book.fixed else "") for a in book.ability
    )
    staple = card_content.playbook_staples()[playbook_id].text
    boosts = [
        Way(
            f"+1 {stat.capitalize()}, making {signed(getattr(book, stat) + 1)}",
            f"playbook {playbook_id} {stat}",
            "\n\n".join(f"{m.name}: {m.text}" for m in content.moves().values() if m.stat == stat),
        )
        for stat in STATS
    ]
    about = f"{book.pitch}\n\n{stats}.\n\nAbilities: {sentence(abilities)}\n\nStaple: {staple}"
    described = "\n".join(f"• {each.name}: {each.text}" for each in book.ability)
    at_length = f"{book.pitch}\n\n{stats}.\n\nStaple: {staple}\n\n{described}"
    return Way(
        playbook_name(playbook_id),
        about=about,
        at_length=at_length,
        then=boosts,
        asks="Which stat gets +1?",
    )


def _abilities(character: Character) -> Iterator[Way]:
    for rules in content.playbook(character.playbook).ability if character.playbook else ():
        if not character.has(rules.id):
            yield Way(rules.name, f"ability {rules.id}", rules.text)


def _answers(asked: Asked) -> Iterator[Way]:
    opening, about = f"pick {asked.question.what} ", content.rules_of(asked.ability).text
    if asked.question.what == "self":
        yield Way("Forge it…", about=about, forges="self")
        yield from _premades(asked.character, "for=self", invocations=False)
        return
    for option in asked.options:
        if option.offered:
            hint = f"{option.label}: {option.hint}\n\n" if option.hint else ""
            yield Way(option.label, opening + as_word(option.label), hint + about)
    if asked.takes_any:
        yield Way("Write your own…", opening, about)


def _staples(character: Character, is_hidden_power: bool) -> Iterator[Way]:
    held = [each.base for each in character.staples]
    offered = card_content.playbook_staples() if is_hidden_power else card_content.generic_staples()
    is_full = staples.staples_due(character) <= 0
    for key, staple in offered.items():
        trades = [
            Way(old.name, f"swap s{n} {key}", face=staple_face(old))
            for n, old in enumerate(character.staples, 1)
            if is_full and old.base not in PLAYBOOKS
        ]
        if key not in held:
            face = staple_face(staple)
            yield Way(staple.name, f"staple {key}", face=face, then=trades, asks="In place of?")


def _cards(character: Character, step: str) -> Iterator[Way]:
    purpose = step if step in ("sideboard", "persona") else "deck"
    about = "Make a card from nothing, or change a premade one, with its EP counted as you go."
    yield Way("Forge your own…", about=about, forges="ace" if step == "ace" else purpose)
    if step == "ace":
        for n, card in enumerate(character.cards, 1):
            if not card.ace:
                yield Way(f"Your {card.name}", f"ace c{n}", card.text)
    yield from _premades(character, {"ace": "ace", "card": ""}.get(step, f"for={purpose}"))


def _premades(character: Character, ending: str, invocations: bool = True) -> Iterator[Way]:
    held = {card.premade for card in character.all_cards}
    for key, each in card_content.premades().items():
        if key not in held and (invocations or each.card.type != "invocation"):
            yield Way(each.card.name, f"card {key} {ending}".strip(), face=premade_face(each))
