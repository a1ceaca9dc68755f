"""What has happened, newest last."""

from collections.abc import Mapping

from robin_tui.drawing.spans import Block, Span, framed, line, padded, wrap
from robin_tui.session.frame import Scene
from robin_tui.session.presenter import Presenter
from robin_tui.widgets.view_canvas import ViewCanvas


class GameLog(ViewCanvas):
    _entries: Mapping[tuple[str, int], Block] = {}
    """Those of the last picture, by text and width. A move adds only one or two."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.presenter = presenter

    def paint(self, width: int, height: int) -> Block:
        room = max(1, height - 2)
        presenter = self.presenter
        keys = [
            (told, width - 4) for told in presenter.story(self.view.log, self.scene.names, room)
        ]
        self._entries = {key: self._entries.get(key) or _entry(presenter, *key) for key in keys}
        recent = [row for key in keys for row in self._entries[key]][-room:]
        return framed(padded(recent, room), width, Span("Log", "dim"))


def log_lines(presenter: Presenter, scene: Scene, width: int) -> Block:
    story = presenter.story(scene.view.log, scene.names)
    return [row for told in story for row in _entry(presenter, told, width)]


def _entry(presenter: Presenter, told: str, width: int) -> Block:
    first, *rest = wrap(presenter.colour(told), width - 1)
    return [first, *(line(" ", row) for row in rest)]
