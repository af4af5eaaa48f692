"""Table Break's look and words."""

from tablebreak.games.arcade.table_break import SPOTS, Pots, TableBreak, TableBreakState
from tablebreak.games.contract import HUMAN
from tablebreak.games.cue.state import on_table
from tablebreak.games.snooker.balls import COLOR_NAMES, COLORS, NAMES, REDS, VALUES, balls_meant_by
from tablebreak.scene.cue.advice import AI_LINING_UP, AI_SHOOTING, ROLLING
from tablebreak.scene.cue.hud import POWER, Hud, Pill
from tablebreak.scene.cue.look import SNOOKER_COLORS, SNOOKER_SET, TableLook
from tablebreak.scene.cue.moment import Moment, Phase
from tablebreak.scene.cue.poster import Poster
from tablebreak.scene.cue.presenter import CuePresenter, Drag
from tablebreak.scene.cue.seats import result, seat_names, seat_pills, turn, turn_pill
from tablebreak.scene.wording import listed, snooker_balls

_TARGETS = tuple(("Target:", name.title()) for name in ("red", "color", *COLOR_NAMES.values()))


class TableBreakPresenter(CuePresenter[TableBreakState]):
    title = "Table Break"
    blurb = "Arcade snooker against the AI."
    click_racks_again = False
    game = TableBreak()
    look = TableLook(
        game.table,
        SNOOKER_SET,
        y_down=True,
        cushion_depth=11.0,
        rail_width=18.0,
        frame_width=16.0,
        slow_speed=380.0,
        lines=(((260.0, 30.0), (260.0, 440.0)),),
        dee=((260.0, 235.0), 120.0),
        spots=SPOTS[COLORS.start :],
        end_sights=False,
    )
    drag = Drag(full_power=600.0, least=14.0)
    posed = Poster(
        {0: (690, 108), 1: (795, 68), 2: (640, 62), 3: (738, 128), 19: (700, 56), 20: (612, 84)},
        aimed_at=(776.3, 77.5),
        focus=(745, 62),
        span=370,
    )

    def hud(self, moment: Moment[TableBreakState]) -> Hud:
        state = moment.state
        over = self.game.status(state).over
        targets = {NAMES[ball]: None for ball in balls_meant_by(state.target)}
        reds = str(len(on_table(moment.balls, REDS)))
        pills = (
            *seat_pills(moment, over, "000"),
            turn_pill(moment, over),
            Pill(
                "Target:",
                "None" if over else state.target.title(),
                _TARGETS,
                tuple(SNOOKER_COLORS[name] for name in targets),
            ),
            Pill("Reds", reds, (("Reds", "00"),)),
            POWER,
        )
        caption = _explained(state.last, seat_names(moment.setup)) if state.last else ""
        return Hud("TABLE BREAK", "A POCKET-SIZED SNOOKER TABLE", pills, caption)

    def hint(self, moment: Moment[TableBreakState]) -> tuple[str, ...]:
        state, last = moment.state, moment.state.last
        if moment.phase is Phase.SHOOTING:
            return (ROLLING if moment.human_to_play else AI_SHOOTING,)
        if (status := self.game.status(state)).over:
            again = " Press New rack to play again." if moment.tools else ""
            return (f"Table cleared — {result(moment.setup, status)}.{again}",)
        if moment.tools is None:
            return ()
        if last is None and moment.human_to_play:
            return ("Drag back from the cue ball, then release to shoot",)
        if moment.human_to_play:
            next_up = f"{turn(moment)} — drag back and release"
        elif last and moment.setup.players[last.striker] == HUMAN:
            next_up = "Your break is over — AI is lining up…"
        else:
            next_up = AI_LINING_UP
        if last and last.scratch:
            return "Cue ball scratched — placed back on the baulk line", next_up
        return (next_up,)

    def verdict(self, moment: Moment[TableBreakState]) -> tuple[str, ...]:
        status = self.game.status(moment.state)
        return (result(moment.setup, status),) if status.over else ()


def _explained(pots: Pots, names: tuple[str, ...]) -> str:
    gained, lost = (sum(VALUES[ball] for ball in balls) for balls in (pots.right, pots.wrong))
    deeds = []
    if pots.right:
        deeds.append(f"{snooker_balls(pots.right)} (+{gained})")
    if pots.wrong:
        deeds.append(f"{snooker_balls(pots.wrong)} off target (−{lost})")
    if pots.scratch:
        deeds.append("the cue ball (no penalty)")
    return f"{names[pots.striker]} potted {listed(deeds) or 'nothing'}."
