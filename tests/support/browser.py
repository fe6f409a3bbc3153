"""Printing pages in real Chromium, and reading back what came out."""

import html
import io
import json
import math
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from pypdf import PdfReader

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
MM_PER_POINT = 25.4 / 72
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# A card overflows if its words leave the box that they were fitted to, or the card itself.
FIND_OVERFLOWS = """<script>
const isOutside = (part, edge) => {
  const box = part.getBoundingClientRect();
  return box.top < edge.top - 1 || box.bottom > edge.bottom + 1
    || box.left < edge.left - 1 || box.right > edge.right + 1;
};
const spills = card => [...card.querySelectorAll("p")].some(part =>
    isOutside(part, part.parentNode.getBoundingClientRect())
    || part.scrollWidth > part.clientWidth + 1)
  || [...card.querySelectorAll("div, text")].some(part =>
    isOutside(part, card.getBoundingClientRect()));
const titles = [...document.querySelectorAll(".card")].filter(spills)
  .map(card => card.querySelector(".title")?.textContent.trim());
document.documentElement.dataset.overflows = JSON.stringify(titles);
</script>"""
CARD_SHAPE = 88 / 63
BACK_SHAPE = 77 / 52  # the line round the pattern on a back


@dataclass
class Page:
    """One printed page. Lengths are in millimetres."""

    text: str
    """With every run of white space as one space."""
    size: tuple[float, float]
    cards: list[tuple[float, float]]
    """The width and height of each outline to cut along."""
    cut_marks: int
    fronts: list[tuple[float, float]]
    backs: list[tuple[float, float]]
    """The middle of each, from the page's bottom left corner."""
    ruler: float
    """Its length, or 0."""


def printed(page, paper="A4"):
    """The pages that this HTML prints as."""
    return [_read(each) for each in PdfReader(io.BytesIO(as_pdf(page, paper))).pages]


def as_pdf(page, paper="A4"):
    with TemporaryDirectory() as folder:
        pdf = Path(folder, "page.pdf")
        on_paper = f"{page}<style>@page {{ size: {paper} }}</style>"
        _chromium(on_paper, f"--print-to-pdf={pdf}", "--no-pdf-header-footer")
        return pdf.read_bytes()


def overflowing_cards(page):
    """The titles of the cards to cut whose words do not stay inside them."""
    dom = _chromium(page + FIND_OVERFLOWS, "--dump-dom")
    return json.loads(html.unescape(re.search('data-overflows="(.*?)"', dom)[1]))


def chromium_path():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("This is tested in Chromium, and there is no `chromium` on PATH.")
    return program


def _chromium(page, *options):
    program = chromium_path()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = [*FLAGS, *["--no-sandbox"] * is_root, *options]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = Path(folder, "page.html")
        file.write_text(page, encoding="utf-8")
        command = [program, *flags, f"--user-data-dir={folder}/profile", file.as_uri()]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180)
    assert done.returncode == 0, done.stderr
    return done.stdout


def _read(page):
    steps, points, strokes = [], [], []

    def trace(operator, operands, matrix, _text_matrix):
        if operator in (b"re", b"m", b"l", b"c"):
            *_, x, y = numbers = [float(number) for number in operands]
            corners = [(x, y)]
            if operator == b"re":
                corners = [numbers[:2], (numbers[0] + x, numbers[1] + y)]
            a, b, c, d, e, f = (each * MM_PER_POINT for each in matrix)
            points.extend((a * x + c * y + e, b * x + d * y + f) for x, y in corners)
            steps.append(operator)
        elif operator in (b"S", b"f", b"f*", b"n"):
            if operator == b"S":
                strokes.append(_Stroke(steps.copy(), points.copy()))
            steps.clear()
            points.clear()

    text = page.extract_text(visitor_operand_before=trace)
    size = (float(page.mediabox.width) * MM_PER_POINT, float(page.mediabox.height) * MM_PER_POINT)
    cards = [each for each in strokes if each.steps == [b"re"] and each.has_shape(CARD_SHAPE)]
    rulers = (each for each in strokes if each.steps == [b"m", b"l"] * 52)
    return Page(
        " ".join(text.split()),
        size,
        [each.size for each in cards],
        sum(each.steps == [b"m", b"l"] for each in strokes),
        [each.middle for each in cards],
        [each.middle for each in strokes if each.has_shape(BACK_SHAPE)],
        max((max(each.size) for each in rulers), default=0),
    )


@dataclass
class _Stroke:
    steps: list[bytes]
    points: list[tuple[float, float]]

    @property
    def size(self):
        return tuple(round(max(axis) - min(axis), 1) for axis in zip(*self.points, strict=True))

    @property
    def middle(self):
        return tuple((max(axis) + min(axis)) / 2 for axis in zip(*self.points, strict=True))

    def has_shape(self, ratio):
        short, long = sorted(self.size)
        return short > 20 and math.isclose(long / short, ratio, abs_tol=0.003)
