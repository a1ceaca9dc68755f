"""Builds the lessons' positions, from the frozen pack so that no retuning can spoil a lesson.

python -m tests.robin_tui.tutorial.positions
"""

import msgspec
from msgspec.structs import replace

import engine
from engine.piles import without
from engine.rescue.board import Outlaw, Turn
from engine.rescue.cards import RowPlan
from engine.rescue.packs import read_pack
from engine.rescue.strength import band_of
from robin_tui.deals.seating import SaveMeta, Seat
from robin_tui.session.lessons.lessons import FOLDER
from tests.engine.playing import changed, play, table
from tests.engine.rescue import positions as rescue
from tests.engine.treasure import positions as treasure

CARDS = read_pack(rescue.FROZEN_PACK).cards
NAMES = ("Rookie", "Wren", "Bram")

STRONG = "Little John, Hodge Ploughman, Dunn the Drover, Tib Thatcher, Mouse"
CLEVER = "Sir Richard, Tib Thatcher, Perkin Pedlar, Big Maud, Mouse"
QUIET = "Will Scarlet, Mouse, Hodge Ploughman, Tib Thatcher, Dunn the Drover"
MERRY = "Much the Cook, Bess Milkmaid, Gib Ditcher, Gunnora Pieman, Tib Thatcher"
LOUD = "Little John, Hodge Ploughman, Dunn the Drover, Merry Malkin, Col Hayward"
HOLY = "Friar Tuck, Ned Swineherd, Sexton Grim, Novice Aldith, Hodge Ploughman"


def named(names):
    by_name = {card.name: card for card in CARDS}
    return tuple(by_name[name] for name in names.split(", ") if name)


def guard(text, deck):
    """Takes it from the deck. "red B7 S2" has those values, and "^blue" lies face up."""
    kind, *values = text.lstrip("^").split()
    if kind in ("castle", "sheriff"):
        return next(card for card in CARDS if card.kind == kind)
    attributes = {"W": "wit", "B": "brawn", "S": "stealth"}
    wanted = {attributes[value[0]]: int(value[1:]) for value in values}
    # The toughest that fits, so that a value which a lesson does not name opens no short cut.
    fitting = [c for c in deck if c.kind == kind and all(c.value(a) == wanted[a] for a in wanted)]
    assert fitting, f"the pack has no {text}"
    card = max(
        fitting, key=lambda c: min(c.value(a) + 9 * (a in wanted) for a in attributes.values())
    )
    deck.remove(card)
    return rescue.Up(card) if text.startswith("^") else card


def day(bands, rows, *, number=1, mead=0, forest=0, **board):
    """`bands` name each seat's leader and four villagers; `rows` are (villagers, guards)."""
    deck = [card for card in CARDS if card.kind in ("blue", "red")]
    guards = [[guard(text, deck) for text in row.split(", ") if text] for _, row in rows]
    captives = [named(held) for held, _ in rows]
    state = rescue.position(
        rows=guards, captives=captives, deck=deck, players=len(bands), day=number
    )
    companies = [named(band) for band in bands]
    placed = {card for cards in (*companies, *captives) for card in cards}
    spare = [card for card in CARDS if card.kind == "starting" and card not in placed]
    outlaws = []
    for leader, *drawn in companies:
        others = tuple(sorted(spare.pop(0) for _ in range(4 * (number < 5))))
        pile = {"deck" if number % 2 else "discards": others}
        outlaws.append(Outlaw(leader=leader, drawn=tuple(drawn), **pile))
    return changed(
        state,
        outlaws=tuple(outlaws),
        bands=tuple(band_of(company, mead=mead) for company in companies),
        piles=tuple(tuple(c for c in pile if c not in placed) for pile in table(state).piles),
        layout=tuple(
            RowPlan(tuple(card.kind for card in held), row.count("blue"), row.count("red"))
            for held, (_, row) in zip(captives, rows, strict=True)
        ),
        forest=tuple(spare[:forest]),
        robin=named("Robin Hood")[0],
        box=(),
        spare_leaders=(),
        **board,
    )


def gathering():
    """Before the leaders are chosen, with a red guard to come."""
    state = rescue.new_game(players=1, seed=4)
    board = table(state)
    offer = named("Little John, Will Scarlet")
    deck = named(
        "Hodge Ploughman, Tib Thatcher, Mouse, Bess Milkmaid, "
        "Perkin Pedlar, Col Hayward, Avice Spinner, Dob Ratcatcher"
    )
    rows = RowPlan(("bronze",), 2, 0), RowPlan(("silver",), 3, 0), RowPlan(("gold",), 2, 2)
    return changed(
        state,
        outlaws=(replace(board.outlaws[0], offer=offer),),
        spare_leaders=without(board.spare_leaders + board.outlaws[0].offer, offer),
        layouts=((rows,), *board.layouts[1:]),
        box=tuple(sorted(deck)),
    )


def rescue_positions():
    far_off = ("Lady Ysolde", "red, red, blue W5")
    return {
        "band": gathering(),
        "brawn": day(
            [STRONG],
            [("Shadow Meg", "red, blue, blue B5"), ("Hob the Miller", "blue B3, blue B4"), far_off],
        ),
        "brawn-puzzle": day(
            [STRONG],
            [
                ("Dame Sidony", "^red B7, blue B3"),
                ("Will Stutely", "red B6, red B5, blue B1"),
                ("Edda Fletcher", "^blue B2, ^blue B4, blue B3"),
            ],
            turn=Turn(used=("wit",)),
        ),
        "wit": day(
            [CLEVER],
            [
                ("Edda Fletcher", "red W7 B3, blue W4, blue W3"),
                ("Shadow Meg", "red, blue, blue W5"),
                far_off,
            ],
        ),
        "wit-bust": day(
            [CLEVER],
            [
                ("Shadow Meg", "red, blue, blue W5"),
                ("Pip the Piper", "blue W5, blue W3, blue W2"),
                far_off,
            ],
        ),
        "wit-puzzle": day(
            [CLEVER],
            [
                ("Dame Sidony", "red, red, red, blue W6"),
                ("Wystan Smith", "^blue W5 B3, ^blue W2 B1, ^blue W4 B5, blue W3 B4"),
                ("Will Stutely", "red, red, red, blue W5"),
            ],
        ),
        "stealth": day(
            [QUIET],
            [
                ("Fox Fenwick", "blue S4, ^red B8 S2, blue B2 S5"),
                ("Dame Sidony", "red, blue, blue S5"),
                far_off,
            ],
        ),
        "stealth-puzzle": day(
            [QUIET],
            [
                ("Lady Ysolde", "red S8, red S7, red S5, blue S4"),
                ("Arthur a Bland", "red S9, red S6, red S7, blue S5"),
                ("Shadow Meg", "^red B7 S4, ^blue B2 S5, ^blue B6 S4, blue B3 S6"),
            ],
        ),
        "boosts": day(
            [MERRY],
            [("Ma Dumpling", "^red B7, blue B5"), ("Shadow Meg", "red, red, blue B6"), far_off],
        ),
        "mead": day(
            ["Much the Cook, Hodge Ploughman, Osric Tallyman, Mouse, Joan Riddler"],
            [
                ("Shadow Meg", "red, red, blue B6"),
                ("Gytha Cooper", "^blue W5 B2, blue W3 B4"),
                far_off,
            ],
            number=2,
            mead=1,
        ),
        "skills": day(
            [HOLY],
            [
                ("Orla Falconer", "red B9, blue B2, blue B3"),
                ("Lady Ysolde", "red, blue, blue B5"),
                ("Mother Agnes", "red B8"),
            ],
        ),
        "allies": day(
            [
                "Little John, Bess Milkmaid, Gunnora Pieman, Tib Thatcher, Mouse",
                "Will Scarlet, Hodge Ploughman, Dunn the Drover, Osric Tallyman, Joan Riddler",
            ],
            [
                ("Edda Fletcher", "blue B3, blue B2"),
                ("Bear Brunhild", "^red B7 W6, blue B4 W3"),
                far_off,
            ],
        ),
        "evening": play(
            day(
                ["Little John, Hob the Miller, Edda Fletcher, Shadow Meg, Bess Milkmaid"],
                [
                    ("Bear Brunhild, Dame Sidony", "red B6, blue B4"),
                    ("Pip the Piper", "blue W4"),
                    far_off,
                ],
                number=4,
                forest=4,
            ),
            *("attack brawn 1", "attack wit 2", "end turn"),
        ),
        "castle": day(
            [
                "Little John, Arthur a Bland, Hodge Ploughman, Edda Fletcher, Tib Thatcher",
                "Will Scarlet, Fox Fenwick, Hob the Miller, Osric Tallyman, Bess Milkmaid",
            ],
            [
                ("", "blue B3, castle"),
                ("", "red S7, blue W5, blue W2"),
                ("", "sheriff, ^red B8, blue B5"),
            ],
            number=5,
            forest=9,
            phase="starter",
            jail=named("Lady Ysolde, Pip the Piper"),
        ),
    }


def winning_positions():
    far_off = ("Lady Ysolde", "red, red, red, blue W5")
    breached, last_day = ("", ""), {"number": 5, "forest": 0}
    return {
        "peeking": day(
            [LOUD],
            [
                ("Will Stutely", "blue B6, blue B5, blue B2 S5"),
                ("Hob the Miller", "blue B3, blue B4 S3"),
                far_off,
            ],
        ),
        "peeking-puzzle": day(
            [LOUD],
            [
                ("Dame Sidony", "red B8, blue B5, blue B3 S4"),
                ("Shadow Meg", "red B4, blue B4, blue B3 S4"),
                far_off,
            ],
        ),
        "dumping": day(
            ["Friar Tuck, Arthur a Bland, Hodge Ploughman, Tib Thatcher, Mouse"],
            [breached, ("", "^red B8 S5 W4, blue B4, blue B5"), ("", "sheriff, blue B5")],
            **last_day,
        ),
        "dumping-puzzle": day(
            ["Friar Tuck, Arthur a Bland, Sexton Grim, Tib Thatcher, Mouse"],
            [
                breached,
                ("", "^red W6 B7, ^blue W4 B3, ^red W5 B9, ^blue W6 B3, blue W3 B5"),
                ("", "sheriff, blue B5"),
            ],
            **last_day,
        ),
        "starter": day(
            [
                "Little John, Hob the Miller, Col Hayward, Big Maud, Mouse",
                "Sir Richard, Edda Fletcher, Fox Fenwick, Ulf Quarryman, Nan Nightsoil",
            ],
            [
                ("", "^red B8 S5, ^blue B6 S3, castle"),
                ("", "^red B7 S4, ^red B6 S5, blue B6 S4"),
                ("", "sheriff, red, blue B5"),
            ],
            phase="starter",
            **last_day,
        ),
        "starter-puzzle": day(
            [
                "Maid Marian, Dame Sidony, Shadow Meg, Tib Thatcher, Big Maud",
                "Will Scarlet, Edda Fletcher, Fox Fenwick, Joan Riddler, Wat Woodcutter",
                "Little John, Arthur a Bland, Hob the Miller, Perkin Pedlar, Dunn the Drover",
            ],
            [
                ("", "red, red, blue, blue, castle"),
                ("", "red, red, red, blue, blue, blue W4"),
                ("", "sheriff, red, blue B5"),
            ],
            phase="starter",
            **last_day,
        ),
        "calls": day(
            [STRONG, "Sir Richard, Osric Tallyman, Hawise Weaver, Col Hayward, Emmot Laundress"],
            [
                ("Edda Fletcher", "^red W4 B7 S5, red W4 B4 S6"),
                ("Bear Brunhild, Dame Sidony", "^red W4 B5 S9, ^red W6 B4 S8, red W9 B4 S5"),
                ("Pip the Piper", "^red W7 B2 S5, red W7 B3 S6"),
            ],
            to_act=1,
            starter=1,
            turn=Turn(1),
        ),
    }


def stacked(top, state):
    """With these cards on top of the deck."""
    position, top = state.position, treasure.cards(top)
    position.hidden.deck = top + without(position.hidden.deck, top)
    return engine.State.at(state.options, position)


def treasure_positions():
    robbing = treasure.position(
        "gems 3 4 9, insignia 1 2 6 8, gold 2 7",
        hands={
            1: "gems 1 2 6 8, insignia 3 7 9, gold 5 6",
            2: "gems 2 5 7, insignia 3 5 9, gold 3 4 8",
        },
        loose={0: "gold 4 6", 1: "gems 7, insignia 5", 2: "gems 6, gold 5"},
        coins={0: 6, 1: 6, 2: 6},
        open="insignia 4, gems 5, gold 1",
        turn=10,
    )
    stealing = treasure.position(
        "gems 2 2 6 8, insignia 4 6 9, gold 1 7",
        hands={
            1: "gems 1 4 4 7, insignia 3 7, gold 4 5 9",
            2: "gems 3 5 7, insignia 1 5 9, gold 3 4 8",
        },
        loose={0: "gold 5", 1: "gems 9, gold 3", 2: "insignia 8"},
        coins={0: 3, 1: 6, 2: 3},
        open="insignia 1, gold 6, gems 5",
        turn=10,
    )
    rivals = {
        1: "gems 1 4 7 8, insignia 3 5 7, gold 2 9",
        2: "gems 3 5 9, insignia 1 4 9, gold 3 4 8",
    }
    midgame = {"hands": rivals, "coins": {0: 6, 1: 6, 2: 6}, "turn": 10}
    discarding = treasure.position(
        "gems 2 3 6, insignia 1 6 8 9, gold 4 7",
        loose={0: "gold 5", 1: "gems 7", 2: "insignia 6"},
        open="insignia 3, gold 8, gems 1",
        **midgame,
    )
    blocked = treasure.position(
        "gems 2 5 5, insignia 1 6 8, gold 1 3 7",
        loose={0: "gold 6", 1: "gold 9", 2: "insignia 4"},
        open="gold 5, gems 1, insignia 1",
        **midgame,
    )
    holding = treasure.position(
        "gems 2 6, insignia 2 6 9, gold 1 6 8",
        loose={0: "gold 5", 1: "gold 2", 2: "insignia 8"},
        open="gold 9, gems 9, insignia 1",
        marian=2,
        **midgame,
    )
    return {
        "discarding": stacked("gems 9, insignia 2, gems 4", discarding),
        "blocked": stacked("gems 3, insignia 5, gold 2", blocked),
        "holding": stacked("gems 1, gold 3, insignia 4", holding),
        "robbing": stacked("gold 3 8 9", robbing),
        "stealing": stacked("insignia 7, gold 2, gems 3", stealing),
    }


def saves():
    """Each position's name and text."""
    for name, state in (rescue_positions() | winning_positions() | treasure_positions()).items():
        rival = "greedy" if state.game == "treasure" or name == "calls" else None
        seats = (Seat(NAMES[0]), *(Seat(other, rival) for other in NAMES[1 : state.players]))
        label = SaveMeta(seats, f"Lesson: {name}", "practice", id=name)
        yield name, engine.dumps(state, msgspec.to_builtins(label))


if __name__ == "__main__":
    for name, text in saves():
        (FOLDER / "positions" / f"{name}.json").write_text(text, encoding="utf-8")
