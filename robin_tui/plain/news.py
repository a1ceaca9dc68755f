"""What happens at a live table, in sentences."""

from robin_tui.live.updates import SeatUpdate
from robin_tui.plain.narrator import Narrator
from robin_tui.session.playing.play_session import PlaySession


def lines(
    before: SeatUpdate,
    update: SeatUpdate,
    session: PlaySession,
    narrator: Narrator,
    brief: bool = False,
) -> list[str]:
    names = update.meta.names
    events = update.view.events
    mover = update.before.to_act if update.before else None
    by_a_bot = mover is not None and bool(update.meta.seats[mover].bot) and not before.deciding
    if by_a_bot:
        events = tuple(event for event in events if event.kind not in narrator.interim)
    if not update.moved:
        told = []
    elif brief and update.before:
        own = mover in session.client.seats or (before.deciding and mover == before.view.seat)
        told = narrator.brief.news(update.before, events, names, own)
    else:
        told = narrator.story(update.before, events, names)
    if update.said:
        # A plan is said before its move, and advice to the next player after it.
        team = session.team
        said = list(update.said)
        if before.proposal or brief:
            said = [remark for remark in said if not isinstance(remark.what, tuple)]
        first = team.words.spoken([r for r in said if r.seat == mover], names, team.odds)
        last = team.words.spoken([r for r in said if r.seat != mover], names, team.odds)
        told = [*first, *told, *last]
    if update.deciding and update.suggestion not in ((), before.suggestion, update.planned):
        told.append("Type accept to play that.")
    told += taken_back(before, update, session)
    told += [f"{names[seat]} has left." for seat in update.absent - before.absent]
    told += [f"{names[seat]} is here." for seat in before.absent - update.absent]
    told += [f"A bot stands in for {names[seat]}." for seat in update.stand_ins - before.stand_ins]
    return told


def taken_back(before: SeatUpdate, update: SeatUpdate, session: PlaySession) -> list[str]:
    if update.moved:
        return []
    if session.company and len(update.view.log) < len(before.view.log):
        return ["The last move was taken back."]
    if before.request and not update.request and update.refused <= before.refused:
        return [f"{update.meta.names[before.request.seat]} no longer asks for a token."]
    return []


def standing_calls(session: PlaySession) -> list[str]:
    team = session.team
    update = session.update
    view = session.client.callers_view()
    told = [
        f"{team.names[call.seat]}: {team.words.item(view, call, team.names, team.odds)}."
        for call in update.calls
    ]
    if update.aim and update.acting and view.to_act is not None:
        plan = team.words.plan(update.acting, update.aim, team.names, team.odds)
        told.append(f"{team.names[view.to_act]} is looking at: {plan}")
    return told
