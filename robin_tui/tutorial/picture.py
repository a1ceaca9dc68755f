"""A step that is read under one of the game's full-page pictures."""

from robin_tui.drawing.spans import Block, padded
from robin_tui.presenter import Interlude, Presenter, Scene
from robin_tui.screens.interlude import InterludePage
from robin_tui.screens.page import Job, Key, do, heading
from robin_tui.tutorial import pointing
from robin_tui.tutorial.lessons import Remark


def pictures(presenter: Presenter, scene: Scene) -> list[Interlude]:
    """What a live game would show after the last move."""
    if scene.view.outcome is None:
        return presenter.interludes(scene)
    return [Interlude("The end", lambda _, width, height: presenter.ending(scene, width, height))]


class PicturePage(InterludePage):
    def __init__(self, picture: Interlude, remark: Remark, presenter: Presenter, then: Job) -> None:
        super().__init__(picture)
        self.remark = remark
        self._words = pointing.worded(remark.say, presenter.colour)
        self._then = then

    def keys(self) -> list[Key]:
        (enter,) = super().keys()
        return [enter._replace(run=self._go_on)]

    async def _go_on(self) -> None:
        with self.app.batch_update():
            await self.robin.back()
            await do(self._then)

    def paint(self, width: int, height: int) -> Block:
        aims, room = bool(self.remark.at), height - pointing.LINES
        picture = self.interlude.paint(self.frame, width - pointing.MARGIN * aims, room - 1)
        if aims:
            picture = pointing.pointed(picture, self.remark, width, room - 1)
        words = pointing.caption(self._words, aims, width, pointing.LINES)
        return [heading(self.interlude.title, width), *padded(picture, room - 1), *words]
