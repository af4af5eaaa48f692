"""Snooker's look and scoreboard."""

from tablebreak.games.cue.commands import Call
from tablebreak.games.snooker.rules import Snooker, SnookerOptions
from tablebreak.games.snooker.state import SnookerState
from tablebreak.scene.cue.hud.content import Pill, Scoreboard, counter
from tablebreak.scene.cue.hud.players import seat_scores
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import HudMoment
from tablebreak.scene.cue.top.drawing import PosterShot
from tablebreak.scene.cue_games.commentary import Commentary
from tablebreak.scene.cue_games.regulation import RegulationPresenter
from tablebreak.scene.cue_games.snooker_set import SNOOKER_SET, SNOOKER_VALUES, target_pill
from tablebreak.scene.rules_card import Rules
from tablebreak.scene.wording import ball_list


class SnookerCommentary(Commentary[SnookerState]):
    frame = "frame"
    mentions_spotting = False  # colors come back too often to be worth saying

    def summary(self) -> list[str]:
        best = max(self.state.highest_breaks)
        return [f"Points: {self.tally(self.state.scores)}. Highest break: {best}."]

    def choice_notes(self) -> list[str]:
        note = "It is a snooker, so playing from here gives a free ball."
        return [note] if self.state.free_ball else []


class SnookerPresenter(RegulationPresenter[SnookerState]):
    title = "Snooker"
    blurb = "A full-size table and the whole rulebook."
    game = Snooker()
    commentary_type = SnookerCommentary
    call_label = "Nominate"
    look = TableLook(
        game.table,
        SNOOKER_SET,
        cushion_depth=0.0508,
        rail_width=0.06,
        frame_width=0.05,
        sights=False,
        cue_length=(400.0, 0.0),
        cue_girth=0.62,
    )
    poster_shot = PosterShot(
        {0: (2.56, 1.02)}, aimed_at=(2.9, 1.028), focus=(2.83, 0.889), span=1.0
    )

    def board(self, moment: HudMoment[SnookerState]) -> Scoreboard:
        state = moment.state
        frames = f"  ({state.best_of})  ".join(map(str, state.frames)) if state.best_of > 1 else ""
        return Scoreboard(tuple(seat_scores(moment, state.ending is not None)), frames)

    def rules(self, options: SnookerOptions) -> Rules:
        miss = " After a miss, they may also have the balls put back." * options.miss_rule
        points = (
            "Pot a red, then any color, and so on. You play on for as long as you score.",
            "Colors come back while reds remain. Then pot them in order, yellow to black.",
            "It is a foul to hit no ball or a wrong one first, or to pot a wrong ball or the "
            "cue ball.",
            f"A foul gives the opponent 4 to 7 points, and they may make you play again.{miss}",
            "If a foul leaves you snookered, any color may be played as the ball on.",
            "The higher score after the last black wins the frame.",
        )
        return Rules(points, SNOOKER_VALUES)

    def pills(self, moment: HudMoment[SnookerState]) -> list[Pill]:
        state = moment.state
        # The lead is the striker's, but against the AI it is always the person's.
        theirs = bool(moment.setup.local_seats) and not moment.human_to_play
        lead = -state.lead if theirs else state.lead
        gap = Pill("Behind" if lead < 0 else "Lead", str(abs(lead)), (("Behind", "000"),))
        return [
            target_pill("On:", state.target, "Frame over" if state.ending else ""),
            counter("Break", state.current_break, "000"),
            *([gap] if len(state.scores) > 1 else []),
            counter("Left", 0 if state.ending else state.points_left, "000"),
        ]

    def called(self, moment: HudMoment[SnookerState], call: Call) -> str:
        state = moment.state
        if call.ball is not None:
            ball = ball_list(self.game, [call.ball])
            return f"{ball} is the free ball" if state.free_ball else f"nominating {ball}"
        return "no color is nominated" if state.target == "color" else ""

    def situation(self, moment: HudMoment[SnookerState], call: Call) -> list[str]:
        state, notes = moment.state, []
        if state.warned:
            notes.append("Warning: another miss loses the frame")
        if state.free_ball and not call.ball:
            notes.append("Free ball: any color may be played as the ball on")
        if touched := not state.in_hand and self.game.touching(state):
            notes.append(f"Touching ball: play away from {ball_list(self.game, touched)}")
        if -state.lead > state.points_left:
            notes.append("Snookers are needed to win")
        return notes
