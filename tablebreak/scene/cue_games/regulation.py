"""What the presenters of snooker and pool share."""

from abc import abstractmethod
from collections.abc import Iterable

from msgspec.structs import replace

from tablebreak.games.contract import Status
from tablebreak.games.cue.commands import NO_CALL, Call
from tablebreak.games.cue.regulation import M, RegulationGame
from tablebreak.scene.actions import Action, HelpTopic
from tablebreak.scene.cue.hud.content import POWER, SPIN, HudContent, Pill, Scoreboard
from tablebreak.scene.cue.hud.instructions import (
    AI_LINING_UP,
    AI_SHOOTING,
    ROLLING,
    play_again,
    pointer_instructions,
)
from tablebreak.scene.cue.hud.players import turn
from tablebreak.scene.cue.hud.prompt import Prompt
from tablebreak.scene.cue.hud.toolbar import BALL
from tablebreak.scene.cue.moment import AimStatus, ClothMarks, HudMoment, Moment, Phase, PracticeHud
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.cue_games.commentary import Commentary
from tablebreak.scene.widgets import Button
from tablebreak.scene.wording import seat_names

_HANDS = {"d": "in the D", "kitchen": "behind the head string", "table": "anywhere"}
_OFFERS = {"claim": "Claim win", "spot-nearest": "Spot ball"}
_NO_PRACTICE = PracticeHud("")


class RegulationPresenter(CuePresenter[M]):
    game: RegulationGame[M]
    commentary_type: type[Commentary[M]] = Commentary
    help_topic = HelpTopic.REGULATION
    keeps_power = False  # or the shot after a break would start at full power
    call_label: str
    tray = False  # potted balls are shown

    @abstractmethod
    def board(self, moment: HudMoment[M]) -> Scoreboard: ...

    def pills(self, moment: HudMoment[M]) -> list[Pill]:
        """What stands beside the scoreboard."""
        return []

    @abstractmethod
    def called(self, moment: HudMoment[M], call: Call) -> str:
        """The call, as a phrase to follow "Your turn"."""

    @abstractmethod
    def situation(self, moment: HudMoment[M], call: Call) -> list[str]:
        """What the striker should know before the shot, such as a warning."""

    def commentary(self, moment: HudMoment[M]) -> Commentary[M]:
        return self.commentary_type(self.game, moment.setup, moment.state)

    def has_tray(self, moment: HudMoment[M]) -> bool:
        return moment.practice.spare_tray if moment.practice else self.tray

    def hud(self, moment: HudMoment[M], off_table: tuple[int, ...]) -> HudContent:
        state, words, practice = (
            moment.state,
            self.commentary(moment),
            moment.practice or _NO_PRACTICE,
        )
        pills, subtitle = self.pills(moment), f"One {words.frame}"
        if state.best_of > 1:
            number = sum(state.frames) + (state.ending is None)
            subtitle = f"{words.frame} {number}, best of {state.best_of}"
        watching = moment.controls is None and moment.coaching is None  # there is no side panel
        foul, latest = words.fresh_foul(), words.latest()
        caption = latest if foul in ("", latest) else f"{foul} {latest}"
        return HudContent(
            (practice.title or self.title).upper(),
            (practice.subtitle or subtitle).upper(),
            (*(practice.pills or pills), *(SPIN, POWER) * watching),
            caption if practice.caption is None else practice.caption,
            None if practice.pills else self.board(moment),
            (len(state.balls) - 1) * self.has_tray(moment),
            rack_button=False,
            foul=bool(foul) and practice.caption is None,
            side_panel=moment.controls is not None,
        )

    def hint(self, moment: HudMoment[M], aim: AimStatus) -> tuple[str, ...]:
        state, call, practice = moment.state, aim.call or NO_CALL, moment.practice or _NO_PRACTICE
        if moment.phase is Phase.SHOOTING:
            return (ROLLING if moment.human_to_play else AI_SHOOTING,)
        if self.prompt(moment) or self.verdict(moment):
            return ()
        if state.choice:
            return (f"{seat_names(moment.setup)[state.player].text} to choose how play goes on",)
        how_to = pointer_instructions(moment, aim) if moment.human_to_play else ()
        if practice.hint is not None:
            return *practice.hint, *how_to
        detail = self.called(moment, call) if aim.cue_shown else ""
        hand = f"ball in hand {_HANDS[state.in_hand]}" if state.in_hand else ""
        who = turn(moment) if moment.human_to_play else "AI’s turn"
        plain = who if moment.human_to_play else AI_LINING_UP
        headline = f"{who}: {detail or hand}" if detail or hand else plain
        return headline, *self.situation(moment, call), *how_to

    def final_status(self, state: M) -> Status:
        status = self.game.status(state)
        return replace(status, scores=state.frames) if state.best_of > 1 else status

    def prompt(self, moment: HudMoment[M]) -> Prompt | None:
        if moment.practice:
            return moment.practice.prompt
        asked = moment.choosing or moment.state.ending  # an onlooker reads the status bar instead
        return self.commentary(moment).prompt() if asked else None

    def verdict(self, moment: HudMoment[M]) -> tuple[str, ...]:
        state = moment.state
        if state.ending is None or state.choice or moment.practice:
            return ()
        has_result = moment.controls and moment.controls.has_result
        way_on = play_again(moment, "for the figures and a rematch") if has_result else ()
        return *self.commentary(moment).result(state.ending), *way_on

    def side_buttons(self, moment: HudMoment[M]) -> Iterable[Button | None]:
        """Each has a place of its own, which stays empty while it is of no use."""
        state, controls = moment.state, moment.controls
        assert controls
        placing, due = controls.adjusting == BALL, self.game.due(state)
        done = Button(Action.CONFIRM, "Done", primary=True)
        if placing and not controls.aiming:  # a practice layout is being arranged
            return done, *controls.extras
        if not (controls.aiming and due):
            return *(None,) * 4, *controls.extras
        shoot = Button(Action.CONFIRM, "Shoot", primary=True, enabled=controls.can_shoot)
        parts = (Action.CALL, self.call_label), (Action.POCKET, "Pocket")
        calls = [
            Button(*part, chosen=each) for part, each in zip(parts, controls.declared, strict=False)
        ]
        offers = [Button(each, _OFFERS[each]) for each in due.offers if each in _OFFERS]
        return (
            None if placing else shoot,
            *(*calls, None, None)[:2],
            Button(Action.MOVE_BALL, "Put it down" if placing else "Move ball", chosen=placing)
            if due.in_hand
            else None,
            *(controls.extras if moment.practice else offers),
        )

    def cloth_marks(self, moment: Moment[M]) -> ClothMarks:
        hud = moment.hud
        hand = hud.state.in_hand if hud.phase is Phase.WAITING else None
        region = self.game.table.regions[hand] if hand else None
        return replace(
            super().cloth_marks(moment), region=region, zone=(hud.practice or _NO_PRACTICE).zone
        )
