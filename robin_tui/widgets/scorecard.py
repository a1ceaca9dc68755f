"""The parts of the ending screen that both games share."""

from textual.geometry import Size
from textual.reactive import reactive

from robin_tui.drawing.spans import (
    Block,
    Line,
    Part,
    Span,
    apart,
    beside,
    centred,
    fit,
    framed,
    joined,
    line,
    padded,
    wrap,
)
from robin_tui.results.report import Report
from robin_tui.results.scorecard import Scorecard
from robin_tui.session.presenter import Presenter
from robin_tui.widgets.breakpoints import REGULAR, TALL, WIDE
from robin_tui.widgets.view_canvas import ViewCanvas

LABEL_WIDTH = 13
SCORE_WIDTH = 32
WIDEST = 124


def is_roomy(window: Size) -> bool:
    return window.width >= WIDE and window.height >= TALL


class Passage(ViewCanvas):
    """Some lines in the middle of the screen. With `height: auto` it is as tall as they are."""

    def passage(self, window: Size) -> Block:
        raise NotImplementedError

    def lines_needed(self, window: Size) -> int:
        return len(self.passage(window))

    def paint(self, width: int, height: int) -> Block:
        return centred(self.passage(self.app.size), width)

    def watch_seating(self) -> None:
        self.refresh(layout=True)


class Headline(Passage):
    """Who won, and by how much. A lesson or a review has no scorecard, and tells it simply."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.presenter = presenter

    def passage(self, window: Size) -> Block:
        if report := self.seating.report:
            headline = report.card.headline
            story = [report.card.margin]
        else:
            headline, *story = self.presenter.verdict(self.view, self.seating.names)
        role = "good" if report and report.card.won else "accent"
        width = window.width - 2
        gap = [line()] if is_roomy(window) else []
        colour = self.presenter.colour
        rows = wrap(Span(f"  {headline}  ", f"{role} bold reverse"), width)
        rows += [row for sentence in story for row in wrap(colour(sentence), width)]
        return [*gap, *(fit(row, width, "centre") for row in rows), *gap]


class Facts(Passage):
    """The score, the best moment, the luck, what is new, and the code to pass on."""

    copied = reactive(False)

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.presenter = presenter

    def passage(self, window: Size) -> Block:
        report = self.seating.report
        width = min(window.width - 2, WIDEST)
        if report is None:
            return []
        if window.width < REGULAR:
            return _run_in([*_score_in_a_line(report), *self._facts(report, brief=True)], width)
        if not is_roomy(window):
            return _labelled([*_score_in_a_line(report), *self._facts(report, brief=True)], width)
        facts = _labelled(self._facts(report, brief=False), width - SCORE_WIDTH - 5)
        score = _score_as_a_sum(report)
        height = max(len(facts), len(score) + 1)
        total = apart(Span("Score", "bold"), Span(str(report.card.score), "accent bold"), 28)
        score = [*padded(score, height - 1), total]
        facts = padded(facts, height)
        record = Span(report.score_words, "good bold" if report.new_best else "dim")
        boxes = (framed(facts, width - SCORE_WIDTH - 1), framed(score, SCORE_WIDTH, foot=record))
        return beside(boxes, gap=1)

    def _facts(self, report: Report, brief: bool) -> list[tuple[str, Part]]:
        card = report.card
        colour = self.presenter.colour
        facts: list[tuple[str, Part]] = [
            ("Villagers" if card.days else "Raids", line(card.haul, "  ", _days(card))),
            ("Best moment", colour(card.best_moment)),
            ("Luck", str(card.luck)),
        ]
        if report.chance:
            facts.append(("Chance", report.chance))
        if brief and report.feats:
            stars = (Span(f"★ {feat.title}", "accent bold") for feat in report.feats)
            facts.append(("New feat", joined(stars, "  ")))
        else:
            for feat in report.feats:
                star = Span(f"★ {feat.title}. ", "accent bold")
                facts.append(("New feat", line(star, feat.task)))
        if report.opened:
            facts.append(("Ladder", Span(report.opened, "good bold")))
        if report.note:
            facts.append(("Results", Span(report.note, "dim")))
        if report.to_pass_on:
            how = Span("  Copied." if self.copied else "  p: copy", "dim")
            facts.append(("Pass it on", line(Span(report.to_pass_on, "bold"), how)))
        return facts


def _labelled(facts: list[tuple[str, Part]], width: int) -> Block:
    return [
        fit(line(fit(label if index == 0 else "", LABEL_WIDTH, role="dim"), row), width)
        for label, text in facts
        for index, row in enumerate(wrap(text, width - LABEL_WIDTH))
    ]


def _run_in(facts: list[tuple[str, Part]], width: int) -> Block:
    """Each label begins its own paragraph."""
    rows: Block = []
    for label, text in facts:
        lead = Span(f"{label}: " if label else "  ", "dim")
        first, *rest = wrap(line(lead, text), width - 2)
        rows += [first, *(line("  ", row) for row in rest)]
    return [fit(row, width) for row in rows]


def _days(card: Scorecard) -> Line:
    days = (
        line(Span("●" * day.freed, "good"), Span("○" * (day.held - day.freed), "bad"))
        for day in card.days
    )
    return joined(days)


def _score_in_a_line(report: Report) -> list[tuple[str, Part]]:
    record = Span(f"  {report.score_words}", "good bold" if report.new_best else "dim")
    parts = ", ".join(f"{name} {points}" for name, points in report.card.points)
    return [
        ("Score", line(Span(str(report.card.score), "accent bold"), record)),
        ("", Span(parts, "dim")),
    ]


def _score_as_a_sum(report: Report) -> Block:
    return [apart(name, str(points), SCORE_WIDTH - 4) for name, points in report.card.points]
