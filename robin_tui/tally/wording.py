"""A tally board in sentences."""

from collections.abc import Sequence
from fractions import Fraction

from engine import Event
from engine.rescue import events as did
from engine.rescue.board import Band
from engine.rescue.cards import ATTRIBUTES, Attribute, Card
from engine.rescue.rules.castle import castle_bonus
from engine.tally import entries as said
from engine.tally.chances import chance
from engine.tally.entries import Entry
from engine.tally.standing import Standing
from robin_tui.rescue.wording.log import passed_on
from robin_tui.rescue.wording.terms import tokens_of, values_of
from robin_tui.text.words import counted, listed, number, percent, some

ROOMY = 80


def news(before: Standing | None, entry: Entry, after: Standing) -> str:
    if before is None or isinstance(entry, said.Begin):
        return f"A new board for {listed(after.names)}. {after.names[0]} starts."
    stopped = [event for event in after.events if isinstance(event, did.AttackWon)]
    parts = [_happened(event, before, after) for event in after.events]
    parts.insert(len(stopped), _entered(entry, after))
    return " ".join(filter(None, parts))


def _entered(entry: Entry, after: Standing) -> str:
    """For an entry that the rules' own events do not sum up."""
    board = after.board
    match entry:
        case said.Rename(names):
            return f"The players are {listed(names)}."
        case said.Count(seat, leader=True):
            leader = board.outlaws[seat].leader or Band()
            return f"{after.names[seat]}'s leader adds {values_of(leader)}, every day."
        case said.Count(seat):
            return f"{after.names[seat]} has {values_of(board.bands[seat])}."
        case said.Boost(attribute):
            left = f"{board.band.jolliness} Jolliness"
            if board.band.mead or any(isinstance(event, did.Drank) for event in after.events):
                left += f" and {board.band.mead} Mead"
            return f"{_strength(after, attribute)}, with {left} left."
        case said.Cook(attribute, owner) if owner == board.turn.seat:
            return f"{_strength(after, attribute)}, with {board.band.cookery} Cookery left."
        case said.Cook(attribute, owner):
            return f"{_strength(after, attribute)}, with {after.names[owner]}'s Cookery."
        case said.Spend("mead"):
            return f"{_strength(after, 'jolliness')}, with {board.band.mead} Mead left."
        case said.Spend(token, owner):
            left = f"{board.bands[owner].value(token)} left"
            return f"{after.names[owner]} spends {token.title()}, and has {left}."
        case said.SetDay():
            return day(after)
        case said.Sherwood():
            return sherwood(after)
        case said.Guards():
            return row(after)
    return ""


def _strength(standing: Standing, name: str) -> str:
    board = standing.board
    return f"{standing.names[board.turn.seat]}'s {name.title()} is {board.band.value(name)}"


def _happened(event: Event, before: Standing, after: Standing) -> str:
    names = after.names
    match event:
        case did.Attack():
            return _attack(event, names[event.seat])
        case did.TurnEnded(seat, int() as heir, brawn, jolliness):
            return f"{names[seat]} passes {passed_on(brawn, jolliness)} to {names[heir]}."
        case did.StarterChosen(seat):
            return f"{names[seat]} starts."
        case did.DayEnded():
            return _night(event, before, after)
        case did.CastleFell(seat, jolliness):
            return f"The Castle falls, and Sherwood gives {names[seat]} {jolliness} Jolliness."
        case did.RobinFreed(seat):
            return f"Robin is free! With him, {names[seat]} has {values_of(after.board.band)}."
        case did.GameEnded():
            return turn(after)
    return ""


def _attack(attack: did.Attack, who: str) -> str:
    total = sum(guard.value(attack.attribute) for guard in attack.guards)
    band = f"{who}'s {attack.attribute.title()} {attack.strength}"
    spare = attack.strength - total
    if isinstance(attack, did.Outwitted):
        guards = some(len(attack.guards), "guard")
        return f"{band} holds against {total} from {guards}, with {spare} to spare."
    if isinstance(attack, did.AttackFailed):
        return f"{band} fails against {total}, by {-spare}."
    if attack.attribute == "brawn":
        return f"{band} beats {total}, with {spare} left."
    return f"{band} beats {total}."


def _night(night: did.DayEnded, before: Standing, after: Standing) -> str:
    parts = [f"Day {night.day} is over."]
    if brewers := [name for name, mead in zip(after.names, night.mead, strict=True) if mead]:
        parts.append(f"Cookery turns into Mead for {listed(brewers)}.")
    if keep := before.board.today.keep:
        parts.append(f"Refine each deck to {keep}.")
    starter = after.names[after.board.starter]
    if after.board.at_castle and len(after.names) > 1:
        parts.append(f"Choose who starts at the castle, or {starter} does.")
    else:
        parts.append(f"{starter} starts Day {after.board.day}.")
    return " ".join(parts)


def day(standing: Standing) -> str:
    board = standing.board
    text = f"Day {board.day} of {len(board.schedule)}. {standing.names[board.starter]} starts."
    if board.today.keep:
        text += f" Tonight, refine to {board.today.keep}."
    return text


def heading(standing: Standing, width: int) -> tuple[str, str]:
    """The two ends of a screen's top line."""
    board = standing.board
    title = f"Day {board.day} of {len(board.schedule)}"
    if board.today.keep:
        title += f", then refine to {board.today.keep}"
    elif board.at_castle:
        title += ": the castle"
    remark = f"Sherwood {len(board.forest)}"
    if width >= ROOMY:
        remark = f"{standing.names[board.starter]} starts · {remark}"
        remark += f", worth {castle_bonus(board)} Jolliness"
    return title, remark


def sherwood(standing: Standing) -> str:
    villagers = counted(len(standing.board.forest), "villager")
    return f"Sherwood has {villagers}: {castle_bonus(standing.board)} Jolliness at the Castle."


def attacks_left(standing: Standing) -> str:
    return f"{counted(max(0, standing.board.turn.attacks_left), 'attack')} left"


def turn(standing: Standing) -> str:
    board = standing.board
    if not standing.over:
        return f"It is {standing.names[board.turn.seat]}'s turn, with {attacks_left(standing)}."
    if board.robin_free:
        return "The campaign is over, and Robin is free. You have won!"
    return "The campaign is over, with Robin in prison. If you freed him, undo and enter him."


def bands(standing: Standing) -> list[str]:
    lines = []
    for seat, (name, band) in enumerate(zip(standing.names, standing.board.bands, strict=True)):
        if not standing.has_played(seat):
            missing = "" if standing.is_counted(seat) else " The villagers are yet to be entered."
            lines.append(f"{name} has {values_of(band)}.{missing}")
        elif tokens := tokens_of(band):
            lines.append(f"{name} has had a turn, and still has {listed(tokens)}.")
        else:
            lines.append(f"{name} has had a turn.")
    return lines


def row(standing: Standing) -> str:
    guards = standing.row
    if guards is None:
        return "No row is given."
    colours = [f"{n} {kind}" for kind, n in (("red", guards.red), ("blue", guards.blue)) if n]
    end = ", ".join(f"{name.title()} {value}" for name, value in guards.end.items())
    return f"The row has {listed(colours)}." + (f" The end guard has {end}." if end else "")


def odds(standing: Standing, name: Attribute, cards: Sequence[Card]) -> tuple[str, ...]:
    """The best bet in two short parts: "about 63%", "for 2 of 5". Nothing, without a row."""
    found = chance(standing, name, cards)
    if found is None or standing.row is None:
        return ()
    size = standing.row.red + standing.row.blue
    aim = f"for all {size}" if found.guards == size else f"for {found.guards} of {size}"
    return _share(found.best, cards), aim


def _share(chance: Fraction, cards: Sequence[Card]) -> str:
    return percent(chance) if cards else f"about {float(chance):.0%}"


def what_next(standing: Standing, cards: Sequence[Card]) -> list[str]:
    """For a listener, after any change: what a screen would be showing or asking."""
    if any(isinstance(event, did.DayEnded) for event in standing.events):
        return ["Add those who went to Sherwood, as in: sherwood +2."]
    if standing.faced:
        return ["Type the next guard's Wit, or stop."]
    if standing.over or standing.board.turn.attacks_left <= 0:
        return []
    return chances(standing, cards)


def chances(standing: Standing, cards: Sequence[Card]) -> list[str]:
    lines = []
    board = standing.board
    for name in ATTRIBUTES:
        found = chance(standing, name, cards)
        if found and name not in board.turn.used:
            text = f"{name.title()} {board.band.value(name)}: {_share(found.whole, cards)}"
            text += " for the whole row"
            if found.best != found.whole:
                text += f", and {_share(found.best, cards)} for {number(found.guards)}"
            lines.append(f"{text}.")
    return lines
