"""The words of practice: free tables, saved positions and drills."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from tablebreak.games.contract import Setup
from tablebreak.scene.actions import Action
from tablebreak.scene.coach.coaching import RETRY
from tablebreak.scene.cue.hud.content import counter
from tablebreak.scene.cue.hud.prompt import Prompt
from tablebreak.scene.cue.hud.toolbar import PlayerControls
from tablebreak.scene.cue.moment import HudMoment, Moment, Phase, PracticeHud
from tablebreak.scene.cue_games.commentary import Commentary
from tablebreak.scene.cue_games.regulation import RegulationPresenter
from tablebreak.scene.presenters import PRESENTERS
from tablebreak.scene.shapes import Scene
from tablebreak.scene.viewport import Viewport
from tablebreak.scene.widgets import Button
from tablebreak.storage.drills import Drill, Fault, drills
from tablebreak.storage.replay import Checkpoint

_RESTORE = Button(Action.RESTORE, "Restore")
_LONGEST_NAME = 24


class Attempt(NamedTuple):
    fault: Fault | None
    helped: bool


def free_table_hud(moment: HudMoment[Any], *, arranging: bool) -> PracticeHud:
    practice, state, words = (
        PracticeHud("Practice", spare_tray=True),
        moment.state,
        _commentary(moment),
    )
    if arranging:
        on_keys = moment.controls and moment.controls.on_keys
        how = (
            "Move the marked ball with the arrows" if on_keys else "Drag balls to and from the tray"
        )
        return replace(practice, hint=(how,), caption="Save and Load are in the menu.")
    reason = _miss_reason(moment)
    again = (replace(RETRY, primary=False), _RESTORE) if reason else (_RESTORE,)
    if state.ending:
        heading, *lines = words.result(state.ending)
        buttons = Button(Action.RESTART, "New rack", primary=True), *again
        return replace(practice, prompt=Prompt(heading, (*lines, *reason), buttons))
    if state.choice:
        buttons = Button("play", "Play on", primary=True), *again
        return replace(
            practice, prompt=Prompt("Play on from here?", (words.latest(), *reason), buttons)
        )
    return practice


def drill_hud(
    drill: Drill, moment: HudMoment[Any], attempt: Attempt | None, run: int, best: int
) -> PracticeHud:
    pills = tuple(
        counter(label, count, "00") for label, count in (("In a row", run), ("Best", best))
    )
    judged = attempt and moment.phase is Phase.WAITING
    prompt = _attempt_result(drill, moment, attempt, run) if attempt and judged else None
    subtitle = f"Drill {drills().index(drill) + 1} of {len(drills())}"
    return PracticeHud(
        subtitle, pills, drill.advice, (drill.goal,), prompt, drill.zone, drill.title
    )


def _attempt_result(drill: Drill, moment: HudMoment[Any], attempt: Attempt, run: int) -> Prompt:
    if attempt.fault:
        buttons = Button(Action.RESTORE, "Try again", primary=True), Button("answer", "Show me")
        return Prompt(
            "Not quite", (_fault_text(drill, moment, attempt.fault), *_miss_reason(moment)), buttons
        )
    if attempt.helped:
        line = "Now do it unaided, to set a record."
    else:
        line = f"That is {run} in a row." if run > 1 else "Can you do it twice running?"
    buttons = Button(Action.RESTORE, "Again", primary=True), Button("next-drill", "Next drill")
    return Prompt("Passed", (line,), buttons)


def _miss_reason(moment: HudMoment[Any]) -> tuple[str, ...]:
    """The coach's reason for a miss, if there is one."""
    card = moment.coaching.card if moment.coaching else None
    return card.lines if card else ()


def _commentary(moment: HudMoment[Any]) -> Commentary[Any]:
    presenter = PRESENTERS[moment.setup.game]
    assert isinstance(presenter, RegulationPresenter)
    return presenter.commentary(moment)


def _fault_text(drill: Drill, moment: HudMoment[Any], fault: Fault) -> str:
    match fault:
        case "foul":
            return _commentary(moment).latest()
        case "cushion":
            return "The cue ball met a cushion first."
        case "no-pot":
            return "The ball did not drop."
        case "wrong-pocket":
            return "The ball went into another pocket."
        case "outside":
            centimetres = max(round(100 * drill.outside_by(moment.state)), 1)
            return f"The cue ball stopped {centimetres} cm outside the circle."
        case "in-sight":
            return "The next ball on can be hit full."


def position_picker_scene(
    setup: Setup,
    at: Checkpoint[Any],
    name: str,
    place: tuple[int, int],
    fault: str,
    viewport: Viewport,
) -> Scene:
    """One saved position. `place` is its number, and how many there are."""
    presenter = PRESENTERS[setup.game]
    assert isinstance(presenter, RegulationPresenter)
    buttons = (
        Button("load", "Load", primary=True, enabled=not fault),
        Button("newer", "‹"),
        Button("older", "›"),
        Button(Action.BACK, "Cancel"),
    )
    name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
    prompt = Prompt("Position {} of {}".format(*place), (name, *filter(None, [fault])), buttons)
    practice = PracticeHud("Saved positions", prompt=prompt, spare_tray=True)
    controls = PlayerControls(aiming=False, choosing=True)
    moment = Moment.at(setup, at).with_hud(controls=controls, practice=practice)
    return presenter.draw(moment, viewport)
