"""The story of a game, for one player: the chart, the swings and the turning points."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widgets import OptionList

from robin_tui.drawing.spans import Block, aimed, line, wrap
from robin_tui.screens.base import RobinScreen
from robin_tui.screens.messages import Go
from robin_tui.session.review.analysis import Analysis
from robin_tui.session.review.review import Review, Told
from robin_tui.widgets import chart
from robin_tui.widgets.bars import Heading
from robin_tui.widgets.breakpoints import is_narrow
from robin_tui.widgets.canvas import Canvas, Picture
from robin_tui.widgets.controls import MenuList
from robin_tui.widgets.key_bar import KeyBar


class Part(Canvas):
    """A part of the story. Bind it to the screen's `told` and `chosen`."""

    told: reactive[list[Told]] = reactive(list, always_update=True)
    chosen: reactive[Told | None] = reactive(None)

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review


class Chart(Part):
    def paint(self, width: int, height: int) -> Block:
        here = self.chosen.point.step if self.chosen else self.review.timeline.index
        drawn = chart.chart(self.review, [told.point for told in self.told], here, width, height)
        return aimed(drawn, None) if self.touch else drawn  # A bar is too thin to tap.


class Details(Part):
    """As tall as the longest point's, so that nothing moves with the cursor."""

    def paint(self, width: int, height: int) -> Block:
        return self._lines(self.chosen.details if self.chosen else [], width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((len(self._lines(told.details, width)) for told in self.told), default=0)

    def watch_told(self) -> None:
        self.refresh(layout=True)

    def _lines(self, details: list[str], width: int) -> Block:
        colour = self.review.timeline.presenter.colour
        indent = " " * (1 if is_narrow(self) else 4)
        room = width - len(indent) - 1
        return [line(indent, row) for text in details for row in wrap(colour(text), room)]


class StoryScreen(RobinScreen[None]):
    BINDINGS = [
        Binding("t", "try_again", "Try it again", key_display="t"),
        Binding("s", "next_player", "Next player", key_display="s"),
        Binding("c", "toggle_analysis", "Cancel or go on", key_display="c"),
        Binding("escape,backspace,q,a", "dismiss", "Back", key_display="q"),
    ]

    told: reactive[list[Told]] = reactive(list, repaint=False, always_update=True)
    chosen: reactive[Told | None] = reactive(None, repaint=False)

    def __init__(self, analysis: Analysis) -> None:
        super().__init__()
        self.analysis = analysis
        self.review = analysis.review

    def compose(self) -> ComposeResult:
        story = (StoryScreen.told, StoryScreen.chosen)
        yield Heading("")
        yield Chart(self.review).data_bind(*story)
        yield Picture()
        yield MenuList()
        yield Details(self.review).data_bind(*story)
        yield KeyBar()

    def on_mount(self) -> None:
        self._unsubscribe = self.analysis.subscribe(lambda: self.call_later(self.catch_up))
        self.catch_up()

    def on_resize(self) -> None:
        self.catch_up()

    def on_unmount(self) -> None:
        self._unsubscribe()

    def catch_up(self) -> None:
        """Show as much as the analysis has found."""
        review = self.review
        analysis = self.analysis
        self.query_one(Heading).title = f"{review.player}'s chance to win"
        width = self.app.size.width - 2
        status = [chart.progress(review, analysis.running, width), []]
        if analysis.complete:
            status = [line(review.summary(), role="bold"), line(review.cost())]
        rows = [row for words in status for row in wrap(words, width) or [[]]]
        self.query_one(Picture).lines = [line(" ", row) for row in rows]
        self.told = review.turning_points()
        self.refresh_bindings()

    def watch_told(self, before: list[Told], told: list[Told]) -> None:
        menu = self.query_one(MenuList)
        if told != before or not menu.option_count:
            place = told.index(self.chosen) if self.chosen in told else 0
            labels = [f"{number}. {each.headline}" for number, each in enumerate(told, 1)]
            menu.set_options(map(Content, labels or ["Back to the table"])).highlighted = place

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "try_again":
            return self.chosen is not None and self.chosen.point.cause != "luck"
        if action == "next_player":
            return len(self.review.analysts) > 1
        return action != "toggle_analysis" or not self.analysis.complete

    def action_try_again(self) -> None:
        if self.chosen:
            self.post_message(Go(partial(self.analysis.try_again, self.chosen.point.step)))

    def action_next_player(self) -> None:
        self.analysis.next_player()

    def action_toggle_analysis(self) -> None:
        self.analysis.toggle()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.chosen = dict(enumerate(self.told)).get(event.option_index)
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        if self.chosen:
            self.analysis.go_to(self.chosen.point.step)
        self.dismiss()

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if isinstance(message.target, tuple):
            self.analysis.go_to(message.target[1])
            self.dismiss()
