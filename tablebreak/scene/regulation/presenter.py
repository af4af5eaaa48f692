"""What the presenters of snooker and pool share."""

from abc import abstractmethod
from typing import Any

from tablebreak.games.regulation import M, RegulationGame
from tablebreak.scene.cue.hud import POWER, Hud, Pill
from tablebreak.scene.cue.moment import Moment, Phase
from tablebreak.scene.cue.presenter import CuePresenter
from tablebreak.scene.cue.prompt import Prompt
from tablebreak.scene.cue.seats import seat_names, turn
from tablebreak.scene.regulation.commentary import Commentary

_HANDS = {"d": "in the D", "kitchen": "behind the head string", "table": "anywhere"}


class RegulationPresenter(CuePresenter[M]):
    game: RegulationGame[M]

    @abstractmethod
    def pills(self, moment: Moment[M]) -> list[Pill]:
        """The scoreboard, with the seats first."""

    @abstractmethod
    def situation(self, moment: Moment[M]) -> list[str]:
        """What the striker should know before the shot, such as a warning."""

    def hud(self, moment: Moment[M]) -> Hud:
        state, words = moment.state, commentary(moment)
        pills, subtitle = self.pills(moment), f"One {words.frame}"
        if state.best_of > 1:
            number = sum(state.frames) + (state.ending is None)
            subtitle = f"{words.frame} {number}, best of {state.best_of}"
            label, widest = f"{words.frame.title()}s", "00–00" if state.best_of > 17 else "0–0"
            won = Pill(label, "–".join(map(str, state.frames)), ((label, widest),))
            pills.insert(len(state.frames), won)
        pills.append(POWER)
        return Hud(self.title.upper(), subtitle.upper(), tuple(pills), words.latest())

    def hint(self, moment: Moment[M]) -> tuple[str, ...]:
        state = moment.state
        if moment.phase is Phase.SHOOTING or state.ending or state.choice:
            return ()
        if not moment.human_to_play:
            return ("AI is lining up…",)
        hand = f": ball in hand {_HANDS[state.in_hand]}" if state.in_hand else ""
        return f"{turn(moment)}{hand}", *self.situation(moment)

    def prompt(self, moment: Moment[M]) -> Prompt | None:
        return commentary(moment).prompt() if moment.state.choice else None

    def verdict(self, moment: Moment[M]) -> tuple[str, ...]:
        state = moment.state
        if state.ending is None or state.choice:
            return ()
        again = ("Click, or press Enter, to play again.",) if moment.tools else ()
        return *commentary(moment).result(state.ending), *again


def commentary(moment: Moment[Any]) -> Commentary:
    return Commentary(moment.state, seat_names(moment.setup))
