"""What has happened, newest last."""

from robin_tui.drawing.spans import Block, Span, framed, line, padded, wrap
from robin_tui.frame import Scene
from robin_tui.presenter import presenter_of
from robin_tui.widgets.canvas import ViewCanvas


class GameLog(ViewCanvas):
    def paint(self, width: int, height: int) -> Block:
        room = max(1, height - 2)
        recent = log_lines(self.scene, width - 4, room)[-room:]
        return framed(padded(recent, room), width, Span("Log", "dim"))


def log_lines(scene: Scene, width: int, last: int | None = None) -> Block:
    presenter, rows = presenter_of(scene.view.options.game), Block()
    for told in presenter.story(scene.view.log, scene.names, last):
        first, *rest = wrap(presenter.colour(told), width - 1)
        rows += [first, *(line(" ", row) for row in rest)]
    return rows
