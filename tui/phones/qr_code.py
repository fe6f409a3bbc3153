"""A link as a QR code in a terminal."""

from itertools import zip_longest

import segno

_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_rows(link: str) -> list[str]:
    """Two modules to a character, with the quiet border. Draw them dark on light."""
    modules = [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=4)]
    return [
        "".join(_HALVES[bool(top), bool(bottom)] for top, bottom in zip_longest(upper, lower or []))
        for upper, lower in zip_longest(modules[::2], modules[1::2])
    ]
