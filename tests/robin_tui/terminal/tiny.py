"""The smallest App that shows what reached it. Run it with a folder for reports."""

import asyncio
import os
import sys
from pathlib import Path

from textual.screen import Screen
from textual.widgets import Input, Static, Tabs

from robin_tui.cli.full_screen import run
from robin_tui.terminal.abilities import Abilities
from robin_tui.terminal.app import TerminalApp


def spin():
    while True:
        pass


def fail():
    hidden_card = "ace of " + "arrows"
    raise ValueError(f"broken by {len(hidden_card)}")


class Form(Screen):
    def compose(self):
        yield Static("form", markup=False)
        yield Input()

    def on_input_changed(self, event):
        self.query_one(Static).update(f"form with <{event.value}>")


class Leaving(Screen):
    """The App is told to exit while this is being built."""

    def compose(self):
        yield LateTabs("One", active="tab-1")


class LateTabs(Tabs):
    def compose(self):
        self.app.exit()
        yield from super().compose()


class Tiny(TerminalApp):
    CSS = """
    #card { border: round #d08020; color: #e03030; background: #102040; text-style: bold; }
    #keys { color: ansi_blue; background: ansi_default; }
    """

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.keys = []

    def compose(self):
        yield Static("Zoë ♣ 漢 ░▒▓█", id="card")
        yield Static("[@click=app.note('link')]named[/]", id="named")
        yield Static("ready", id="keys", markup=False)

    def on_mount(self):
        self.set_title("Tiny \x1b\x07– app")

    def save_path(self):
        return Path("somewhere/game.json")

    def action_note(self, word):
        self.keys.append(word)
        self.screen_stack[0].query_one("#keys").update(f"<{' '.join(self.keys)}>")

    def on_mouse_scroll_down(self):
        self.action_note("wheel")

    def on_key(self, event):
        self.action_note(event.key)
        match event.key:
            case "q":
                self.exit()
            case "s":
                self.action_note(f"{self.screen.size.width}x{self.screen.size.height}")
            case "a":
                self.set_look("dark", self.keys.count("a") % 2 == 1)
            case "f":
                self.push_screen(Form())
            case "t":
                self.push_screen(Leaving())
            case "w":
                self.run_worker(spin, thread=True)
            case "l":
                self.driver.write("stuck")
                spin()
            case "x":
                fail()
            case "y":
                self.run_worker(fail, thread=True)
            case "z":
                asyncio.get_running_loop().call_soon(fail)


if __name__ == "__main__":
    sys.exit(run(Tiny(Abilities.detect(os.environ, sys.stdout.encoding)), Path(sys.argv[1])))
