"""What is shown between decisions: reveals, the bands' arrival, nightfall, the castle, the end."""

from functools import partial

from msgspec.structs import replace

from engine.piles import put
from engine.rescue import events as did
from engine.rescue.attacks import outermost
from engine.rescue.board import BAND_SIZE, Board, Cards, Sneaking
from engine.rescue.castle import castle_bonus
from engine.rescue.days import band_of
from engine.rescue.view import RescueView
from robin_tui.drawing.scenery import Canvas, in_a_clearing, stamp
from robin_tui.drawing.spans import Block, Span, beside, centred, fit, framed, line, padded, wrap
from robin_tui.presenter import Beat, Interlude, Names, Scene
from robin_tui.rescue import cards
from robin_tui.rescue.wording.log import passed_on, tell
from robin_tui.rescue.wording.terms import TRACKERS, arithmetic, colour, names_of, row_name
from robin_tui.words import capital, listed, some

REVEAL_SECONDS = 1.2
VERDICT_SECONDS = 1.3

FIRE = stamp("""
      (
     ) )
    (▲▲▲)
""")
ARCHER = stamp("""
     ▲/  ╲
    `O    )
    /█\\──┼─▶
    / \\  ╱
""")
OUTLAW = stamp("""
    \\o/
    `█
    / \\
""")
CELL = stamp("""
    ▄▄▄▄▄▄▄▄▄▄▄▄▄
    █╫╫╫╫╫╫╫╫╫╫╫█
    █║`║`║▲║`║`║█
    █║`║`║O║`║`║█
    █║`║`║█║`║`║█
""")


def beats(before: RescueView, after: RescueView, names: Names) -> list[Beat]:
    """An attack's guards turn over one by one, and its sum grows."""
    attack = next((event for event in after.events if isinstance(event, did.Attack)), None)
    if attack is None or before.board.phase != "turn":
        return []
    board, row, name = before.board, attack.row, attack.attribute
    if isinstance(board.pending, Sneaking):
        places = sorted(board.pending.picks)
    else:
        places = sorted(outermost(board, row, len(attack.guards)), reverse=name == "wit")
    marks = frozenset({name, *((row, place) for place in places)})
    title = f"{names[attack.seat]}: {name.title()} on {row_name(board, row)}"
    guards = board.rows[row].guards
    hidden = [place for place in places if guards[place].face_down]
    faces, frames = dict(zip(places, attack.guards, strict=True)), []
    for count in range(len(hidden) + 1):
        shown = tuple(faces[x] if x in hidden[:count] else guard for x, guard in enumerate(guards))
        rows = put(board.rows, row, replace(board.rows[row], guards=shown))
        view = replace(before, board=replace(board, rows=rows))
        known = [shown[place] for place in places if not shown[place].face_down]
        sum_so_far = f"{name.title()} {attack.strength} against {arithmetic(known, name)}"
        if count < len(hidden):
            text = [colour(f"{sum_so_far}, and {len(hidden) - count} to turn over…")]
            frames.append(Beat(view, title, text, marks, min(0.45, REVEAL_SECONDS / len(hidden))))
        elif not isinstance(attack, did.Outwitted):
            told = " ".join(filter(None, (tell(event, names) for event in after.events)))
            text = [colour(told), colour(_left_over(after.board, attack, names))]
            frames.append(Beat(view, title, text, marks, VERDICT_SECONDS))
    return frames


def _left_over(board: Board, attack: did.Attack, names: Names) -> str:
    if attack.attribute != "brawn" or board.outcome or board.next_to_attack is None:
        return ""
    return f"That leaves {passed_on(board.brawn_passed_on, 0)} for {names[board.next_to_attack]}."


def interludes(scene: Scene) -> list[Interlude]:
    board: Board = scene.view.board
    pages = []
    for event in scene.view.events:
        if isinstance(event, did.DayEnded):
            pages.append(Interlude(f"Day {event.day} is over", partial(_nightfall, scene, event)))
        elif isinstance(event, did.BandsDrawn):
            if board.at_castle:
                pages.append(Interlude("Nottingham Castle", partial(_castle, board)))
            title = f"Day {board.day}: the bands gather"
            pages.append(Interlude(title, partial(_bands, scene, event), BAND_SIZE + 2))
    return pages


def _bands(scene: Scene, event: did.BandsDrawn, frame: int, width: int, height: int) -> Block:
    board: Board = scene.view.board
    tall = max(3, min(5, height // len(event.drawn) - 1))
    spaced = height >= (tall + 2) * len(event.drawn)
    with_leader = width >= 5 * (cards.WIDTH + 1)
    picture: Block = []
    for seat, drawn in enumerate(event.drawn):
        leader = board.outlaws[seat].leader
        assert leader is not None
        band = band_of((leader, *drawn[:frame]))
        totals = [
            Span(f" {name[0].upper()}{band.value(name):<2}", f"{name} bold") for name in TRACKERS
        ]
        tokens = cards.skills(event.bands[seat], 24) if frame > BAND_SIZE else []
        who = line(Span(scene.names[seat], "accent bold"), Span(f" with {leader.name}", "dim"))
        picture.append(line(fit(who, 33), *totals, "  ", fit(tokens, 24)))
        back = framed([line("░" * (cards.WIDTH - 2), role="edge")] * (tall - 2), cards.WIDTH, pad=0)
        faces = [cards.villager(card, tall) if x < frame else back for x, card in enumerate(drawn)]
        picture += (
            beside([cards.villager(leader, tall)] * with_leader + faces, gap=1) + [[]] * spaced
        )
    return in_a_clearing(picture, width, height)


def _nightfall(scene: Scene, event: did.DayEnded, frame: int, width: int, height: int) -> Block:
    log, names = scene.view.log, scene.names
    dawns = [i for i, e in enumerate(log) if isinstance(e, did.DayBegan) and e.day == event.day]
    today = log[max(dawns, default=0) :]
    freed: Cards = tuple(v for e in today if isinstance(e, did.Rescued) for v in e.villagers)
    won = sum(isinstance(e, did.AttackWon) for e in today)
    lost = sum(isinstance(e, did.AttackFailed) for e in today)
    facts = [
        ("Attacks", f"{won} won, {lost} failed", ""),
        ("Rescued", capital(some(len(freed), "villager")), "good"),
    ]
    for seat, name in enumerate(names):
        if recruits := [
            e.villager for e in today if isinstance(e, did.Recruited) and e.seat == seat
        ]:
            facts.append((name, f"recruited {names_of(recruits)}", ""))
    if event.to_forest:
        facts.append(("To Sherwood", names_of(event.to_forest), ""))
    facts.append(("Jailed", capital(names_of(event.jailed)), "bad" if event.jailed else "good"))
    if brewers := [f"{count} for {names[seat]}" for seat, count in enumerate(event.mead) if count]:
        facts.append(("Mead brewed", f"{listed(brewers)}, from unspent Cookery", ""))
    text: Block = []
    for title, words, role in facts:
        rows = wrap(Span(words, role), 58)
        text += beside([[fit(title, 14, role="accent bold")], rows], gap=1)
    camp = Canvas(width, min(14, max(0, height - len(text) - 1)))
    camp.stars(camp.height - 6)
    camp.forest(clearing=22)
    camp.stand(FIRE, camp.middle(FIRE), "accent", {"▲": "red"})
    return centred([*camp.block(), [], *centred(text, width)], width, height)


def _castle(board: Board, frame: int, width: int, height: int) -> Block:
    view = Canvas(width, min(16, height - 9))
    view.stars(view.height - 6)
    view.forest(clearing=50)
    view.castle()
    text = (
        "Robin hangs at dawn. Break the Wall, then clear the Courtyard, and he is free. "
        "Beat the Sheriff too, and all Nottingham is. "
        f"{capital(some(len(board.forest), 'villager'))} in Sherwood will cheer whoever fells the "
        f"Castle with {castle_bonus(board)} Jolliness."
    )
    foes = [
        line(fit(f"The {card.kind.title()}", 13, role="bold"), cards.figures(card)[:5])
        for card in (board.castle, board.sheriff)
    ]
    words = [*centred(wrap(colour(text), 70), width), [], *centred(foes, width)]
    return centred([*view.block(), [], *words], width, height)


def verdict(view: RescueView, names: Names) -> list[str]:
    board, outcome = view.board, view.outcome
    assert outcome is not None
    freed = sum(len(e.villagers) for e in view.log if isinstance(e, did.Rescued))
    left = sum(len(row.guards) for row in board.rows[:2])
    headline, story = {
        "liberated": (
            "Nottingham is liberated",
            "The Sheriff is beaten, and the cells stand open.",
        ),
        "freed": ("Robin is free", "You melt into the greenwood. The Sheriff will keep."),
        "imprisoned": (
            "Robin stays in prison",
            f"Dawn came with {some(left, 'guard')} still in the way.",
        ),
    }[outcome.ending]
    lines = [f"{headline}, {some(freed, 'villager')} rescued" if freed else headline, story]
    if outcome.scores:
        ranked = sorted(zip(outcome.scores, names, strict=False), reverse=True)
        lines.append("Renown: " + ", ".join(f"{name} {score}" for score, name in ranked) + ".")
    if not outcome.winners:
        return [*lines, "Everyone loses."]
    if len(outcome.winners) == len(names):
        return [*lines, "You have won!" if len(names) == 1 else "You have all won!"]
    winners = [names[seat] for seat in outcome.winners]
    return [*lines, f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"]


def ending(scene: Scene, width: int, height: int) -> Block:
    kind = scene.view.outcome.ending
    headline, *story = verdict(scene.view, scene.names)
    view = Canvas(width, min(18, height - 7))
    middle = width // 2
    if kind == "imprisoned":
        view.stars(view.height - 6, "edge")
        view.forest(clearing=56, role="edge")
        view.stand(CELL, view.middle(CELL), "silver", {"▲": "green", "O": "accent"})
        for x in (middle - 13, middle + 9):
            view.stand(stamp("`o│\n`█┤\n/ \\"), x, "red")
    elif kind == "freed":
        view.stars(view.height - 6)
        view.forest(clearing=36)
        view.stand(
            ARCHER, middle - 4, "green", {"O": "accent", **dict.fromkeys("╲)╱─┼▶", "bronze")}
        )
        for x in (-15, -10, 8, 13):
            view.stand(OUTLAW, middle + x, "text")
    else:
        for x in range(2, width, 7):
            view.put(
                ["*"],
                x,
                x * x // 5 % max(1, view.height - 6),
                ("accent", "red", "blue", "violet")[x % 4],
            )
        view.forest(clearing=62)
        view.castle("accent", flag="green", gate="`")
        for x in (-29, -24, -19, 16, 21, 26):
            view.stand(OUTLAW, middle + x, "good")
    role = "bad bold" if kind == "imprisoned" else "good bold"
    words = [[Span(headline, role)], [], *(row for part in story for row in wrap(part, width - 4))]
    return padded(
        centred([*view.block(), [], *(fit(row, width, "centre") for row in words)], width, height),
        height,
    )
