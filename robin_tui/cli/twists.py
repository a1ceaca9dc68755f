"""`robin twists`."""

import click

from engine.rescue.effects.powers import POWERS
from engine.rescue.effects.twists import RANKS, TWISTS, banes
from robin_tui.cli.output import echo

MOODS = {"boon": "Boons", "mixed": "Mixed blessings", "bane": "Banes"}
PLACES = {"anywhere": "", "road": " Not at the castle.", "castle": " Only at the castle."}


@click.command()
def twists() -> None:
    """List the twists, the leaders' powers and the ranks."""
    for mood, title in MOODS.items():
        echo(f"{title}, for --twist")
        for twist in TWISTS.values():
            if twist.mood == mood:
                echo(f"  {twist.name:17}{twist.sentence}{PLACES[twist.where]}")
        echo("")
    echo("Leaders' powers, with --powers")
    for power in POWERS.values():
        echo(f"  {power.title:17}{power.sentence}")
    echo("\nRanks, for --rank. Each has powers, omens and the banes of those below it")
    for rank in RANKS:
        echo(f"  {rank}  {TWISTS[banes(rank)[-1]].title}")
