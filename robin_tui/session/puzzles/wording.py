"""A puzzle's task, its idea and its hints, in words that name no key."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Action, Event, State
from engine.rescue import actions as do
from engine.rescue import events
from engine.rescue.cards import Card
from engine.rescue.puzzles import Puzzle
from engine.rescue.puzzles.puzzle import ROBIN
from engine.rescue.puzzles.siege import Goal, Idea
from robin_tui.text.castle import CASTLE_ROWS, foes
from robin_tui.text.words import capital, listed, some

GOALS: dict[Goal, str] = {"robin": "Free Robin", "sheriff": "Defeat the Sheriff"}


class Telling(NamedTuple):
    title: str
    nudge: str
    """True of every puzzle that cannot be solved without the idea."""


IDEAS: dict[Idea, Telling] = {
    "split": Telling("Weak sides", "Every guard has a weak side. Share them out between attacks."),
    "jolliness": Telling("A song", "You need Jolliness. Work out where, before you spend any."),
    "cookery": Telling("A hot meal", "Cookery comes in twos. Find the attack that needs it."),
    "cheer": Telling("Sherwood cheers", "You need the Jolliness that the Castle's fall brings."),
    "dump": Telling("The Sheriff's problem", "Nobody has to fight a guard in the Sheriff's row."),
    "carry": Telling("Spare muscle", "One band's spare Brawn must go to the next."),
    "gift": Telling("Pass the song on", "Some Jolliness must be left for a later band."),
    "starter": Telling("After you", "Brawn passes on, and Wit and Stealth do not. Who is last?"),
    "robin": Telling("Robin lends a hand", "Plan backwards from the attack that Robin joins."),
    "reorder": Telling("Form a queue", "Wit meets guards in order, which Prayer can change."),
    "pull": Telling("Come out and fight", "Prayer can bring a guard forward to an earlier row."),
    "push": Telling("Later, not now", "Prayer can put a guard off until a later row."),
    "smite": Telling("Two voices", "Moving guards will not do. Spend both Prayers at once."),
}  # fmt: skip


def task(puzzle: Puzzle) -> str:
    """The goal, and what is gained on the way to it."""
    alone = len(puzzle.bands) == 1
    turns = "in one turn" if alone else "with one turn for each band"
    rows = "the Wall and the Courtyard" if puzzle.rows[0] else "the Courtyard"
    words = [f"Free Robin: clear {rows} {turns}."]
    if puzzle.goal == "sheriff":
        gains = [f"{ROBIN.wit} of each attack", f"{ROBIN.jolliness} Jolliness"]
        if alone:
            gains.append("a third attack")
        words = [f"Defeat the Sheriff {turns}. Freeing Robin brings {listed(gains)}."]
    if puzzle.cheer:
        words.append(f"The Castle brings {puzzle.cheer} Jolliness.")
    return " ".join(words)


def outline(puzzle: Puzzle) -> str:
    """For a list: "Robin: two bands, six foes, Prayer"."""
    rows = puzzle.rows if puzzle.goal == "sheriff" else puzzle.rows[:-1]
    parts = [some(len(puzzle.bands), "band"), some(sum(map(len, rows)), "foe")]
    if any(band.prayer for band in puzzle.bands):
        parts.append("Prayer")
    return f"{puzzle.goal.title()}: {', '.join(parts)}."


def move(steps: Sequence[Action], after: State, names: Sequence[str]) -> str:
    """A whole move, as an order. `after` is where it leads."""
    boosts = {"Jolliness": do.Boost, "Cookery": do.Cook}
    counts = {name: sum(isinstance(step, kind) for step in steps) for name, kind in boosts.items()}
    spent = [f"{count} {name}" for name, count in counts.items() if count]
    deed = next(filter(None, (_deed(event, names) for event in after.events)))
    return capital(f"spend {listed(spent)}, then {deed}." if spent else f"{deed}.")


def _deed(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.AttackWon(attribute=attribute, row=row, guards=guards):
            values = " + ".join(str(guard.value(attribute)) for guard in guards)
            against = f"against {foes(guards)} ({values})"
            return f"attack {CASTLE_ROWS[row]} with {attribute.title()}, {against}"
        case events.AttackFailed(attribute=attribute):
            return f"let this {attribute.title()} attack fail"
        case events.GuardMoved(guard=guard, row=row, place=place):
            return f"move {_guard(guard)} by Prayer to {CASTLE_ROWS[row]}, at place {place + 1}"
        case events.PrayedAway(guards=(guard,)):
            return f"defeat {_guard(guard)} with two Prayers"
        case events.StarterChosen(seat=seat):
            return f"let {names[seat]} start"
        case events.TurnEnded(brawn=brawn, jolliness=jolliness):
            passed = {"Brawn": brawn, "Jolliness": jolliness}
            gifts = [f"{amount} {name}" for name, amount in passed.items() if amount]
            return f"end the turn, and pass {listed(gifts)} on" if gifts else "end the turn"
    return ""


def _guard(guard: Card) -> str:
    return f"the guard with Wit {guard.wit}, Brawn {guard.brawn} and Stealth {guard.stealth}"
