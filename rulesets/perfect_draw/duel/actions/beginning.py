"""Begin Card Game Combat, and the ways of ending it other than running out of life."""

from itertools import zip_longest
from typing import Annotated, Literal

from rulesets.core.actions.action import NOT_ASKED, Asked
from rulesets.core.actions.declaring import Actions, Shortcut
from rulesets.core.actions.kinds import KnownOrNew, Pick, Text
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import MOST_PLAYERS, Player
from rulesets.core.text import counted, fold, listed, quoted
from rulesets.perfect_draw.cards.content import fresh
from rulesets.perfect_draw.duel.actions import opponents as judge
from rulesets.perfect_draw.duel.actions.arguments import AnyDuelist
from rulesets.perfect_draw.duel.engine.actors import dealt_hand_of, duelist_of
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.reader import HAND, LIFE, DuelReader, running
from rulesets.perfect_draw.duel.engine.turns import acting, begin_turn, finish, knock_out
from rulesets.perfect_draw.sheet.arguments import AnyPhrase, DeckCard, distinct
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.state.character import Character, brief
from rulesets.perfect_draw.state.duel import Duel, Duelist, Stakes
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="duel")

_AS_A_DUEL_BEGINS = ("gift-card", "dark-card-games", "symbol-of-friendship")
_FRIENDS = "my-friends-are-my-power"


def _party(scope: PerfectDrawScope) -> list[Option]:
    return [
        Option(each, each.name, each.id, offered=scope.seat.acts_for(each.id))
        for each in scope.table.present
    ]


def _rivals(scope: PerfectDrawScope) -> list[Option]:
    others = [each for each in scope.table.present if each is not scope.actor]
    return [
        *judge.opponent_options(scope)[::-1],
        *(Option(each, each.name, hint="in the party") for each in others),
    ]


def _starters(scope: PerfectDrawScope) -> list[Option]:
    names = [*(each.name for each in scope.table.present), *scope.given.get("opponents", ())]
    return [Option(name, name) for name in dict.fromkeys(names)]


def _is_involved(scope: PerfectDrawScope, character: Character) -> bool:
    """Whether their baggage could give Advantage in the duel being played or set up."""
    table, given = scope.table, scope.given
    if "opponents" in given or "players" in given:
        rivals = [fold(name) for name in given.get("opponents", ())]
        ours = [*(given.get("players") or [table.sheet_for(scope.actor)]), *given.get("allies", ())]
        duelists = [each for each in table.present if each in ours or fold(each.name) in rivals]
    else:
        duelists = [each for each in table.present if table.duel and table.duel.holds(each.id)]
    has_friends = any(each.has(_FRIENDS) for each in duelists)
    return has_friends or character in duelists or not duelists


def _baggage(scope: PerfectDrawScope) -> list[Option]:
    owners: dict[str, list[Character]] = {}
    reader = running(scope.table)
    for character in sorted(
        scope.table.present, key=lambda each: not (reader and reader.duel.holds(each.id))
    ):
        for each in character.baggage if scope.seat.acts_for(character.id) else ():
            owners.setdefault(each.text, []).append(character)
    involved = {each.id for each in scope.table.present if _is_involved(scope, each)}
    return [
        Option(
            fold(text),
            brief(text),
            hint=listed(each.name for each in held_by),
            offered=any(each.id in involved for each in held_by),
        )
        for text, held_by in owners.items()
    ]


_STAKES = Pick(
    "significance",
    [
        Option(
            each, each, hint=f"{LIFE[each]} life, {counted(HAND[each], 'card')}", title=each.title()
        )
        for each in LIFE
    ],
)
Ally = Annotated[Character, Pick("character", _party)]
BaggageTexts = list[Annotated[str, Pick("baggage", _baggage)]]
Relevant = Annotated[BaggageTexts | None, Asked("Relevant baggage", "Each is 1 Advantage.")]
Starter = Annotated[str, Text(known=_starters), Asked("Who starts")]

_SIGNIFICANCE = Asked("Significance", "How much it matters.", default=lambda _: "significant")
_AGAINST = Asked("Against", "An opponent, old or new, or a character. Put commas between several.")
_PLAYERS = Asked(
    "Who duels",
    "Tick several for a team duel.",
    lambda scope: scope.seat.runs_the_table and len(scope.table.present) > 1,
    lambda scope: [scope.table.sheet_for(scope.actor)],
)
_LIFE = Asked(
    "Opponent's life",
    "Left empty, it is what the Judge prepared, or else the same as the players'.",
    lambda scope: scope.seat.runs_the_table,
)


@actions.action(key="D", label="New duel")
def duel(
    table: Table,
    play: Play[Player],
    significance: Annotated[Stakes, _STAKES, _SIGNIFICANCE],
    opponents: Annotated[list[Annotated[str, KnownOrNew(known=_rivals)]], _AGAINST],
    *,
    players: Annotated[list[Ally] | None, _PLAYERS] = None,
    allies: Annotated[list[Ally] | None, NOT_ASKED] = None,
    life: Annotated[int | None, judge.STARTING_LIFE, _LIFE] = None,
    baggage: Relevant = None,
    first: Starter = "",
    prepared: Annotated[bool, Asked("Prepared for it")] = False,
) -> None:
    """Start a duel, with commas between the opponents' names.

    You and any allies duel, unless you name the players. life= is for the Judge's opponents. If
    prepared, make one new card with for=prepared.
    """
    play.rule(not running(table), "A duel is being played. End it with win, concede or call-off.")
    if life:
        play.need_referee()
    ours = distinct([*(players or [sheet_of(table, play)]), *(allies or ())])
    for each in ours:
        play.need_own(each)
    theirs: list[Player] = []
    for name in opponents:
        taken = [each.id for each in (*ours, *theirs)]
        members = (each for each in table.present if each.id not in taken)
        member = next((each for each in members if fold(name) in (fold(each.name), each.id)), None)
        theirs.append(member or judge.find_or_add(table, play, name, taken))
    is_told = play.seat.is_referee or not play.is_preview
    lives = {each.id: life or each.life * is_told for each in theirs if isinstance(each, Opponent)}
    play.need(lives or not life, "Only the Judge's opponents start with a life of their own.")
    _begin(table, play, significance, [[*ours], theirs], first, baggage or [], prepared, lives)


def _begin(
    table: Table,
    play: Play[Player],
    stakes: Stakes,
    sides: list[list[Player]],
    first: str,
    baggage: list[str],
    prepared: bool,
    lives: dict[str, int],
) -> None:
    play.need(sum(map(len, sides)) <= MOST_PLAYERS, f"A duel holds {MOST_PLAYERS} at most.")
    if abandoned := running(table):
        play.need_referee()
        for duelist in abandoned.duel.duelists:
            if sheet := abandoned.sheet(duelist):
                sheet.cards_owed += duelist.cards_owed
    duelists = _in_turn_order(play, sides, first)
    table.duel = Duel(stakes=stakes, duelists=duelists, turn=duelists[0].id, relevant=baggage)
    editor = DuelEditor(table, play)
    play.announce(
        f"A {stakes.capitalize()} duel: {editor.side_name(1)} against {editor.side_name(2)}."
    )
    alike: dict[str, list[str]] = {}
    for duelist in duelists:
        duelist.full_life, person = lives.get(duelist.id, 0), editor.person(duelist)
        duelist.life = editor.full_life(duelist)
        if duelist.full_life:
            play.say(f"{person.name}: {duelist.life} life.")
        if isinstance(person, Opponent):
            person.met = True
            table.opponents.remove(person)
            table.opponents.append(person)
        elif isinstance(person, Character):
            play.need(not person.away, f"{person.name} is sitting out.")
            duelist.deck = [editor.add_card(duelist, fresh(card)) for card in person.cards]
            duelist.advantage = _advantage(table, person, baggage)
            duelist.cards_owed = int(prepared and duelist.side == 1)
            deal_hand(editor, duelist)
            held = counted(len(duelist.hand), "card")
            start = f"{duelist.life} life, {held}, {duelist.advantage} Advantage"
            alike.setdefault(start, []).append(person.name)
    for start, names in alike.items():
        play.say(f"{listed(names)}: {start}.")
    for character in table.present:
        for ability in filter(None, map(character.ability, _AS_A_DUEL_BEGINS)):
            editor.remind(f"{character.name}'s {ability.name}: {rules_of(ability).text}")
    begin_turn(editor, duelists[0])


def _in_turn_order(play: Play[Player], sides: list[list[Player]], first: str) -> list[Duelist]:
    """Ruling: everyone has one turn a round, the sides alternating as far as they can."""
    people = [each for side in sides for each in side]
    named = [each for each in people if each.id == fold(first) or fold(each.name) == fold(first)]
    play.need(named or not first, f"{quoted(first)} is not in this duel, so cannot start it.")
    starter = (named or people)[0]
    numbers: tuple[Literal[1, 2], ...] = (1, 2)
    teams = [
        [Duelist(id=each.id, side=number) for each in sorted(side, key=lambda p: p is not starter)]
        for number, side in zip(numbers, sides, strict=True)
    ]
    teams.sort(key=lambda team: team[0].id != starter.id)
    return [each for pair in zip_longest(*teams) for each in pair if each]


def _advantage(table: Table, character: Character, relevant: list[str]) -> int:
    def count(member: Character) -> int:
        return sum(fold(each.text) in relevant for each in member.baggage)

    friends = sum(count(member) > 0 for member in table.present)
    return count(character) + friends * character.has(_FRIENDS)


@actions.action(key="B", label="Baggage")
def relevant(table: Table, play: Play[Player], baggage: BaggageTexts) -> None:
    """Name relevant baggage after a duel has begun, for 1 Advantage each."""
    with acting(table, play, answers=True) as editor:
        duel, before = editor.duel, editor.duel.relevant
        play.rule(editor.is_first_round, "Baggage gives its Advantage as a duel begins.")
        duel.relevant = list(dict.fromkeys([*before, *baggage]))
        for duelist in duel.duelists:
            if sheet := editor.sheet(duelist):
                gained = _advantage(table, sheet, duel.relevant) - _advantage(table, sheet, before)
                duelist.advantage += gained
                if gained:
                    play.say(f"{sheet.name}: +{gained} Advantage, making {duelist.advantage}.")
        play.need(play.said, "That baggage has been counted, or belongs to none of the duelists.")


def deal_hand(editor: DuelEditor, duelist: Duelist) -> None:
    """Ruling: a card that starts on top is put there once the opening hand is dealt."""
    cards = editor.unseen(duelist)
    top = [n for n in cards if "starts-on-top" in editor.traits(editor.card(n), duelist)]
    duelist.hand, duelist.deck = [], [n for n in cards if n not in top]
    editor.shuffle(duelist)
    size = HAND[editor.duel.stakes]
    size -= editor.deal(duelist, size)
    duelist.deck[:0] = top
    editor.deal(duelist, size)
    if top and not editor.table.dealt:
        names = listed(editor.card(n).name for n in top)
        editor.say(f"{editor.name(duelist)} starts with {names} on top of the deck.")


def _last_players(scope: PerfectDrawScope) -> list[Character] | None:
    duel = scope.table.duel
    return [each for each in scope.table.players if duel.holds(each.id)] if duel else None


@actions.action(key="R", who=_last_players)
def rematch(
    table: Table, play: Play[Player], *, first: Starter = "", baggage: Relevant = None
) -> None:
    """Start a duel with the same duelists."""
    reader = DuelReader(table)
    play.rule(reader.duel.over, "This duel is not over yet.")
    duelists = reader.duel.duelists
    sides = [[reader.person(each) for each in duelists if each.side == side] for side in (1, 2)]
    lives = {each.id: each.full_life for each in duelists}
    _begin(table, play, reader.duel.stakes, sides, first, baggage or [], False, lives)


def _lender(reader: DuelReader, scope: PerfectDrawScope) -> Duelist:
    return duelist_of(reader, scope.table.sheet_for(scope.actor))


@actions.action(label="Gift Card", hand_of=dealt_hand_of(_lender))
def gift(table: Table, play: Play[Player], card: DeckCard, to: AnyDuelist) -> None:
    """Gift Card: before play starts, lend a card to another player for this duel."""
    with acting(table, play) as editor:
        giver, taker = sheet_of(table, play), editor.duelist(to)
        play.need(editor.sheet(taker) and to != giver.id, "A card is lent to another player.")
        is_on_top = editor.has(taker, "gift-card")
        play.rule(is_on_top or giver.has("gift-card"), "Neither of you has Gift Card.")
        play.rule(editor.is_untouched, "A card is lent before play starts.")
        loan = f"gift {giver.id}"
        play.rule(loan not in taker.spent, f"{giver.name} has lent them a card already.")
        taker.spent.append(loan)
        if editor.duel.holds(giver.id):
            lender = editor.duelist(giver.id)
            copies = [n for n in editor.unseen(lender) if editor.card(n) == card]
            play.need(copies, f"{card.name} is not in {giver.name}'s deck for this duel.")
            editor.depends_on_hand(lender)
            number, held = copies[0], len(lender.hand)
            editor.take_unseen(lender, number, lender.deck)
            editor.deal(lender, held - len(lender.hand))
            editor.duel.cards[number].owner = taker.id
        else:
            number = editor.add_card(taker, fresh(card))
        taker.deck.insert(0, number)
        if not is_on_top:
            editor.shuffle(taker)
        where = "on top of" if is_on_top else "shuffled into"
        play.say(f"{giver.name} lends {card.name}, {where} {editor.name(taker)}'s deck.")


@actions.action(key="C")
def concede(table: Table, play: Play[Player]) -> None:
    """Give up the duel, or accept the loss of your last life."""
    with acting(table, play) as editor:
        duelist = duelist_of(editor, play.actor)
        play.need(not duelist.out, f"{editor.name(duelist)} is out already.")
        play.say(f"{editor.name(duelist)} concedes.")
        knock_out(editor, duelist)


@actions.action(label="Record a win", who="referee")
def win(
    table: Table,
    play: Play[Player],
    who: Annotated[AnyDuelist, Asked("Winner")],
    how: AnyPhrase = "",
) -> None:
    """Record a side's win by a condition other than life."""
    with acting(table, play) as editor:
        finish(editor, editor.duelist(who).side, how)


@actions.action(who="referee")
def call_off(table: Table, play: Play[Player], why: AnyPhrase = "") -> None:
    """End the duel with no winner."""
    with acting(table, play) as editor:
        finish(editor, 0, why)


for page in ("sheet", "party"):
    actions.shortcuts.append(Shortcut("d", Move(duel), "Duel", page))
