"""Setting out on the ladder: a leader, a rank that is open to them, and their company."""

import asyncio
from functools import partial

from robin_tui.results import ladder
from robin_tui.results.ladder import Climb
from robin_tui.session.dialogs import Menu
from robin_tui.session.options import Option
from robin_tui.session.profile import Profile
from robin_tui.text.words import capital, number

TABLES = (3, 1, 2, 4, 5)


async def leaders(profile: Profile) -> Menu:
    results = await asyncio.to_thread(profile.storage.results.all)
    options = [
        Option(
            f"{climb} {climb.power.title}: {climb.power.sentence}",
            job=partial(ranks, profile, climb),
        )
        for climb in ladder.climbs(results)
    ]
    return Menu("The ladder", options, "Which leader?")


def ranks(profile: Profile, climb: Climb) -> Menu:
    options = []
    for rank, rung in climb.rungs.items():
        if rung != "closed":
            bane = ladder.banes_at(rank)[-1]
            label = f"Rank {rank}, {ladder.MEANINGS[rung]}. It adds {bane.title}: {bane.sentence}"
            options.append(Option(label, job=partial(company, profile, climb, rank)))
    return Menu("Which rank?", options)


def company(profile: Profile, climb: Climb, rank: int) -> Menu:
    leader = climb.leader.name
    options = []
    for players in TABLES:
        request = ladder.request(leader, rank, profile.settings.name, players)
        options.append(Option(_allies(players - 1), job=partial(profile.start, request)))
    return Menu(f"Who goes with {leader}?", options)


def _allies(count: int) -> str:
    if not count:
        return "Nobody"
    return capital(f"{number(count)} {ladder.ALLY} {'ally' if count == 1 else 'allies'}")
