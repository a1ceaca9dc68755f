"""The live table with a remark under it. Lessons and tips are both shown this way."""

from collections.abc import Callable, Iterable

from textual.widget import Widget

from robin_tui.drawing.spans import Block
from robin_tui.screens.game import GamePage
from robin_tui.tutorial import pointing
from robin_tui.tutorial.lessons import Remark


class GuidedPage(GamePage):
    """The remark takes lines that the players' panel can spare, and the table keeps its own."""

    remark: Remark | None = None

    def parts(self) -> Iterable[Widget]:
        yield from super().parts()
        yield self.panel("remark", self.paint_remark)

    def redraw(self) -> None:
        self.set_class(self.remark is not None, "guided")
        super().redraw()

    def paint_remark(self, width: int, height: int) -> Block:
        words = pointing.worded(self.remark.say if self.remark else "", self.presenter.colour)
        return pointing.caption(words, bool(self._aim()), width, height)

    def paint_status(self, width: int, height: int) -> Block:
        if self._aim() != "status":
            return super().paint_status(width, height)
        return self._guided("status", super().paint_status, width, height)

    def paint_table(self, width: int, height: int) -> Block:
        return self._guided("table", super().paint_table, width, height)

    def paint_prompt(self, width: int, height: int) -> Block:
        return self._guided("prompt", self.paint_question, width, height)

    def paint_question(self, width: int, height: int) -> Block:
        """The prompt, before it is pointed at."""
        return super().paint_prompt(width, height)

    def paint_players(self, width: int, height: int) -> Block:
        return self._guided("players", super().paint_players, width, height)

    def _aim(self) -> str:
        """The panel that is pointed at. None is while guards are turning over."""
        at = self.remark.at if self.remark and not self.beats else ""
        return "table" if at.startswith("row ") else "" if at == "page" else at

    def _guided(
        self, name: str, paint: Callable[[int, int], Block], width: int, height: int
    ) -> Block:
        if self.remark is None:
            return paint(width, height)
        order = ["status", "table", "prompt"]
        order.insert(1 if self.presenter.players_above else 3, "players")
        block, aim = paint(width - pointing.MARGIN, height), self._aim()
        if name == aim:
            return pointing.pointed(block, self.remark, width, height)
        return pointing.passed(block, width, height) if aim in order[: order.index(name)] else block
