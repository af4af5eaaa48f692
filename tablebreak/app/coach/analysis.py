"""A replay being reviewed, one small question at a time, so that it can be shown as it grows."""

from msgspec.structs import replace

from tablebreak.app.coach.jobs import Mistake, mistakes_in, standings
from tablebreak.app.worker import Worker, poll_job
from tablebreak.scene.coach.chart import Plot
from tablebreak.scene.timeline import AnyTimeline
from tablebreak.scene.wording import seat_names

_AT_ONCE = 12  # standings, which together take about as long as one shot's review
_MARKED = 3


class Analysis:
    """Shots are numbered from 1. If a person played, the AI's shots are plotted but not judged."""

    def __init__(self, timeline: AnyTimeline) -> None:
        self._replay = replay = timeline.replay
        self.steps = dict(enumerate(replay.shots, 1))  # each shot's index in the replay
        self._states = (
            *(replay.checkpoint(index).state for index in self.steps.values()),
            replay.last.state,
        )
        times = (seconds / timeline.duration for seconds in (*timeline.shots, timeline.starts[-1]))
        self.plot = Plot(tuple(name.text for name in seat_names(replay.setup)), tuple(times))
        people = [at for at, seat in enumerate(replay.setup.seats) if not seat.is_ai]
        self._waiting = [
            shot
            for shot, state in zip(self.steps, self._states, strict=False)
            if state.player in people or not people
        ]
        self._to_judge = len(self._waiting)
        self.costliest: list[tuple[int, Mistake]] = []

    @property
    def done(self) -> float:
        """The share of the work that is done, from 0 to 1."""
        left = len(self._waiting) + (len(self.plot.standings) < len(self._states))
        return 1.0 - left / (self._to_judge + 1)

    def work(self, worker: Worker) -> None:
        replay, known = self._replay, self.plot.standings
        if states := self._states[len(known) : len(known) + _AT_ONCE]:
            if more := poll_job(worker, standings, replay.setup, states):
                self.plot = replace(self.plot, standings=known + more)
        elif self._waiting:
            shot = self._waiting[0]
            strike = replay.steps[self.steps[shot]].command
            found = poll_job(worker, mistakes_in, replay.setup, self._states[shot - 1], strike)
            if found is not None:
                self._waiting.pop(0)
                marked = [*self.costliest, *((shot, each) for each in found)]
                self.costliest = sorted(marked, key=lambda each: -each[1].cost)[:_MARKED]
