"""The README's picture of phones. It needs Chromium, and uses the tests' phone."""

import io

from PIL import Image

from rulesets.core.game.catalog import load_game
from rulesets.core.game.start import Setup
from saves.demo import make_demo
from saves.library import Library
from tests.support.phones import serving
from tests.support.touch import HOSTNAME, Phone, chromium

_GAP = 40


def phones_picture(library: Library) -> bytes:
    setup = Setup(["Ann", "Bo"], dealt=True, seed=3)
    scenes = [
        (library.create(load_game("witches-revel"), "Friday", setup), "Ann", "light", ()),
        (make_demo(library, load_game("divergence")), "Ann", "light", ("Draw for Finesse",)),
        (make_demo(library, load_game("tarrasque")), "Cy", "dark", ()),
    ]
    shots = []
    with chromium() as browser:
        for campaign, name, scheme, taps in scenes:
            with serving(campaign, HOSTNAME, library.root) as server:
                phone = Phone(browser, server.link, scheme=scheme).sit(name).tap(*taps)
                shots.append(Image.open(io.BytesIO(phone.picture())))
    width, height = shots[0].size
    sheet = Image.new("RGBA", (len(shots) * (width + _GAP) - _GAP, height))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + _GAP), 0))
    sheet.reduce(2).save(png := io.BytesIO(), "PNG", optimize=True)
    return png.getvalue()
