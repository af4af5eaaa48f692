"""The viewer with the coach's review, and a second go at one of its shots."""

from typing import Any

from msgspec.structs import replace

from tablebreak.app.coach.analysis import Analysis
from tablebreak.app.coach.jobs import Hint, Mistake
from tablebreak.app.cue.screen import CueScreen
from tablebreak.app.replays.viewer import ViewerScreen
from tablebreak.app.shell import Shell
from tablebreak.games.contract import Setup
from tablebreak.match.match import Policy
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.coach.chart import CHART, Pin, chart_layout, chart_scene, pin_control
from tablebreak.scene.coach.coaching import Coaching, Figure
from tablebreak.scene.coach.words import advice_card
from tablebreak.scene.cue.moment import Moment
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.library import Recording
from tablebreak.storage.replay import AnyReplay, Checkpoint

_TRY = Button("try", "Try it", primary=True)


class ReviewScreen(ViewerScreen):
    help_topic = HelpTopic.COACH
    reviewing = True

    def __init__(self, shell: Shell, replay: AnyReplay, own: Recording | None = None) -> None:
        super().__init__(shell, replay, own)
        presenter = self.timeline.presenter
        assert isinstance(presenter, CuePresenter)
        self._presenter, self.title = presenter, f"{presenter.title} review"
        self.analysis = Analysis(self.timeline)
        self.playhead.playing = False

    @property
    def current_mistake(self) -> tuple[int, Mistake] | None:
        """The costly shot at whose start the replay stands."""
        head, starts = self.playhead, self.timeline.shots
        marked = () if head.playing else self.analysis.costliest
        return next((each for each in marked if starts[each[0] - 1] == head.seconds), None)

    def picture(self, viewport: Viewport, height: int) -> Scene:
        analysis, current_mistake = self.analysis, self.current_mistake
        height = max(round(chart_layout(viewport).panel.y), 1)
        if current_mistake:
            above = self._comparison(*current_mistake, viewport, height)
        else:
            above = super().picture(viewport, height)
        pins = tuple(
            Pin(each[0], each[1].cost, each is current_mistake) for each in analysis.costliest
        )
        now = self.playhead.seconds / self.timeline.duration
        chart = chart_scene(analysis.plot, pins, analysis.done, now, viewport)
        return above.joined(chart)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.analysis.done < 1.0:
            self.analysis.work(self.shell.worker)
            if self.analysis.done == 1.0 and self.playhead.seconds == 0.0:  # it was left alone
                self._go_to(0)

    def act(self, action: Action) -> None:
        marked, current_mistake = self.analysis.costliest, self.current_mistake
        if action in (Action.HINT, Action.HURRY):
            self._go_to((marked.index(current_mistake) + 1) % len(marked) if current_mistake else 0)
        elif action is Action.RESTORE:
            self.activate(_TRY.name)
        else:
            super().act(action)

    def activate(self, control: str) -> None:
        ranks = [pin_control(rank + 1) for rank in range(len(self.analysis.costliest))]
        if control in ranks:
            self._go_to(ranks.index(control))
        elif control != _TRY.name:
            super().activate(control)
        elif current_mistake := self.current_mistake:
            shot, mistake = current_mistake
            at = self.replay.checkpoint(self.analysis.steps[shot])
            self.shell.push(RetryShotScreen(self.shell, self.replay.setup, at, mistake.better))

    def slide(self, control: str, share: float, *, released: bool) -> None:
        if control != CHART:
            super().slide(control, share, released=released)
        elif pointer := self.shell.controls.pointer:
            plot, self.playhead.playing = chart_layout(self.shell.viewport).plot, False
            self.playhead.seek((pointer[0] - plot.x) / plot.width * self.timeline.duration)

    def review(self) -> None:
        self.shell.pop()

    def close(self) -> None:
        self.shell.worker.cancel()

    def _go_to(self, rank: int) -> None:
        if rank < len(self.analysis.costliest):
            shot, _ = self.analysis.costliest[rank]
            self.shell.cross_fade()
            self.playhead.playing = False
            self.playhead.seek(self.timeline.shots[shot - 1])

    def _comparison(self, shot: int, mistake: Mistake, viewport: Viewport, height: int) -> Scene:
        at, better = self.replay.checkpoint(self.analysis.steps[shot]), mistake.better
        card = advice_card(self._presenter.game, better.advice)
        played = Figure("As played", better.advice.measure(mistake.chance), "warning")
        card = replace(
            card,
            heading=f"Instead of shot {shot}: {card.heading.lower()}",
            figures=(*card.figures, played, Figure("Given up", mistake.cost)),
            buttons=(_TRY,),
        )
        coaching = Coaching(card, better.path, mistake.path)
        moment = Moment.at(self.replay.setup, at).with_hud(coaching=coaching)
        return self._presenter.draw(moment, replace(viewport, size=(viewport.size[0], height)))


class RetryShotScreen(CueScreen[Any]):
    """The game from before a costly shot, with the better one on show. The review waits beneath."""

    policy = Policy(recorded=False)

    def __init__(self, shell: Shell, setup: Setup, at: Checkpoint[Any], better: Hint) -> None:
        self._at, self._better = at, better
        super().__init__(shell, setup.with_local(at.state.player))

    @property
    def can_review(self) -> bool:
        return True

    def start(self, setup: Setup) -> None:
        self.setup, self.checkpoint = setup, self._at
        self.match.assist()
        self.reset()
        self.coach.show(self._better)

    def act(self, action: Action) -> None:
        if action is Action.BACK and not self.moment.aim.dragging:
            self.review()
        else:
            super().act(action)

    def review(self) -> None:
        self.shell.pop()
