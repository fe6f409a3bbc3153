import tempfile
from pathlib import Path

from manual.pages import DOCS, pages
from manual.phones import phones_picture
from manual.pictures import pictures
from manual.printed import printed_cards
from saves.library import Library

with tempfile.TemporaryDirectory() as folder:
    for path, picture in pictures(Library(Path(folder, "pictures"))):
        path.write_bytes(picture)
    (DOCS / "pictures" / "phones.png").write_bytes(phones_picture(Library(Path(folder, "phones"))))
    (DOCS / "pictures" / "cards.png").write_bytes(printed_cards(Library(Path(folder, "cards"))))
    for path, text in pages(Library(Path(folder, "pages"))):
        path.write_text(text, encoding="utf-8")
