"""A review's analysis, as a task in the background and as a page to look at."""

import asyncio

from robin_tui.session.options import Next
from robin_tui.session.profile import Profile
from robin_tui.session.publisher import Publisher
from robin_tui.session.review.review import Review


class Analysis(Next, Publisher):
    """It publishes whenever there is more to show."""

    def __init__(self, review: Review, profile: Profile) -> None:
        super().__init__()
        self.review = review
        self._profile = profile
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def complete(self) -> bool:
        return self.review.analyst.progress == 1

    def start(self) -> None:
        """From wherever it was stopped."""
        if not self.running and not self.complete:
            work = self.review.analyst.run(self._profile.reviews, self.publish)
            self._task = asyncio.create_task(work)
            self._task.add_done_callback(lambda _: self.publish())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def finish(self) -> None:
        self.start()
        if self._task:
            await self._task

    def toggle(self) -> None:
        if self.running:
            self.stop()
        else:
            self.start()
        self.publish()

    def next_player(self) -> None:
        self.stop()
        self.review.next_player()
        self.start()
        self.publish()

    def go_to(self, step: int) -> None:
        self.review.timeline.go(step)
        self.publish()

    async def try_again(self, step: int) -> Next:
        """A practice game from just before that step."""
        self.review.timeline.go(step)
        return await self._profile.start_from(*self.review.practice())

    def check(self) -> None:
        """Raises whatever the analysis did."""
        if self._task and self._task.done():
            self._task.result()
