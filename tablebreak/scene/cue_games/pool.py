"""The look and the scoreboards of the pool games."""

from msgspec.structs import replace

from tablebreak.games.cue.commands import PUSH_OUT, Call
from tablebreak.games.cue.regulation import MatchOptions
from tablebreak.games.cue.rulings import Ruling
from tablebreak.games.cue.state import on_table, position_of
from tablebreak.games.pool.eight_ball import GROUPS, SOLIDS, EightBall, EightBallState
from tablebreak.games.pool.nine_ball import NineBall
from tablebreak.games.pool.rotation import R, Rotation, RotationState
from tablebreak.games.pool.rules import P, Pool
from tablebreak.games.pool.ten_ball import TenBall, TenBallOptions, TenBallState
from tablebreak.scene.cue.hud.content import Pill, Scoreboard
from tablebreak.scene.cue.hud.players import seat_scores
from tablebreak.scene.cue.look import POOL_SET, TableLook
from tablebreak.scene.cue.moment import ClothMarks, HudMoment, Moment, Phase
from tablebreak.scene.cue.top.drawing import PosterShot
from tablebreak.scene.cue_games.commentary import Commentary
from tablebreak.scene.cue_games.regulation import RegulationPresenter
from tablebreak.scene.rules_card import Rules
from tablebreak.scene.wording import counted

_FOULS = (
    "It is a foul to pot the cue ball, to hit a wrong ball first, or to send no ball to a rail or "
    "a pocket after the hit. The opponent may then put the cue ball anywhere."
)
_ROTATION = (
    _FOULS,
    "Three fouls in a row lose the rack.",
    "Just after the break you may push out, and need hit nothing. The opponent picks who plays on.",
)


class PoolPresenter(RegulationPresenter[P]):
    look = TableLook(
        Pool.table,
        POOL_SET,
        cushion_depth=0.0508,
        rail_width=0.05,
        frame_width=0.029,
        cue_length=(520.0, 0.0),
        cue_girth=0.95,
    )
    tray = True

    def _board(self, moment: HudMoment[P], standings: list[str], widest: str) -> Scoreboard:
        """The score is in racks, so a single rack has none."""
        state, match = moment.state, moment.state.best_of > 1
        seats = zip(
            seat_scores(moment, state.ending is not None), state.frames, standings, strict=True
        )
        players = (replace(seat, score=str(won) * match, note=note) for seat, won, note in seats)
        return Scoreboard(tuple(players), f"({state.best_of})" * match, widest)

    def called(self, moment: HudMoment[P], call: Call) -> str:
        if call.pocket is None:
            return "playing a safety" if call.intent else ""
        kind = "corner" if self.game.table.pockets[call.pocket].is_corner else "side"
        return f"calling the {call.ball} in the {kind} pocket"


class EightBallCommentary(Commentary[EightBallState]):
    def gain(self, ruling: Ruling) -> str:
        group = "solids" if ruling.call.ball in SOLIDS else "stripes"
        return f" and took the {group}" if ruling.claims_group else ""


class EightBallPresenter(PoolPresenter[EightBallState]):
    title = "8-Ball"
    blurb = "Solids or stripes, with every shot called."
    game = EightBall()
    commentary_type = EightBallCommentary
    call_label = "Call ball"
    poster_shot = PosterShot(
        {0: (0.47, 0.2), 8: (0.17, 0.12), 11: (0.33, 0.06), 2: (0.28, 0.25), 14: (0.6, 0.11)},
        aimed_at=(0.2167, 0.153),
        focus=(0.3, 0.085),
        span=0.92,
    )

    def rules(self, options: MatchOptions) -> Rules:
        points = (
            "Pot all of your group, solids or stripes, and then the 8 to win.",
            "The first called pot after the break decides who has which group.",
            "Each shot calls a ball and a pocket, read from your aim. Make it, and you play on.",
            _FOULS,
            "After the break, you lose if the 8 drops early, with a foul, or in another pocket.",
        )
        return Rules(
            points,
            ((POOL_SET[3], "Solids 1–7"), (POOL_SET[8], "Last"), (POOL_SET[11], "Stripes 9–15")),
        )

    def board(self, moment: HudMoment[EightBallState]) -> Scoreboard:
        state = moment.state

        def standing(seat: int) -> str:
            group = state.group(seat)
            left = len(on_table(state.balls, GROUPS[group]))
            if group == "open":
                return "Open table"
            return f"{counted(left, group.removesuffix('s'))} left" if left else "On the 8"

        return self._board(moment, [*map(standing, range(len(state.scores)))], "0 stripes left")

    def situation(self, moment: HudMoment[EightBallState], call: Call) -> list[str]:
        due = self.game.due(moment.state)
        if due and "spot-nearest" in due.offers:
            return ["Every ball that is on lies behind the string, so one may be spotted"]
        return []


class RotationPresenter(PoolPresenter[R]):
    game: Rotation[R]

    def board(self, moment: HudMoment[R]) -> Scoreboard:
        fouls = [counted(each, "foul") if each else "No fouls" for each in moment.state.fouls]
        return self._board(moment, fouls, "No fouls")

    def pills(self, moment: HudMoment[R]) -> list[Pill]:
        state = moment.state
        if state.ending:
            return [Pill("Rack over")]
        (ball,), widest = self.game.targets(state), str(self.game.game_ball)
        return [Pill("On:", str(ball), (("On:", widest),), (POOL_SET[ball].color,), joined=True)]

    def cloth_marks(self, moment: Moment[R]) -> ClothMarks:
        """The ball on is lit, so that it is found at a glance."""
        marks, state = super().cloth_marks(moment), moment.hud.state
        unmoved = moment.hud.phase is Phase.WAITING and moment.table.balls[1:] == state.balls[1:]
        on = self.game.targets(state) if unmoved and not state.ending else ()
        return replace(marks, lit=tuple(position_of(state.balls, ball) for ball in on))

    def called(self, moment: HudMoment[R], call: Call) -> str:
        if call == PUSH_OUT:
            return "pushing out, so no ball need be hit"
        push = "a push out is allowed" if moment.state.may_push else ""
        return ", but ".join(filter(None, (super().called(moment, call), push)))

    def situation(self, moment: HudMoment[R], call: Call) -> list[str]:
        return ["Warning: a third foul in a row loses the rack"] if moment.state.warned else []


class NineBallPresenter(RotationPresenter[RotationState]):
    title = "9-Ball"
    blurb = "Hit the lowest ball first; the 9 wins."
    game = NineBall()
    call_label = "Push out"
    poster_shot = PosterShot(
        {0: (1.57, 0.7)}, aimed_at=(1.75, 0.648), focus=(1.75, 0.635), span=0.8
    )

    def rules(self, options: MatchOptions) -> Rules:
        points = (
            "Always hit the lowest ball first. If any ball then drops, you play on.",
            "Pot the 9 on any fair shot, even the break, to win.",
            *_ROTATION,
        )
        return Rules(points, ((POOL_SET[1], "First"), (POOL_SET[9], "Wins")))


class TenBallPresenter(RotationPresenter[TenBallState]):
    title = "10-Ball"
    blurb = "Lowest ball first, with every pot called."
    game = TenBall()
    call_label = "Call ball"
    poster_shot = PosterShot(
        {0: (2.05, 1.06), 10: (2.36, 1.15), 9: (2.17, 1.2), 7: (1.87, 1.17)},
        aimed_at=(2.3125, 1.1183),
        focus=(2.24, 1.185),
        span=0.92,
    )

    def rules(self, options: TenBallOptions) -> Rules:
        when = "after the break" if options.early_ten else "as the last ball"
        points = (
            "Always hit the lowest ball first. Each shot calls a ball and a pocket, read from your "
            "aim. Make it, and you play on.",
            f"Pot the 10 as called, {when}, to win. Otherwise it comes back.",
            *_ROTATION,
        )
        return Rules(points, ((POOL_SET[1], "First"), (POOL_SET[10], "Wins")))
