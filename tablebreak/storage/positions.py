"""A regulation game part-way through, with perhaps a shot to play. See docs/positions.md."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from tablebreak.errors import BadInputError, shown
from tablebreak.games import GAMES
from tablebreak.games.contract import HUMAN, IllegalCommandError, Setup
from tablebreak.games.cue.commands import NO_CALL, Call, Strike
from tablebreak.games.cue.infer_call import infer_pot
from tablebreak.games.cue.regulation import REGIONS, MatchState, RegulationGame
from tablebreak.games.cue.rulings import Hand
from tablebreak.games.cue.state import CUE_BALL, BallPositions, position_of, with_ball
from tablebreak.games.cue.validation import ONE_FOR_EACH_SEAT
from tablebreak.games.pool.eight_ball import EightBallState
from tablebreak.games.pool.nine_ball import NineBallState
from tablebreak.games.pool.rules import PoolState
from tablebreak.games.snooker.balls import NAMES, REDS, Target, red_or_lowest_color
from tablebreak.games.snooker.state import SnookerState
from tablebreak.physics.vectors import Point, heading
from tablebreak.storage.decoding import converted
from tablebreak.storage.files import first_free, newest_first, read_limited, replacing
from tablebreak.storage.folders import data_folder
from tablebreak.storage.position_file import (
    MAX_BYTES,
    POCKET_NAMES,
    PositionKeys,
    ShotKeys,
    keys_as_text,
    parse_keys,
)

T = TypeVar("T")

_GAMES = {name: game for name, game in GAMES.items() if isinstance(game, RegulationGame)}
_HANDS: Mapping[str, tuple[Hand, ...]] = {  # the first is what `true` means
    "snooker": ("d",),
    "8-ball": ("table", "kitchen"),
    "9-ball": ("table", "kitchen"),
}
_OWN_KEYS = ("free_ball", "breaking", "may_push", "fouls")  # a game has those that its state has


class Position(NamedTuple):
    game: RegulationGame[Any]
    state: MatchState
    strike: Strike | None = None


def read_position(path: Path) -> Position:
    """Raises BadInputError, which names the file, the key and the cause."""
    try:
        keys = parse_keys(read_limited(path, MAX_BYTES))
        game, state, strike = position = position_from(keys)
        if strike:
            game.check(state, strike)
    except IllegalCommandError as error:
        raise BadInputError(f"{path}: shot: {error}") from None
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    return position


def position_from(keys: PositionKeys) -> Position:
    game = _one_of("game", keys.game, _GAMES)
    state = game.start(Setup(game.name, (HUMAN, HUMAN)))
    seat, balls = keys.player - 1, _layout(game, state, keys.balls)
    state = replace(state, balls=balls, player=seat, breaker=seat, scores=keys.scores)
    for name in _OWN_KEYS:
        value = getattr(keys, name)
        if hasattr(state, name):
            state = replace(state, **{name: value})
        elif value not in (False, (0, 0)):
            raise BadInputError(f"{name}: is not a key of {game.name}")
    state = _with_ball_on(game, replace(state, in_hand=_hand(game, balls, keys.in_hand)), keys.on)
    return Position(game, state, _strike(game, state, keys.shot) if keys.shot else None)


def alone(position: Position) -> Position:
    """The same table with only the striker's seat, as practice has it."""
    state, seat = position.state, position.state.player
    own: dict[str, Any] = {
        name: (getattr(state, name)[seat],) for name in ONE_FOR_EACH_SEAT if hasattr(state, name)
    }
    state = replace(state, player=0, breaker=0, **own)
    if isinstance(state, EightBallState) and state.solids is not None:
        state = replace(state, solids=int(state.solids != seat))
    return position._replace(state=state)


def practice_position(
    game: RegulationGame[Any], state: MatchState, balls: BallPositions
) -> Position:
    """A lone player's fresh visit to balls that were placed by hand."""
    keys = PositionKeys(game=game.name, balls=named_balls(replace(state, balls=balls)))
    return alone(position_from(parse_keys(keys_as_text(keys).encode())))


def write_position(path: Path, position: Position) -> None:
    """Raises BadInputError, and writes nothing, if the file could not be read back."""
    text = keys_as_text(_keys(position))
    position_from(parse_keys(text.encode()))
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def _keys(position: Position) -> PositionKeys:
    """Nothing is kept of a choice that is due, or of the match."""
    game, state, strike = position
    keys = PositionKeys(
        game=game.name,
        player=state.player + 1,
        scores=(state.scores[0], sum(state.scores[1:])),
        on=ball_on(game, state),
        in_hand=state.in_hand or False,
        balls=named_balls(state),
        shot=_shot_keys(state, strike) if strike else None,
    )
    own = {name: getattr(state, name) for name in _OWN_KEYS if hasattr(state, name)}
    if "fouls" in own:
        own["fouls"] = (*own["fouls"], 0)[:2]  # a lone player has no opponent's count
    return replace(keys, **own)


def ball_names(state: MatchState) -> tuple[str, ...]:
    if isinstance(state, PoolState):
        return ("cue", *map(str, range(1, len(state.balls))))
    return NAMES


def named_balls(state: MatchState) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for name, point in zip(ball_names(state), state.balls, strict=True):
        if point:
            named[name] = [*named.get(name, ()), point] if name == "red" else point
    return named


def ball_on(game: RegulationGame[Any], state: MatchState) -> str | None:
    if isinstance(state, SnookerState):
        return state.target
    if isinstance(state, EightBallState):
        return state.group(state.player)
    return next(map(str, game.targets(state)), None)


def _one_of(key: str, value: object, allowed: Mapping[str, T]) -> T:
    name = str(value).replace("colour", "color")
    if name not in allowed:
        raise BadInputError(f"{key}: expected {_either(allowed)}, got '{shown(value)}'")
    return allowed[name]


def _either(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def _layout(
    game: RegulationGame[Any], state: MatchState, listed: Mapping[str, Any]
) -> BallPositions:
    names = ball_names(state)
    balls: BallPositions = (None,) * len(names)
    for name, value in listed.items():
        key = f"balls.{shown(name)}"
        first = _one_of(key, name, {name: names.index(name) for name in names})
        points = {key: value}
        if name == "red" and isinstance(value, list) and all(isinstance(v, list) for v in value):
            if len(value) > len(REDS):
                raise BadInputError(f"{key}: expected at most {len(REDS)}, got {len(value)}")
            points = {f"{key}[{index}]": each for index, each in enumerate(value)}
        for ball, (key, each) in enumerate(points.items(), first):
            point = converted(each, tuple[float, float], key)
            _check_room(game, names, balls, ball, point, key)
            balls = with_ball(balls, ball, point)
    if balls[CUE_BALL] is None:
        raise BadInputError("balls.cue: is missing")
    if not any(balls[1:]):
        raise BadInputError("balls: there is no ball to play")
    return balls


def _check_room(
    game: RegulationGame[Any],
    names: tuple[str, ...],
    balls: BallPositions,
    ball: int,
    point: Point,
    key: str,
) -> None:
    length, width = game.table.high
    if not (all(abs(each) < 2.0 * length for each in point) and game.on_the_bed(ball, point)):
        raise BadInputError(
            f"{key}: {list(point)} is in a cushion or off the bed, which is {length} by {width} m"
        )
    for other in game.overlapped(balls, ball, point):
        raise BadInputError(f"{key}: overlaps {names[other]} at {list(position_of(balls, other))}")


def _hand(game: RegulationGame[Any], balls: BallPositions, value: bool | str) -> Hand | None:
    if value is False:
        return None
    hands = _HANDS[game.name]
    hand = hands[0] if value is True else _one_of("in_hand", value, {h: h for h in hands})
    if not REGIONS[hand].holds(position_of(balls, CUE_BALL)):
        raise BadInputError(f"balls.cue: is in hand, but outside the {hand.replace('d', 'D')}")
    return hand


def _with_ball_on(game: RegulationGame[Any], state: Any, on: str | int | None) -> Any:
    if isinstance(state, SnookerState):
        due = red_or_lowest_color(state.balls)
        targets: dict[str, Target] = {due: due}
        if not state.free_ball:
            targets["color"] = "color"
        state = replace(state, target=_one_of("on", due if on is None else on, targets))
    elif isinstance(state, EightBallState):
        seats = {"open": None, "solids": state.player, "stripes": 1 - state.player}
        state = replace(state, solids=_one_of("on", "open" if on is None else on, seats))
    elif isinstance(state, NineBallState) and on is not None:
        _one_of("on", on, {str(ball): ball for ball in game.targets(state)})
    if not game.targets(state):
        raise BadInputError("on: no such ball is on the table")
    return state


def _strike(game: RegulationGame[Any], state: MatchState, shot: ShotKeys) -> Strike:
    if shot.speed > game.speed(1.0):
        raise BadInputError(f"shot.speed: expected at most {game.speed(1.0):g}, got {shot.speed:g}")
    x, y = heading(shot.angle).tolist()
    call = _call(game, state, shot, (x, y))
    return Strike((x, y), shot.speed, shot.top, shot.side, shot.elevation, call)


def _call(game: RegulationGame[Any], state: MatchState, shot: ShotKeys, aim: Point) -> Call | None:
    call = None
    if shot.call is not None:
        calls = {_call_name(state, call): call for call in (*game.calls(state), NO_CALL)}
        # Naming the ball that is on anyway does no harm.
        needless = {ball_names(state)[ball]: NO_CALL for ball in game.targets(state)}
        call = _one_of("shot.call", shot.call, needless | calls)
    if call and call.ball is not None and call.pocket is not None:
        if shot.pocket is None:
            return infer_pot(game.table, state.balls, aim, (call.ball,))
        pockets: dict[str, int] = {name: index for index, name in enumerate(POCKET_NAMES)}
        return Call(call.ball, _one_of("shot.pocket", shot.pocket, pockets))
    if shot.pocket is not None:
        raise BadInputError("shot.pocket: goes only with a ball that is called in 8-ball")
    return call


def _call_name(state: MatchState, call: Call) -> str:
    return (call.intent or "none") if call.ball is None else ball_names(state)[call.ball]


def _shot_keys(state: MatchState, strike: Strike) -> ShotKeys:
    call = strike.call
    return ShotKeys(
        round(math.degrees(math.atan2(strike.aim[1], strike.aim[0])), 10),
        strike.speed,
        strike.top,
        strike.side,
        strike.elevation,
        _call_name(state, call) if call else None,
        POCKET_NAMES[call.pocket] if call and call.pocket is not None else None,
    )


def saved_positions() -> list[Path]:
    return newest_first(_folder(), ".toml")


def save_position(position: Position) -> Path:
    """Under the first name that is free. Raises OSError."""
    _folder().mkdir(parents=True, exist_ok=True)
    path = first_free(_folder(), position.game.name, ".toml")
    write_position(path, position)
    return path


def _folder() -> Path:
    return data_folder() / "positions"
