"""The least that a Textual app can be: one Static, and a key that changes it."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Floor(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("ready")

    def on_key(self) -> None:
        self.presses += 1
        self.query_one(Static).update(f"pressed {self.presses}")


if __name__ == "__main__":
    Floor().run()
