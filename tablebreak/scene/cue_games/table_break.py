"""Table Break's look and words."""

from tablebreak.games.arcade.table_break import TableBreak, TableBreakOptions, TableBreakState
from tablebreak.games.options import menu_options
from tablebreak.games.snooker.balls import REDS, VALUES
from tablebreak.scene.cue.hud.content import POWER, HudContent, counter
from tablebreak.scene.cue.hud.instructions import AI_LINING_UP, AI_SHOOTING, ROLLING
from tablebreak.scene.cue.hud.players import result, seat_pills, turn, turn_pill
from tablebreak.scene.cue.look import TableLook
from tablebreak.scene.cue.moment import AimStatus, HudMoment, Phase
from tablebreak.scene.cue.presenter import CuePresenter, Drag
from tablebreak.scene.cue.top.drawing import PosterShot
from tablebreak.scene.cue_games.snooker_set import SNOOKER_SET, SNOOKER_VALUES, target_pill
from tablebreak.scene.rules_card import Rules
from tablebreak.scene.wording import ball_list, listed, seat_names

_SCRATCHED = "Cue ball scratched — placed back on the baulk line"


class TableBreakPresenter(CuePresenter[TableBreakState]):
    title = "Table Break"
    blurb = "Arcade snooker against the AI."
    game = TableBreak()
    look = TableLook(
        game.table,
        SNOOKER_SET,
        cushion_depth=11.0,
        rail_width=18.0,
        frame_width=16.0,
        slow_speed=380.0,
        end_sights=False,
    )
    drag = Drag(full_power=600.0, least=14.0)
    poster_shot = PosterShot(
        {0: (690, 108), 1: (795, 68), 2: (640, 62), 3: (738, 128), 19: (700, 56), 20: (612, 84)},
        aimed_at=(776.3, 77.5),
        focus=(745, 62),
        span=370,
    )

    def rules(self, options: TableBreakOptions) -> Rules:
        option = menu_options(TableBreakOptions)["keep_table"].label
        turns = (
            f"“{option}” is on, so a clean pot earns another shot. By default turns alternate, "
            "and potting a red hands your opponent a color."
            if options.keep_table
            else "Turns alternate after every shot, so potting a red hands your opponent a color. "
            f"To play on yourself, turn on “{option}” in the game’s options."
        )
        points = (
            "Pot the target, which both players share: a red, then any color, then a red again.",
            turns,
            "The target adds its value, and any other ball takes its value away. Potting the cue "
            "ball costs nothing.",
            "Colors come back while reds remain. Then pot them in order, yellow to black.",
            "When the table is empty, the higher score wins.",
        )
        return Rules(points, SNOOKER_VALUES)

    def hud(self, moment: HudMoment[TableBreakState], off_table: tuple[int, ...]) -> HudContent:
        state = moment.state
        over = self.game.status(state).over
        reds = sum(ball not in off_table for ball in REDS)
        pills = (
            *seat_pills(moment, over, "000"),
            turn_pill(moment, over),
            target_pill("Target:", state.target, "Cleared" * over),
            counter("Reds", reds, "00"),
            POWER,
        )
        caption = _last_shot(self.game, moment)
        return HudContent("TABLE BREAK", "A POCKET-SIZED SNOOKER TABLE", pills, caption)

    def hint(self, moment: HudMoment[TableBreakState], aim: AimStatus) -> tuple[str, ...]:
        state, last = moment.state, moment.state.last
        scratch = (_SCRATCHED,) if last and last.scratch and moment.controls else ()
        if moment.phase is Phase.SHOOTING:  # the AI replies before the scratch could be read
            return (ROLLING,) if moment.human_to_play else (*scratch, AI_SHOOTING)
        if (status := self.game.status(state)).over:
            again = " Press New rack to play again." if moment.controls else ""
            return (f"Table cleared — {result(moment.setup, status)}.{again}",)
        if moment.controls is None:
            return ()
        fine = moment.controls.fine_mode  # a drag then only sets the cue
        if last is None and moment.human_to_play:
            how = "press Shoot" if fine else "release to shoot"
            return (f"Drag back from the cue ball, then {how}",)
        if moment.human_to_play:
            next_up = f"{turn(moment)} — drag back and {'press Shoot' if fine else 'release'}"
        elif last and not moment.setup.seats[last.striker].is_ai:
            next_up = "Your break is over — AI is lining up…"
        else:
            next_up = AI_LINING_UP
        return *scratch, next_up

    def verdict(self, moment: HudMoment[TableBreakState]) -> tuple[str, ...]:
        status = self.game.status(moment.state)
        return (result(moment.setup, status),) if status.over else ()


def _last_shot(game: TableBreak, moment: HudMoment[TableBreakState]) -> str:
    if (pots := moment.state.last) is None:
        return ""
    gained, lost = (sum(VALUES[ball] for ball in balls) for balls in (pots.right, pots.wrong))
    deeds = []
    if pots.right:
        deeds.append(f"{ball_list(game, pots.right)} (+{gained})")
    if pots.wrong:
        deeds.append(f"{ball_list(game, pots.wrong)} off target (−{lost})")
    if pots.scratch:
        deeds.append("the cue ball (no penalty)")
    return f"{seat_names(moment.setup)[pots.striker].text} potted {listed(deeds) or 'nothing'}."
