"""Playing again the steps of a release in which more card text was a reminder."""

import pytest

from tests.support.duels import Duel
from tests.support.games import saved

RELEASED = {"recorded": []}
"""What the first release kept with a step that used no chance."""


def holding(text, kind="invocation"):
    return Duel(theirs="Imp weak", before=f'forge Gem {kind} text="{text}" powerful=0')


@pytest.mark.parametrize(
    ("text", "kind", "script", "lives"),
    [
        ("Deal 2 damage to an opponent and 1 to you.", "invocation", "play Gem", (3, 2)),
        ("Destroy a Weak enemy warrior. Gain 1 life.", "invocation", "play Gem", (5, 4)),
        ("Gain 1 life. This can't be attacked.", "warrior weak", "play Gem", (5, 4)),
        ("Once per duel, when played, gain 1 life.", "warrior weak", "play Gem", (5, 4)),
        ("Send a warrior to the graveyard. Gain 1 life.", "invocation", "play Gem", (5, 4)),
        ("Destroy a warrior. Its controller loses 1 life.", "invocation", "play Gem", (4, 3)),
        (
            "When this defeats a warrior, gain 1 life.",
            "warrior normal",
            "play Gem; attack Gem Imp",
            (5, 4),
        ),
        (
            "Your Normal warriors have Piercer 1.",
            "warrior normal",
            "play Gem; attack Gem Imp",
            (4, 3),
        ),
    ],
)
def test_what_was_a_reminder_stays_one_in_an_old_step(text, kind, script, lives):
    assert holding(text, kind).do(script).lives() == lives
    assert holding(text, kind).do(script, **RELEASED).lives() == (4, 4)


@pytest.mark.parametrize(
    ("text", "kind", "lives"),
    [
        ("Deal 1 damage to an opponent and you gain 1 life.", "invocation", (5, 3)),
        ("Destroy an enemy warrior. Its controller loses 1 life.", "invocation", (4, 3)),
        ("Pay 1 life to deal 2 damage.", "warrior normal", (3, 2)),
    ],
)
def test_what_was_carried_out_still_is_in_an_old_step(text, kind, lives):
    assert holding(text, kind).do("play Gem", **RELEASED).lives() == lives


def test_a_keyword_that_was_a_reminder_stays_one_in_an_old_step():
    keyword = 'homebrew keyword Lash text="Deal 2 damage to an opponent and 1 to you."'
    before = f'{keyword}; forge Gem invocation text="Lash" powerful=0'
    assert Duel(before=before).do("play Gem").lives() == (3, 2)
    assert Duel(before=before).do("play Gem", **RELEASED).lives() == (4, 4)


def test_a_new_step_is_carried_out_again_after_an_amend():
    forge = 'forge Gem invocation text="Deal 2 damage to an opponent and 1 to you."'
    script = f"playbook resolved skill; roll skills 8; {forge}; duel finale Rex; play Gem"
    campaign = saved("perfect-draw", script, "Mara")
    campaign.do("amend 2 roll skills 9")
    assert [each.life for each in campaign.table.duel.duelists] == [3, 2]
