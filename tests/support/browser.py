"""Printing pages in real Chromium, and reading back what came out."""

import html
import io
import json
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

# A card overflows if one of its parts reaches into its padding or is wider than its own box.
FIND_OVERFLOWS = """<script>
const spills = card => {
  const edge = card.getBoundingClientRect(), pad = parseFloat(getComputedStyle(card).padding) - 1;
  return [...card.querySelectorAll("h3, b, p, small")].some(part => {
    const box = part.getBoundingClientRect();
    return box.bottom > edge.bottom - pad || box.right > edge.right - pad
      || part.scrollWidth > part.clientWidth + 1;
  });
};
const titles = [...document.querySelectorAll(".card")].filter(spills)
  .map(card => card.querySelector("h3").textContent);
document.documentElement.dataset.overflows = JSON.stringify(titles);
</script>"""


@dataclass
class Page:
    """One printed page. Lengths are in millimetres."""

    text: str
    """With every run of white space as one space."""
    size: tuple[float, float]
    cards: list[tuple[float, float]]
    """The width and height of each outline to cut along."""
    cut_marks: int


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
    path, strokes = [], []

    def trace(operator, operands, matrix, _text_matrix):
        if operator in (b"re", b"m", b"l", b"c"):
            scale = abs(matrix[0]) * MM_PER_POINT
            path.append((operator, [float(number) * scale for number in operands]))
        elif operator in (b"S", b"f", b"f*", b"n"):
            if operator == b"S":
                strokes.append(path.copy())
            path.clear()

    text = page.extract_text(visitor_operand_before=trace)
    size = (float(page.mediabox.width) * MM_PER_POINT, float(page.mediabox.height) * MM_PER_POINT)
    boxes = [lengths[2:] for stroke in strokes for step, lengths in stroke if step == b"re"]
    return Page(
        " ".join(text.split()),
        size,
        [(round(width, 1), round(height, 1)) for width, height in boxes],
        sum([step for step, _ in stroke] == [b"m", b"l"] for stroke in strokes),
    )
