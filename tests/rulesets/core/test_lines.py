"""The grammar of a typed line."""

from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.actions.action import Action
from rulesets.core.actions.completion import complete
from rulesets.core.actions.kinds import Number, Pick, Text
from rulesets.core.actions.parsing import LONGEST_LINE, Arguments, split
from rulesets.core.actions.scope import Scope
from rulesets.core.cards.pack import PlayingCard
from rulesets.core.errors import Invalid, Refusal
from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.game.perform import perform, scope_of
from rulesets.core.text import percent
from tests.support.games import Tabletop

Known = Annotated[str, Pick("card", ["Berserker's Might", "Second Ace", "My Pride, My Soul"])]
Cards = list[Annotated[str, PlayingCard()]]


def card(table, play, name: Known, *, ace: bool = False, also: list[Known] = ()): ...
def redraw(table, play, cards: Cards, *, for_: Cards): ...
def baggage(table, play, text: Annotated[str, Text()], *, serious: bool = False): ...
def summon(table, play, name: Annotated[str, Text()], size: Literal["weak", "strong"]): ...
def clash(table, play, total: Annotated[int, Number(2, 12)] = 0, who: Literal["both"] = ""): ...


def read(function, text):
    arguments = Arguments(
        Action(function, "", "", False, "", "actor", None), Scope(None, None, None)
    )
    arguments.read(split(text))
    arguments.require_all()
    return arguments.scope.given


@pytest.mark.parametrize(
    ("function", "text", "given"),
    [
        (card, "BERSERKER’S   might ace", {"name": "Berserker's Might", "ace": True}),
        (card, "“Second Ace”", {"name": "Second Ace"}),
        (card, "second ace", {"name": "Second Ace"}),
        (
            card,
            "second ace also=My Pride, My Soul,Second Ace ace",
            {"name": "Second Ace", "also": ["My Pride, My Soul", "Second Ace"], "ace": True},
        ),
        (redraw, "Ts 7♥️,QD for joker", {"cards": ["10s", "7h", "qd"], "for_": ["jk"]}),
        (baggage, "A serious debt", {"text": "A serious debt"}),
        (baggage, "A debt, x=1 serious", {"text": "A debt, x=1", "serious": True}),
        (baggage, '"Too serious"', {"text": "Too serious"}),
        (summon, "Cave Ogre strong", {"name": "Cave Ogre", "size": "strong"}),
        (summon, '"Very Weak Ogre" strong', {"name": "Very Weak Ogre", "size": "strong"}),
        (clash, "both", {"who": "both"}),
        (clash, "8 both", {"total": 8, "who": "both"}),
    ],
)
def test_arguments_are_read_as_people_type_them(function, text, given):
    assert read(function, text) == given


@pytest.mark.parametrize(
    ("function", "text", "message"),
    [
        (card, "Berserkers Mite", "Did you mean Berserker's Might"),
        (card, "Second Ace aec", "Did you mean ace"),
        (card, "", "The name is missing"),
        (redraw, "7h 7x for 2c", "“7x” is not a card"),
        (redraw, "7h", "The for is missing"),
        (clash, "13", "from 2 to 12"),
        (clash, "8.5", "whole number"),
        (baggage, "x" * 81, "limit is 80"),
    ],
)
def test_bad_arguments_get_their_cause(function, text, message):
    with pytest.raises(Invalid, match=message):
        read(function, text)


def test_a_number_out_of_range_is_never_taken_for_a_name():
    game = Tabletop("witches-revel", "strike 1 4 1000")
    game.invalid("strike 1 1000", "from 0 to 999")
    game.invalid("strike 1 1,000", "from 0 to 999")


def test_a_list_of_names_that_is_only_commas_is_refused():
    Tabletop("perfect-draw", players="Mara").invalid("duel significant ,", "no name here")


def test_a_name_in_another_encoding_is_refused_and_not_shortened():
    with pytest.raises(Invalid, match="not UTF-8"):
        Tabletop("witches-revel", players="Zo\udceb,Bo")


def test_a_line_past_the_limit_is_refused():
    Tabletop("witches-revel").invalid("note " + "x" * LONGEST_LINE, "too long")


@pytest.mark.parametrize(
    "name", ["gm", "red", "turn", "Dr. No", "[/]", 'Jo "Ace" Li', "strike", "🎴"]
)
def test_a_player_may_be_called_anything(name):
    game = Tabletop("witches-revel", f"@{name} strike 1 4", players=f"{name},Bo")
    assert (game[f"{name}.power"], game["p1.power"], game["turn"]) == (4, 4, "Bo")


def test_a_repeated_name_is_told_apart_by_seat():
    game = Tabletop("witches-revel", "@p2 gain passion", players="Sam,sam")
    game.invalid("@Sam pass", "Say p1 or p2")
    game.invalid("get Sam.passion", "Say p1.passion or p2.passion")
    assert game["p2.passion"] == 1


def test_a_seat_outranks_a_name():
    assert Tabletop("witches-revel", "@p2 gain passion", players="p2,Bo")["Bo.passion"] == 1


def test_terminal_escapes_never_get_into_a_table():
    game = Tabletop("witches-revel", "rename \x1b]0x\x07A\u202enn\x9b")
    assert game["turn"] == "]0xAnn"


def test_a_worked_out_value_cannot_be_set():
    Tabletop("witches-revel").invalid("set Ann.power 3", "worked out")


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("stri", "strike "),
        ("@b", "@Bo "),
        ("@Bo stit", "@Bo stitch "),
        ("strike 2 cinder l", 'strike 2 "Cinder Lash" '),
        ("strike 2 lash", 'strike 2 "Cinder Lash" '),
        ("set bo.st", "set Bo.stamina "),
        ("rule tiebreak r", "rule tiebreak raw "),
        ("stitch 2 strike 2 from=", "stitch 2 strike 2 from=1 "),
        ("pass s", "pass stay "),
    ],
)
def test_completion(line, first):
    game = Tabletop("witches-revel", "strike 1 4 Cinder Lash")
    assert complete(line, scope_of(game.game, game.table)).choices[0].line == first


def test_a_chance_never_rounds_to_a_certainty():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize("key", game_keys())
def test_no_line_can_crash_the_parser(key):
    guide = load_game(key).guide
    game = Tabletop(key, "\n".join(guide.demo).replace(";", ","), ",".join(guide.demo_players))
    words = sorted({word for line in guide.demo for word in line.split()})
    piece = st.sampled_from([*words, *"@!=,\"'  ", "²", "٣", "-0", "9" * 30]) | st.text(max_size=4)
    gap = st.sampled_from(["", " ", " ", " "])

    @settings(max_examples=300)
    @given(st.sampled_from(["", *game.game.actions]), st.lists(st.tuples(gap, piece), max_size=7))
    def fuzz(verb, rest):
        line = f"{verb} " + "".join(map("".join, rest))
        complete(line, scope_of(game.game, game.table))
        try:
            text = perform(game.game, game.last.tree, line, dry=True).text
        except Refusal as refusal:
            text = str(refusal)
            assert text
        assert "\x1b" not in text

    fuzz()
