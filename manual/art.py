"""Sample art for the picture of printed cards: landscapes, each drawn from its card's name."""

import random

from resvg_py import svg_to_bytes

_WIDTH, _HEIGHT = 800, 560
_SKIES = (
    ("#2a0f2e", "#c8402c", "#ffc45e"),
    ("#0b1440", "#3a5aa8", "#bfe3f2"),
    ("#1b0f3a", "#8a3b96", "#ffb8a0"),
    ("#06262c", "#1f8070", "#e6f2a8"),
)


def landscape(name: str, sky: int) -> bytes:
    """A PNG."""
    chance, (top, middle, glow) = random.Random(name), _SKIES[sky % len(_SKIES)]
    x, y, radius = chance.randint(330, 620), chance.randint(170, 250), chance.randint(60, 105)
    shapes = [
        f'<linearGradient id="sky" x2="0" y2=".75"><stop stop-color="{top}"/>'
        f'<stop offset=".6" stop-color="{middle}"/><stop offset="1" stop-color="{glow}"/>'
        '</linearGradient><rect width="100%" height="100%" fill="url(#sky)"/>',
        *(_spark(chance, glow) for _ in range(90)),
        *(
            f'<circle cx="{x}" cy="{y}" r="{radius * scale}" fill="{glow}" opacity="{opacity}"/>'
            for scale, opacity in ((2.1, 0.1), (1.5, 0.16), (1, 0.95))
        ),
        _ridge(chance, 330, 110, middle, 0.8),
        _ridge(chance, 400, 90, top, 0.6),
        _ridge(chance, 480, 40, top, 1),
        *(_tree(chance, top) for _ in range(9)),
    ]
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(shapes)}</svg>'
    return bytes(svg_to_bytes(svg_string=svg))


def _spark(chance: random.Random, colour: str) -> str:
    x, y = chance.randint(0, _WIDTH), chance.randint(0, 330)
    return f'<circle cx="{x}" cy="{y}" r="{chance.uniform(0.8, 3):.1f}" fill="{colour}"/>'


def _ridge(chance: random.Random, level: int, height: int, colour: str, opacity: float) -> str:
    peaks = " ".join(f"{x},{level - chance.randint(0, height)}" for x in range(0, _WIDTH + 50, 50))
    points = f"0,{_HEIGHT} {peaks} {_WIDTH},{_HEIGHT}"
    return f'<polygon points="{points}" fill="{colour}" opacity="{opacity}"/>'


def _tree(chance: random.Random, colour: str) -> str:
    place = f"translate({chance.randint(0, _WIDTH)} 490) scale({chance.uniform(0.9, 2.1):.2f})"
    outline = "M0-100l14 32h-7l16 30h-9L34 0h-68l20-38h-9l16-30h-7z"
    return f'<path transform="{place}" d="{outline}" fill="{colour}"/>'
