"""The yardstick for speed.py: one label, which counts the keys."""

from textual.app import App, ComposeResult
from textual.widgets import Label


class Bare(App[None]):
    keys = 0

    def compose(self) -> ComposeResult:
        yield Label("Keys: 0")

    def on_key(self) -> None:
        self.keys += 1
        self.query_one(Label).update(f"Keys: {self.keys}")


if __name__ == "__main__":
    Bare().run()
