"""The chance to win over a game, with each part's swing set out beneath it."""

from collections.abc import Sequence
from itertools import pairwise

from engine.swings import Story, Swing, TurningPoint, percent
from robin_tui.drawing.spans import Block, Line, Span, bar, clip, fit, line
from robin_tui.session.review.review import Review
from robin_tui.widgets.breakpoints import REGULAR

EIGHTHS = " ▁▂▃▄▅▆▇█"
LABELS = 9
"""The width of the labels at the left, and of the totals at the right."""
NARROW_LABELS = 7
TABLE_LINES = 6
"""Under the bars: the axis, the parts' titles and chances, and the three causes."""


def steps_across(review: Review, width: int) -> list[range]:
    """The steps that each column stands for. Each part of the game gets an equal width."""
    starts = [*(start for _, start in review.stretches), review.timeline.last]
    each = width // len(review.stretches)
    firsts = [a + (b - a) * x // each for a, b in pairwise(starts) for x in range(each)]
    return [range(a, max(b, a + 1)) for a, b in pairwise([*firsts, starts[-1] + 1])]


def column_of(index: int, columns: Sequence[range]) -> int:
    return next(x for x, steps in enumerate(columns) if index in steps)


def bars(story: Story, columns: Sequence[range], height: int, here: int) -> Block:
    """What a clear decision lost or gained has its own colour. A click on a bar goes there."""
    rows: Block = [[] for _ in range(height)]
    chosen = column_of(here, columns)
    for x, steps in enumerate(columns):
        low, high, change = _levels(story, steps)
        for y, row in enumerate(reversed(rows)):
            filled = 0
            if high is not None:
                filled = max(1, round(high * height * 8 / 100)) - 8 * y
            role = "green"
            if change and (y + 1) * 100 > low * height:
                role = change
            if x == chosen:
                if height == 1 or not change:
                    role = "accent"
                role += " on_band"
            row.append(Span(EIGHTHS[max(0, min(8, filled))], role, ("step", steps[0])))
    return rows


def _levels(story: Story, steps: range) -> tuple[int, int | None, str]:
    """The lower and the higher chance in a column, and the colour of what lies between."""
    found = [story.assessments[index] for index in steps if index in story.assessments]
    decisive = max(found, key=lambda each: abs(each.effect), default=None)
    if decisive is None or abs(decisive.effect) <= max(decisive.noise, 0.01):
        return 0, story.chance(steps[-1]), ""
    before = story.chance(decisive.index) or 0
    low, high = sorted((before, before + percent(decisive.effect)))
    return low, high, "accent" if decisive.effect > 0 else "bad"


def progress(review: Review, running: bool, width: int) -> Line:
    share = review.analyst.progress
    doing = "Analysis stopped"
    key = "c goes on"
    if running:
        doing = "Analysing"
        key = "c cancels"
    done = bar(share, min(20, width - len(f"{doing}  100%  {key}")), "accent")
    return line(f"{doing} ", done, f" {share:.0%}  ", Span(key, "dim"))


def chart(
    review: Review, points: Sequence[TurningPoint], here: int, width: int, height: int
) -> Block:
    """`points` are numbered along the axis."""
    margin = LABELS if width >= REGULAR else NARROW_LABELS
    columns = steps_across(review, width - 2 * margin)
    tall = max(2, height - TABLE_LINES)
    labels = {0: "100% ┤", (tall - 1) // 2: "50% ┤", tall - 1: "0% ┤"}
    drawn = [
        line(fit(labels.get(y, "│"), margin, "right", role="dim"), row)
        for y, row in enumerate(bars(review.story, columns, tall, here))
    ]
    each = len(columns) // len(review.stretches)
    axis = line(fit("└", margin, "right", role="dim"), _axis(columns, each, points, here))
    return [*drawn, axis, *_table(review, each, margin)]


def _axis(columns: Sequence[range], each: int, points: Sequence[TurningPoint], here: int) -> Line:
    marks = [Span("─" if x % each else "┬", "dim") for x in range(len(columns))]
    marks[column_of(here, columns)] = Span("▲", "accent")
    free = 0
    for number, point in sorted(enumerate(points, 1), key=lambda pair: pair[1].step):
        x = max(free, column_of(point.step, columns))
        role = "good" if point.points > 0 else "bad"
        marks[x : x + 1] = [Span(str(number), f"{role} bold reverse", ("step", point.step))]
        free = x + 1
    return marks


def _table(review: Review, each: int, margin: int) -> Block:
    swings = {part.title: part.swing for part in review.parts()}
    titles = [title for title, _ in review.stretches]
    corner = ""
    headings = titles
    if any(len(title) >= each for title in titles):  # "Day 1" becomes "1", in a row named "Day".
        corner = titles[-1].split()[0]
        headings = [title.split()[-1] for title in titles]
    if any(len(heading) >= each for heading in headings):  # "1–8" becomes "8".
        headings = [heading.split("–")[-1] for heading in headings]
    labels = [corner, "Chance", review.player, review.others, "Luck"]
    rows = [fit(clip(f" {label}", margin), margin, role="dim") for label in labels]
    columns = [(title, heading, each) for title, heading in zip(titles, headings, strict=True)]
    for title, heading, width in [*columns, ("In all", "In all", margin)]:
        cells = [Span(heading, "bold"), *_cells(swings.get(title), width)]
        for row, cell in zip(rows, cells, strict=True):
            row += fit(cell, width, "centre")
    return [row for row, label in zip(rows, labels, strict=True) if label or row is rows[0]]


def _cells(swing: Swing | None, width: int) -> list[Span]:
    """Blank for a part that is not analysed yet."""
    if swing is None:
        return [Span("")] * 4
    shares = map(_signed, (swing.own, swing.others, swing.luck))
    chance = f"{swing.before}→{swing.after}%" if width >= len("50→50% ") else f"{swing.after}%"
    return [Span(chance), *shares]


def _signed(points: int) -> Span:
    if not points:
        return Span("·", "dim")
    return Span(f"{points:+}", "good" if points > 0 else "bad")
