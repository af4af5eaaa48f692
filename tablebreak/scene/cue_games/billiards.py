"""Billiards' look and words."""

from tablebreak.games.arcade.billiards import OBJECT_BALLS, PAR, Billiards, BilliardsState
from tablebreak.games.options import GameOptions
from tablebreak.scene.cue.hud.content import HudContent, counter
from tablebreak.scene.cue.hud.instructions import AI_LINING_UP, play_again
from tablebreak.scene.cue.hud.players import result, seat_pills, turn_pill
from tablebreak.scene.cue.look import POOL_SET, TableLook
from tablebreak.scene.cue.moment import AimStatus, HudMoment, Phase
from tablebreak.scene.cue.presenter import CuePresenter, Drag
from tablebreak.scene.cue.top.drawing import PosterShot
from tablebreak.scene.rules_card import Rules
from tablebreak.scene.wording import counted, listed, seat_names

_INSTRUCTION = "Drag back from the cue ball to aim & power, release to shoot."


class BilliardsPresenter(CuePresenter[BilliardsState]):
    title = "Billiards"
    blurb = "Clear all fifteen in the fewest shots."
    click_racks_again = True
    game = Billiards()
    look = TableLook(
        game.table,
        POOL_SET,
        cushion_depth=13.0,
        rail_width=20.0,
        frame_width=18.0,
        cue_length=(200.0, 100.0),
    )
    drag = Drag(full_power=2500 / 8, least=5.0, grip=3 * game.table.ball_radius)
    poster_shot = PosterShot(
        {
            0: (415, 108),
            3: (484, 40),
            9: (570, 70),
            6: (612, 104),
            12: (368, 48),
            8: (530, 112),
            5: (648, 38),
        },
        aimed_at=(474.7, 63.2),
        focus=(500, 48),
        span=400,
    )

    def rules(self, options: GameOptions) -> Rules:
        points = (
            "Pot all fifteen balls, in any order. The 8 is a ball like any other.",
            f"Alone, take as few shots as you can. Par is {PAR}.",
            "Against someone, a pot earns another shot, and the most balls wins.",
            "If you pot the cue ball, it comes back to its spot and your turn ends.",
        )
        return Rules(points, tuple((POOL_SET[ball], "1 each") for ball in (3, 8, 11)))

    def hud(self, moment: HudMoment[BilliardsState], off_table: tuple[int, ...]) -> HudContent:
        state, alone = moment.state, len(moment.setup.seats) == 1
        over = self.game.status(state).over
        potted = sum(ball in off_table for ball in OBJECT_BALLS)
        shots = state.shots + (moment.phase is Phase.SHOOTING)
        pills = (
            *(
                [counter("Shots", shots, "000"), counter("Par", PAR, "00")]
                if alone
                else seat_pills(moment, over, "00")
            ),
            turn_pill(moment, over),
            counter("Potted", f"{potted} / 15", "00 / 00"),
        )
        fine = moment.controls and moment.controls.fine_mode  # a drag then only sets the cue
        caption = _last_shot(moment) or ("" if fine else _INSTRUCTION)
        return HudContent(
            "Billiards", "POT ALL FIFTEEN", pills, caption, tray=len(OBJECT_BALLS), power_below=True
        )

    def hint(self, moment: HudMoment[BilliardsState], aim: AimStatus) -> tuple[str, ...]:
        if moment.phase is Phase.SHOOTING:
            return ("Balls moving - wait",)
        if self.game.status(moment.state).over or moment.controls is None:
            return ()
        return ("Aim and shoot" if moment.human_to_play else AI_LINING_UP,)

    def verdict(self, moment: HudMoment[BilliardsState]) -> tuple[str, ...]:
        state, best = moment.state, moment.setup.best
        status = self.game.status(state)
        if not status.over:
            return ()
        again = play_again(moment)
        if len(state.scores) > 1:
            return result(moment.setup, status), *again
        cleared = f"Cleared in {counted(state.shots, 'shot')}."
        if moment.controls is None or moment.controls.assisted:
            return "You win!", f"{cleared} {_against_par(state.shots)}", *again
        record = "A new best!" if best is None or state.shots < best else f"Best so far: {best}."
        return "You win!", f"{cleared} {record} {_against_par(state.shots)}", *again


def _against_par(shots: int) -> str:
    if shots == PAR:
        return "That is par."
    return f"That is {abs(shots - PAR)} {'under' if shots < PAR else 'over'} the par of {PAR}."


def _last_shot(moment: HudMoment[BilliardsState]) -> str:
    if (last := moment.state.last) is None:
        return ""
    balls = [f"the {ball}" for ball in last.potted] + ["the cue ball"] * last.scratch
    sentence = f"{seat_names(moment.setup)[last.striker].text} potted {listed(balls) or 'nothing'}."
    return f"{sentence} The cue ball is back on its spot." if last.scratch else sentence
