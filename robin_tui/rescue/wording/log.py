"""Events and actions in words."""

from engine import Action, Event
from engine.rescue import actions as do
from engine.rescue import events as did
from engine.rescue.bets import ATTRIBUTE_OF
from engine.rescue.board import (
    Bidding,
    Board,
    Keeping,
    Moving,
    Outwitting,
    Scouting,
    Smiting,
    Sneaking,
)
from engine.rescue.effects.powers import title_of
from engine.rescue.variants import rivals, sheriff
from engine.rescue.view import RescueView
from robin_tui.rescue.wording.terms import (
    ROAD_ROWS,
    arithmetic,
    guard_name,
    names_of,
    row_name,
)
from robin_tui.session.presenter import Names
from robin_tui.text.castle import CASTLE_ROWS
from robin_tui.text.words import listed, number, some


def tell(event: Event, names: Names, at_castle: bool = False, times: int = 1) -> str:
    """A line for the log, or nothing. `times` adds up equal boosts."""
    seat = getattr(event, "seat", None)
    who = "" if seat is None else names[seat]
    rows = CASTLE_ROWS if at_castle else ROAD_ROWS
    return (
        _of_a_token(event, who, names, rows, times)
        or _of_a_turn(event, who, names, rows)
        or _of_a_day(event, who)
        or _of_a_variant(event, who, rows)
        or _of_a_twist(event, who, rows)
        or _of_greenwood(event, who, rows)
    )


def _of_a_token(event: Event, who: str, names: Names, rows: Names, times: int) -> str:
    def whose(seat: int, *owners: int) -> str:
        return "and ".join(f"{names[o]}'s " for o in dict.fromkeys(owners) if o != seat)

    match event:
        case did.Boosted(attribute=attribute):
            return f"{who} turned {times} Jolliness into {attribute.title()}."
        case did.Drank() if times == 1:
            return f"{who} drank Mead for 1 Jolliness."
        case did.Drank():
            return f"{who} drank {times} Mead for {times} Jolliness."
        case did.Cooked(seat, owner, attribute, amount):
            tokens = "Cookery" if times == 1 else f"{number(times)} Cookery"
            gain = f"{amount * times} {attribute.title()}"
            return f"{who} spent {whose(seat, owner)}{tokens} for {gain}."
        case did.Scouted(seat, owner, row):
            return f"{who} spent {whose(seat, owner)}Scouting on {rows[row]}."
        case did.GuardMoved(seat, owner, guard, source, row):
            way = f"within {rows[row]}" if row == source else f"from {rows[source]} to {rows[row]}"
            return f"{who} moved a {guard.kind} guard {way} with {whose(seat, owner)}Prayer."
        case did.PrayedAway(seat, owners, row, guards):
            guard_there = f"a {guards[0].kind} guard of {rows[row]}"
            return f"✓ {who} defeated {guard_there} with {whose(seat, *owners)}Prayer."
    return ""


def _of_a_turn(event: Event, who: str, names: Names, rows: Names) -> str:
    match event:
        case did.Outwitted(strength=strength, guards=guards):
            return f"{who}'s Wit {strength} holds against {arithmetic(guards, 'wit')}."
        case did.Attack(attribute=attribute, strength=strength, guards=guards, row=row):
            band = f"{who}'s {attribute.title()} {strength}"
            total = f"{arithmetic(guards, attribute)} in {rows[row]}"
            if isinstance(event, did.AttackWon):
                return f"✓ {band} beat {total}."
            return f"✗ {band} fell short of {total}."
        case did.Rescued(villagers=(villager,)):
            return f"{villager.name} is free!"
        case did.Rescued(villagers=villagers):
            return f"{names_of(villagers)} are free!"
        case did.TurnEnded(heir=int() as heir, brawn=brawn, jolliness=jolly) if brawn or jolly:
            return f"{who} passed {passed_on(brawn, jolly)} to {names[heir]}."
        case did.TurnEnded():
            return f"{who} ended the turn."
        case did.CastleFell(jolliness=0):
            return "The Castle has fallen!"
        case did.CastleFell(jolliness=jolliness):
            return f"The Castle has fallen! Sherwood cheers {who} on with {jolliness} Jolliness."
        case did.RobinFreed():
            return f"Robin is free, and joins {who}'s band!"
        case did.SheriffFell():
            return f"{who} has beaten the Sheriff. Nottingham is free!"
    return ""


def _of_a_twist(event: Event, who: str, rows: Names) -> str:
    match event:
        case did.OmenSeen(day, twist):
            return f"The omen for Day {day} is {title_of(twist)}."
        case did.TwistsBegan(twists=twists):
            return f"In force today: {listed(map(title_of, twists))}."
        case did.GuardPosted(twist, row):
            return f"{title_of(twist)}: a blue guard joined {rows[row]}."
        case did.Rewarded(_, twist, "attack", amount):
            return f"{title_of(twist)}: {who} gained {some(amount, 'attack')}."
        case did.Rewarded(_, twist, what, amount):
            return f"{title_of(twist)}: {who} gained {amount} {what.title()}."
    return ""


def _of_greenwood(event: Event, who: str, rows: Names) -> str:
    match event:
        case did.RoadTaken(road=road):
            return f"{who} chose the road: {road.title}."
        case did.OfficerAppeared(row, officer):
            return f"{officer.name} commands {rows[row]}."
        case did.OfficerFell(officer=officer):
            return f"{officer.name} has fallen to {who}!"
        case did.OfficerEscaped(officer):
            return f"{officer.name} got away."
        case did.SchemeCarriedOut(scheme):
            return f"The Sheriff gives an order: {title_of(scheme)}!"
    return ""


def _of_a_day(event: Event, who: str) -> str:
    match event:
        case did.LeaderChosen(leader=leader):
            return f"{who} chose {leader.name}."
        case did.GuardsReshuffled(colour=colour):
            return f"The discarded {colour} guards were shuffled back in."
        case did.DayBegan(day=day, guards=guards, villagers=0):
            return f"Day {day}: {some(guards, 'guard')} hold the castle."
        case did.DayBegan(day=day, guards=guards, villagers=villagers):
            march = f"{number(guards)} guards march {some(villagers, 'villager')}"
            return f"Day {day}: {march} to Nottingham."
        case did.StarterChosen():
            return f"{who} leads the assault."
        case did.Recruited(villager=villager):
            return f"{who} recruited {villager.name}."
        case did.Passed():
            return f"{who} passed."
        case did.DayEnded(jailed=jailed, mead=mead):
            brewed = f" Unspent Cookery became {sum(mead)} Mead." if any(mead) else ""
            return f"Night fell, with {some(len(jailed), 'villager')} jailed.{brewed}"
        case did.Refined(kept=kept, to_forest=to_forest):
            return f"{who} kept {number(len(kept))} and sent {number(len(to_forest))} to Sherwood."
    return ""


def _of_a_variant(event: Event, who: str, rows: Names) -> str:
    match event:
        case rivals.RenownEarned(renown=renown):
            return f"{who} earned {renown} renown."
        case rivals.Auctioned(villager=villager):
            return f"{who} put {villager.name} up for bids."
        case rivals.BidMade(renown=0):
            return f"{who} passed."
        case rivals.BidMade(renown=renown):
            return f"{who} bid {renown}."
        case rivals.AuctionClosed(villager=villager, seat=None):
            return f"Nobody bid, so {villager.name} went to Sherwood."
        case sheriff.SwappedInSecret(first=first, second=second):
            return f"You swapped {_spot(rows, *first)} and {_spot(rows, *second)}, unseen."
        case sheriff.Swapped(first=first, second=second):
            return f"A ruse! The Sheriff swapped {_spot(rows, *first)} and {_spot(rows, *second)}."
        case sheriff.Reinforced(row=row):
            return f"A ruse! The Sheriff added a blue guard to {rows[row]}."
    return ""


def _spot(rows: Names, row: int, place: int) -> str:
    return f"guard {place + 1} of {rows[row]}"


def passed_on(brawn: int, jolliness: int) -> str:
    parts = [f"{n} {name}" for n, name in ((brawn, "Brawn"), (jolliness, "Jolliness")) if n]
    return listed(parts) if parts else "nothing"


def token(board: Board, action: Action, skill: str, names: Names) -> str:
    """As in "Wren's Cookery", or just "Cookery" for the player's own."""
    owners = list(dict.fromkeys(action.owners))
    if owners == [board.turn.seat]:
        return skill
    return listed(f"{names[owner]}'s" for owner in owners) + f" {skill}"


def label(view: RescueView, action: Action, names: Names) -> str:
    board = view.board
    match action, board.pending:
        case do.Lead(name), _:
            return f"Lead with {name}"
        case do.StartWith(seat), _:
            return f"Let {names[seat]} start"
        case do.TakeRoad(road), _:
            return f"Take road {road + 1}, {board.roads[road].title}"
        case do.Boost(attribute), _:
            return f"Spend 1 Jolliness on {attribute.title()}"
        case do.Cook(attribute=attribute), _:
            return f"Spend {token(board, action, 'Cookery', names)} on {attribute.title()}"
        case do.Scout(row=row), _:
            return f"Spend {token(board, action, 'Scouting', names)} on {row_name(board, row)}"
        case do.PrayMove(row=row), _:
            prayer = token(board, action, "Prayer", names)
            return f"Spend {prayer} to move a guard of {row_name(board, row)}"
        case do.PrayDefeat(row=row), _:
            prayer = token(board, action, "Prayer", names)
            return f"Spend {prayer} (two tokens) to defeat a guard of {row_name(board, row)}"
        case do.Pick(place), Sneaking(row) | Scouting(row) | Moving(row) | Smiting(row):
            return f"Pick guard {place + 1}, {guard_name(board.rows[row].guards[place])}"
        case do.Put(row, place), _:
            return f"Put him in {row_name(board, row)}, at place {place + 1}"
        case do.AttackWit(row) | do.AttackBrawn(row) | do.Sneak(row), _:
            return f"{ATTRIBUTE_OF[type(action)].title()} on {row_name(board, row)}"
        case do.Recruit(name) | do.Keep(name) | rivals.Auction(name), _:
            return f"{type(action).__name__} {name}"
        case do.Pass(), _ if board.phase == "ruse":
            return "Wait"
        case do.Pass(), _ if board.phase == "scheme":
            return "Done"
        case sheriff.Mark(row, place), _:
            return f"Swap guard {place + 1} of {row_name(board, row)}"
        case sheriff.Reinforce(row), _:
            return f"Add a blue guard to {row_name(board, row)}"
    return _PLAIN_ORDERS.get(type(action)) or str(action).capitalize()


_PLAIN_ORDERS: dict[type[Action], str] = {
    do.Drink: "Drink Mead",
    do.AttackStealth: "Strike with Stealth",
    do.Refine: "Keep these",
}


def question(view: RescueView, names: Names) -> str:
    board = view.board
    if board.to_act is None:
        return "The game is over"
    return f"{names[board.to_act]}: {_task(board)}"


def _task(board: Board) -> str:
    match board.pending:
        case Outwitting():
            return "stop, or press your luck?"
        case Sneaking(row):
            return f"pick guards of {row_name(board, row)} for Stealth"
        case Scouting(owner=owner, picks=picks):
            return f"scout guard {len(picks) + 1} of {board.terms(owner).scouted}"
        case Moving(picks=()):
            return "which guard does Prayer move?"
        case Moving():
            return "where does he go?"
        case Smiting():
            return "which guard does Prayer defeat?"
        case Keeping(()):
            return f"keep {board.today.keep} villagers"
        case Keeping(kept):
            return f"keep {board.today.keep} villagers ({len(kept)} so far)"
        case Bidding(villager):
            return f"bid for {villager.name}"
    if board.phase == "turn":
        turn = board.turn
        if not turn.attacks_left or not board.open_rows:
            return "no attack left"
        return f"attack {len(turn.used) + 1} of {turn.allowed}"
    return {
        "leaders": "choose a leader",
        "starter": "who leads the assault?",
        "road": f"which road for Day {board.day + 1}?",
        "recruit": "recruit a villager",
        "auction": "name a villager for the auction",
        "scheme": "arrange the guards in secret",
        "ruse": "use a ruse?",
    }[board.phase]
