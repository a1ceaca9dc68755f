"""What can be asked about a campaign at any time."""

from collections.abc import Sequence
from itertools import groupby

from engine import IllegalActionError
from engine.rescue import events as did
from engine.rescue.board import Board
from engine.rescue.cards import ATTRIBUTES, TIERS, Attribute, Card
from engine.rescue.effects.powers import power_of
from engine.rescue.forecast import forecast
from engine.rescue.strength import band_of
from engine.rescue.view import RescueView
from robin_tui.plain.console import PAGE, named
from robin_tui.plain.narrator import Topic, seat_named, simply
from robin_tui.rescue.cast import character
from robin_tui.rescue.plain.numbers import row_of
from robin_tui.rescue.wording import in_force, piles, table
from robin_tui.rescue.wording.forecast import castle
from robin_tui.rescue.wording.terms import names_of, row_name, strengths, values_of
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Names
from robin_tui.text.words import capital, number, some


def _rows(scene: Scene, words: list[str]) -> list[str]:
    view = scene.view
    wanted = [name for name in ATTRIBUTES if name in words]
    rows = [row_of(word) for word in words if word not in wanted] or range(len(view.board.rows))
    if not view.board.rows:
        return ["No row is dealt."]
    if wanted:
        return [_values(view, row, name) for row in rows for name in wanted]
    return [line for row in rows for line in table.row(view, row)]


def _values(view: RescueView, row: int, name: Attribute) -> str:
    """Only one of each guard's three numbers, which is all that an attack has to weigh."""
    faces = view.secret.rows[row] if view.secret else view.board.rows[row].guards
    title = capital(row_name(view.board, row))
    if not faces:
        return f"{title} is clear."
    values = []
    for back, run in groupby(faces, key=lambda guard: guard.face_down and guard.kind):
        if back:
            values.append(f"{number(len(list(run)))} {back} unseen")
        else:
            values += [str(guard.value(name)) for guard in run]
    return f"{title}, {name.title()} from place 1: {', '.join(values)}."


def _deck(scene: Scene, words: list[str]) -> list[str]:
    outlaws = range(len(scene.view.board.outlaws))
    everyone = words == ["all"] or (not words and scene.view.seat not in outlaws)
    seats = outlaws if everyone else [seat_named(words, scene)]
    if seats[0] not in outlaws:
        raise IllegalActionError("The Sheriff has no deck.")
    lines = []
    for seat in seats:
        lines += piles.deck(scene.view, seat, scene.names)
        lines += _totals(scene.view.board.outlaws[seat].villagers)
    return lines


def _totals(owned: Sequence[Card]) -> list[str]:
    if not owned:
        return []
    lines = [f"In all, {some(len(owned), 'villager')}, with {values_of(band_of(owned))}."]
    for tier in TIERS:
        if cards := [card for card in owned if card.kind == tier]:
            lines.append(f"{tier.title()}: {names_of(cards)}.")
    return lines


def _twists(scene: Scene, words: list[str]) -> list[str]:
    lines = []
    for heading, rules in in_force.everything(scene.view.board, scene.names):
        if rules:
            lines += [f"{heading.removesuffix('.')}.", *map(str, rules)]
    return lines or ["No twist or power is in force."]


def _forecast(scene: Scene, words: list[str]) -> list[str]:
    ahead = forecast(scene.view.board)
    lines = []
    if ahead:
        lines.append(castle(ahead))
        for name, party in zip(scene.names, ahead.parties, strict=False):
            lines.append(f"{name} would bring {party.strength:.0f}: {values_of(party.band)}.")
    return [*lines, *piles.castle(scene.view, scene.names)]


def _where(board: Board, names: Names) -> dict[Card, str]:
    """Every card that has a name, and where it lies."""
    places = {
        "Not in this game": board.spare_leaders + board.box,
        "Waiting to be recruited": board.rescued,
        "In Sherwood Forest": board.forest,
        "In prison": board.jail,
        "At the castle": (board.castle, board.sheriff, board.robin),
        "Still to come": board.wings,
        "He got away": board.retinue,
        "Defeated": board.fallen,
    }
    for tier, pile in zip(TIERS, board.piles, strict=True):
        places[f"In the {tier} pile"] = pile
    for index, row in enumerate(board.rows):
        places[f"Held in {row_name(board, index)}"] = row.villagers
        places[f"Commands {row_name(board, index)}"] = tuple(g for g in row.guards if g.officer)
    for name, outlaw in zip(names, board.outlaws, strict=False):
        places[f"On offer to {name}"] = outlaw.offer
        places[f"Leads {name}'s band"] = (outlaw.leader,) if outlaw.leader else ()
        places[f"In {name}'s band today"] = outlaw.drawn
        places[f"In {name}'s deck"] = outlaw.deck
        places[f"In {name}'s discards"] = outlaw.discards
    found = {card: place for place, cards in places.items() for card in cards}
    if board.phase == "leaders":
        found |= dict.fromkeys(board.spare_leaders + board.box, "Not yet dealt")
    return found


def _card(scene: Scene, words: list[str]) -> list[str]:
    where = _where(scene.view.board, scene.names)
    cards = list(where)
    found = [cards[index] for index in named(words, [card.name for card in cards])]
    if not words or not found:
        raise IllegalActionError("Type card and any part of the name of a card in this game.")
    if len(found) > 1:
        return [f"That fits {some(len(found), 'card')}, such as {names_of(found[:PAGE])}."]
    (card,) = found
    kind = f", {card.kind} villager" if card.kind in ("starting", *TIERS) else ""
    lines = [f"{card.name}{kind}: {values_of(card)}. {where[card]}."]
    if power := power_of(card):
        lines.append(table.twist_text(power))
    if card.rule:
        lines.append(in_force.knack(scene.view.board, card))
    return [*lines, character(card)]


def _last_attack(scene: Scene, words: list[str]) -> list[str]:
    attacks = (event for event in reversed(scene.view.log) if isinstance(event, did.Attack))
    attack = next(attacks, None)
    if attack is None:
        return ["Nobody has attacked yet."]
    values = [guard.value(attack.attribute) for guard in attack.guards]
    spare = attack.strength - sum(values)
    result = f"{spare} to spare" if spare >= 0 else f"{-spare} short"
    band = f"{scene.names[attack.seat]}'s {attack.attribute.title()} {attack.strength}"
    lines = [f"{band} met {some(len(values), 'guard')}, with {sum(values)} in all: {result}."]
    for place, guard in zip(attack.places, attack.guards, strict=True):
        lines.append(f"In place {place + 1}: {guard.kind}, {strengths(guard)}.")
    return lines


TOPICS = [
    Topic(("row", "rows"), "every guard; row 2 for one row, row 2 wit for its Wit alone", _rows),
    Topic(("card",), "any card by a part of its name, and where it is", _card),
    Topic(("last",), "the last attack, guard by guard", _last_attack),
    Topic(("bands",), "every band's values and tokens", simply(piles.bands)),
    Topic(("d", "deck"), "your cards; add a name, or all, for others'", _deck),
    Topic(("forecast",), "what the castle needs, and what you would bring", _forecast),
    Topic(("twists", "goal"), "twists, powers, knacks, officers and a ballad's goal", _twists),
    Topic(("g", "unseen"), "the guards that nobody has seen", simply(piles.unseen)),
    Topic(("f", "forest"), "Sherwood Forest", simply(piles.forest)),
    Topic(("p", "prison"), "the prisoners", simply(piles.prisoners)),
    Topic(("v", "villagers"), "the top of each pile of villagers", simply(piles.tops)),
]
