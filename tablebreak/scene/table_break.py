"""Table Break's look and words."""

from tablebreak.games.contract import HUMAN
from tablebreak.games.cue import on_table
from tablebreak.games.snooker_balls import COLOR_NAMES, COLORS, NAMES, REDS, VALUES, balls_meant_by
from tablebreak.games.table_break import SPOTS, Ruling, TableBreak, TableBreakState
from tablebreak.scene.cue.hud import Hud, Pill, power_pill
from tablebreak.scene.cue.look import SNOOKER_COLORS, SNOOKER_SET, TableLook
from tablebreak.scene.cue.moment import Moment, Phase
from tablebreak.scene.cue.presenter import CuePresenter, seat_names
from tablebreak.scene.easing import FADE, smooth
from tablebreak.scene.wording import counted, listed, wins

_TARGETS = tuple(("Target:", name.title()) for name in ("red", "color", *COLOR_NAMES.values()))


class TableBreakPresenter(CuePresenter[TableBreakState]):
    title = "Table Break"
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

    def hud(self, moment: Moment[TableBreakState]) -> Hud:
        state, names = moment.state, seat_names(moment.setup)
        over = self.game.status(state).over
        lit = smooth(moment.age / FADE) if moment.phase is Phase.WAITING else 1.0
        seats = (
            Pill(name, str(score), ((name, "000"),), lit=lit * (seat == state.player and not over))
            for seat, (name, score) in enumerate(zip(names, state.scores, strict=True))
        )
        targets = {NAMES[ball]: None for ball in balls_meant_by(state.target)}
        reds = str(len(on_table(moment.balls, REDS)))
        pills = (
            *seats,
            Pill(
                "Rack over" if over else _turn(moment),
                room_for=(("Player 2’s turn" if "Player 2" in names else "AI thinking…", ""),),
            ),
            Pill(
                "Target:",
                "None" if over else state.target.title(),
                _TARGETS,
                tuple(SNOOKER_COLORS[name] for name in targets),
            ),
            Pill("Reds", reds, (("Reds", "00"),)),
            power_pill(moment.power),
        )
        caption = _explained(state.last, names) if state.last else ""
        return Hud("TABLE BREAK", "A POCKET-SIZED SNOOKER TABLE", pills, caption)

    def hint(self, moment: Moment[TableBreakState]) -> tuple[str, ...]:
        state, last = moment.state, moment.state.last
        if moment.phase is Phase.SHOOTING:
            return ("Balls are rolling…" if moment.human_to_play else "AI is shooting…",)
        status, names = self.game.status(state), seat_names(moment.setup)
        if status.over:
            score = "–".join(map(str, sorted(state.scores, reverse=True)))
            result = "A tie" if status.winner is None else wins(names[status.winner])
            return (f"Table cleared — {result}, {score}. Press New rack to play again.",)
        if last is None and moment.human_to_play:
            return ("Drag back from the cue ball, then release to shoot",)
        if moment.human_to_play:
            next_up = f"{_turn(moment)} — drag back and release"
        elif last and moment.setup.players[last.striker] == HUMAN:
            next_up = "Your break is over — AI is lining up…"
        else:
            next_up = "AI is lining up…"
        if last and last.scratch:
            return "Cue ball scratched — placed back on the baulk line", next_up
        return (next_up,)


def _turn(moment: Moment[TableBreakState]) -> str:
    if moment.human_to_play:
        name = seat_names(moment.setup)[moment.state.player]
        return "Your turn" if name == "You" else f"{name}’s turn"
    return "AI thinking…" if moment.phase is Phase.WAITING else "AI turn"


def _explained(ruling: Ruling, names: tuple[str, ...]) -> str:
    deeds = []
    if ruling.right:
        deeds.append(f"{_named(ruling.right)} (+{sum(VALUES[ball] for ball in ruling.right)})")
    if ruling.wrong:
        deeds.append(
            f"{_named(ruling.wrong)} off target (−{sum(VALUES[ball] for ball in ruling.wrong)})"
        )
    if ruling.scratch:
        deeds.append("the cue ball (no penalty)")
    return f"{names[ruling.striker]} potted {listed(deeds) or 'nothing'}."


def _named(balls: tuple[int, ...]) -> str:
    reds = sum(ball in REDS for ball in balls)
    parts = ["a red" if reds == 1 else counted(reds, "red")] if reds else []
    return listed([*parts, *(f"the {NAMES[ball]}" for ball in balls if ball in COLORS)])
