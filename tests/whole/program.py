"""The installed program in a pty, with a home of its own and prepared saves."""

import os
import re
from contextlib import closing
from itertools import chain

from robin_tui.deals.seating import SaveMeta, seat_players
from robin_tui.storage import Storage
from tests.engine.playing import play
from tests.engine.rescue.positions import guard, guards, position, siege, villager
from tests.engine.treasure.positions import acting
from tests.pty import FRAME_END, ROBIN, Terminal

NAMES = ("Maud", "Hob", "Tib")
ACCENT = "f4c95d"
LONG_AGO = 1_700_000_000


def attack():
    """Wit 9 would outlast the first row, but the player cannot be sure of it."""
    rows = [[*guards(3), guard(wit=4)], [guard("red"), guard(), guard("red", brawn=9)]]
    captives = ((villager("Ann"),), (villager("Bob", "silver"),), (villager("Cis", "gold"),))
    return position(rows=rows, captives=captives, players=3, wit=9, brawn=4, jolliness=2)


def last_turn():
    """One more "end turn" loses the campaign."""
    return play(siege(players=3), "end turn", "end turn")


def ended():
    return play(last_turn(), "end turn")


def theft():
    """The first seat is to steal from the second, who can block."""
    hand = "gems 5 5, gold 5, insignia 1"
    return acting(hand, hands={1: "insignia 5"}, loose={1: "gold 8, gems 3"})


class Home(Storage):
    def keep(self, state, seats="human,human,human", names=NAMES, title=""):
        """A save, which the load screen lists after those that were kept before it."""
        number = len(self.saves.list())
        modified = LONG_AGO - 60 * number
        with closing(self.saves.create(state.game)) as slot:
            slot.path = slot.path.with_stem(f"{state.game}-{number}")
            slot.write(state, SaveMeta(seat_players(seats.split(","), names), title))
        os.utime(slot.path, (modified, modified))
        return slot.path

    def moves(self, path):
        return [str(move) for move in self.saves.read(path).state.moves]

    @property
    def crashes(self):
        return [report.read_text() for report in self.reports.glob("*")]

    def files(self):
        """Every save's bytes."""
        return {path.name: path.read_bytes() for path in self.saves.folder.glob("*.json")}

    def environment(self):
        return {"ROBIN_HOME": str(self.root)}

    def run(self, *arguments, env=None, **options):
        return Robin([*ROBIN, *arguments], env=self.environment() | (env or {}), **options)


class Robin(Terminal):
    @property
    def between_frames(self):
        """Where there is a text field, the cursor is parked in that."""
        parked = re.search(rb"\[\d+;\d+H$", self.output[-12:])
        return self.output.endswith(FRAME_END) or bool(parked and not self.read(0.05))

    @property
    def words(self):
        """The text, with what a box has wrapped joined up again."""
        boxed = (line.split("│")[1:-1] or [line] for line in self.text.split("\n"))
        return " ".join(" ".join(chain(*boxed)).split())

    def see(self, text):
        """Wait for a whole frame that shows this."""
        self.wait_until(lambda: self.between_frames and text in self.text, repr(text))

    @property
    def highlighted(self):
        """The words on the accent's ground, or in reverse: what a menu's cursor is on."""
        lit = ("".join(c.data for c in row if c.reverse or c.bg == ACCENT) for row in self.cells)
        return [words.strip() for words in lit if words.strip()]

    def do(self, keys, then):
        """Press keys and see what they lead to. "m:Help" opens a table's menu and chooses Help."""
        for key in keys.split():
            if key.startswith("m:"):
                self.do("m", "Back to the ")
                below = self.text.partition("Back to the ")[2].partition(key[2:])[0].count("\n")
                self.press(*["down"] * below, "enter")
            else:
                self.press(key)
        self.see(then)

    def repainted(self):
        """The screen's text once all that was sent has been handled: Ctrl+L waits its turn."""
        self.screen.alignment_display()  # Fills it with Es.
        self.press("ctrl+l")
        self.wait_until(lambda: self.between_frames and "EEE" not in self.text, "a repaint")
        return self.text

    def shows(self, picture):
        self.wait_until(lambda: self.text == picture, f"this:\n{picture}\nin place of this")
