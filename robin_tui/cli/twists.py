"""`robin twists`."""

import click

from engine import BALLADS
from engine.rescue.effects.powers import POWERS
from engine.rescue.effects.twists import RANKS, TWISTS, banes
from robin_tui.cli.output import echo

MOODS = {"boon": "Boons", "mixed": "Mixed blessings", "bane": "Banes"}
PLACES = {"anywhere": "", "road": " Not at the castle.", "castle": " Only at the castle."}


@click.command()
@click.option("--greenwood", is_flag=True, help="List knacks, officers, Sheriffs and ballads.")
def twists(greenwood: bool) -> None:
    """List the twists, the leaders' powers and the ranks."""
    if greenwood:
        _list_greenwood()
        return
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


def _list_greenwood() -> None:
    from engine.rescue.ballads.greenwood import content
    from engine.rescue.ballads.telling import card_text

    cast = content().cast
    rules = content().book
    for title, cards in (
        ("Villagers with knacks", cast.villagers),
        ("Companions, for --companion", content().companions),
        ("Officers, against three outlaws", cast.officers),
    ):
        echo("\n  ".join([title, *(card_text(card, rules) for card in cards)]) + "\n")
    echo("Sheriffs, with their schemes in order")
    for sheriff in content().sheriffs:
        echo(f"  {sheriff.name}")
        for name in sheriff.schemes:
            echo(f"    {rules[name].title}: {rules[name].sentence}")
    echo("\nBallads, for --ballad")
    for name, ballad in BALLADS.items():
        echo(f"  {name:17}{ballad.title}")
