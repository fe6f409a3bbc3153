"""The colours and the SVG paths of frames, figures and deck marks. Lengths are in millimetres."""

import math
import re
from zlib import crc32

from msgspec import Struct

from rulesets.core.game.printing import Pattern, Window
from tui.print.widths import ems

_MOTIFS: dict[Pattern, tuple[float, float, str]] = {
    "chevrons": (4, 2.2, "l2 -1.5l2 1.5"),
    "scales": (3.6, 1.8, "q1.8 3.4 3.6 0"),
    "stars": (4.4, 2.6, "h1.6m-.8 -.8v1.6"),
    "dots": (2.4, 1.4, "h.25v.25h-.25z"),
    "lattice": (3, 3, "l3 3m0 -3l-3 3"),
    "stripes": (1.7, 44, "l-22 44"),
    "bricks": (4.8, 2.2, "v2.2h4.8"),
    "waves": (4.8, 1.7, "q1.2 -1.2 2.4 0t2.4 0"),
}
"""The width and height of a tile, and its path."""
DISPLAY = 1.12
"""How much wider than Arial the type of names may be."""
_STAGGERED = ("scales", "stars", "dots", "bricks")
_DECK_COLOURS = ("#8c2332", "#1f4e8c", "#1e6652", "#55308a", "#96501a", "#1d6274", "#86286b")


class Mark(Struct, frozen=True):
    """The symbol that tells one deck's cards from another's. It is made from the deck's name."""

    initials: str
    colour: str
    outline: str
    """A path of radius 1."""


def mark_of(name: str) -> Mark:
    number = crc32(name.casefold().encode(errors="replace"))
    words = re.findall(r"\w+", re.sub(r"(?i)^the |['’]s\b", "", name))
    points, inner = ((4, 0.75), (6, 0.866), (8, 0.8), (12, 0.84), (5, 0.78))[number // 7 % 5]
    initials = "".join(word[0] for word in words[:2]).upper()
    return Mark(initials, _DECK_COLOURS[number % 7], star(points, 1, inner))


def mixed(colour: str, other: str, share: float) -> str:
    """`colour`, with this share of `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def pattern(name: Pattern) -> str:
    """A path that covers a card. A browser would print an SVG <pattern> as a blurred bitmap."""
    width, height, motif = _MOTIFS[name]
    columns = range(-1, int((85 if name == "stripes" else 63) / width) + 1)
    return "".join(
        f"M{(column + row % 2 * (name in _STAGGERED) / 2) * width:.1f} {row * height:.1f}{motif}"
        for row in range(math.ceil(88 / height))
        for column in columns
    )


def star(points: int, outer: float, inner: float) -> str:
    corners = (_on_circle(inner if n % 2 else outer, n / points / 2) for n in range(2 * points))
    return f"M{'L'.join(corners)}z"


def rays(count: int, length: float) -> str:
    return "".join(
        f"M0 0L{_on_circle(length, n / count)}L{_on_circle(length, (n + 0.5) / count)}z"
        for n in range(count)
    )


def _on_circle(radius: float, turn: float) -> str:
    return f"{radius * math.sin(turn * math.tau):.3f} {-radius * math.cos(turn * math.tau):.3f}"


def window(shape: Window, left: float, top: float, right: float, bottom: float) -> str:
    """An art box. Its foot is straight, since the bar with the card's kind is there."""
    middle = (left + right) / 2
    drop = min(11, (bottom - top) * 0.45)
    tops: dict[Window, str] = {
        "square": f"V{top}H{right}",
        "pointed": f"V{top + 5}L{middle} {top}L{right} {top + 5}",
        "round": f"V{top + 6}a6 6 0 0 1 6 -6H{right - 6}a6 6 0 0 1 6 6",
        "arch": f"V{top + drop}A{middle - left} {drop} 0 0 1 {right} {top + drop}",
        "notched": f"V{top + 5}a5 5 0 0 0 5 -5H{right - 5}a5 5 0 0 0 5 5",
        "cut": f"V{top + 5}l5 -5H{right - 5}l5 5",
        "slanted": f"V{top}H{right - 16}l2 3.5H{right}",
    }
    return f"M{left} {bottom}{tops[shape]}V{bottom}z"


def size_for(text: str, width: float, largest: float) -> float:
    """The size at which one line of bold type is no wider than this."""
    return round(min(largest, width / max(ems(text, True) * DISPLAY, 0.1)), 2)
