"""Screenshots of each game's example campaign. They need the font DejaVu Sans Mono."""

import asyncio
import re
from collections.abc import Iterator
from pathlib import Path

from resvg_py import svg_to_bytes

from manual.pages import DOCS
from rulesets.core.game.catalog import game_keys, load_game
from saves.campaign import Campaign
from saves.demo import make_demo
from saves.library import Library
from saves.session import Session
from tui.app import Tableside

_DUEL = ["duel finale The Collector", "play Prince", "end", "summon Ogre strong piercer=1"]
_DUEL += ["summon Gatekeeper weak blocker", "end", "draw", "play Standard Bearer"]


def pictures(library: Library) -> Iterator[tuple[Path, bytes]]:
    campaigns = {key: make_demo(library, load_game(key)) for key in game_keys()}
    duel = campaigns["perfect-draw-duel"] = make_demo(library, load_game("perfect-draw"))
    for line in _DUEL:
        duel.do(line)
    for name, campaign in campaigns.items():
        svg = asyncio.run(_screenshot(library, campaign))
        svg = re.sub("Fira Code(, monospace)?|arial", "DejaVu Sans Mono", svg)
        svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1).replace(": 20px", ": 20.25px")
        yield DOCS / "pictures" / f"{name}.png", bytes(svg_to_bytes(svg_string=svg, zoom=0.9))


async def _screenshot(library: Library, campaign: Campaign) -> str:
    app = Tableside(library, Session(campaign))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause(1.5)  # for the odds to fill in
        return app.export_screenshot()
