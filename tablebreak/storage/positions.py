"""A regulation game part-way through, with perhaps a shot to play. See docs/positions.md."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import asdict, replace

from tablebreak.errors import BadInputError, shown
from tablebreak.games import REGULATION_GAMES
from tablebreak.games.contract import IllegalCommandError, Setup
from tablebreak.games.cue.commands import NO_CALL, Call, Strike
from tablebreak.games.cue.infer_call import infer_pot
from tablebreak.games.cue.regulation import FrameState, RegulationGame
from tablebreak.games.cue.rulings import Hand
from tablebreak.games.cue.state import (
    CUE_BALL,
    BallPositions,
    as_arrays,
    on_table,
    position_of,
    with_ball,
)
from tablebreak.games.seats import PERSON
from tablebreak.physics.room import off_the_bed, separated
from tablebreak.physics.vectors import Point, heading
from tablebreak.storage.decoding import converted
from tablebreak.storage.files import first_free, newest_first, read_limited, replacing
from tablebreak.storage.folders import data_folder
from tablebreak.storage.position_file import (
    GAME_KEYS,
    MAX_BYTES,
    PositionKeys,
    ShotKeys,
    keys_as_text,
    parse_keys,
)

T = TypeVar("T")

_ROUNDING = 0.00071  # metres that a place can move when it is typed to the millimetre


class Position(NamedTuple):
    game: RegulationGame[Any]
    state: FrameState
    strike: Strike | None = None

    @property
    def setup(self) -> Setup:
        """For people at this machine, with the options that the state holds."""
        options = msgspec.convert(self.state, self.game.options_type, from_attributes=True)
        return Setup(self.game.name, (PERSON,) * len(self.state.scores), options=options)

    def alone(self) -> "Position":
        return self._replace(state=self.game.alone(self.state))


def read_position(path: Path) -> Position:
    """Raises BadInputError, which names the file, the key and the cause."""
    try:
        game, state, strike = position = parse_position(read_limited(path, MAX_BYTES))
        if strike:
            game.check(state, strike)
    except IllegalCommandError as error:
        raise BadInputError(f"{path}: shot: {error}") from None
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    return position


def parse_position(data: bytes) -> Position:
    keys, own = parse_keys(data)
    game = _one_of("game", keys.game, REGULATION_GAMES)
    options, own_keys = _own_keys(game, own)
    state = game.start(Setup(game.name, (PERSON, PERSON), options=options))
    seat, balls = keys.player - 1, _layout(game, keys.balls)
    state = replace(state, balls=balls, player=seat, breaker=seat, scores=keys.scores)
    state = replace(state, in_hand=_hand(game, balls, keys.in_hand), **asdict(own_keys))
    choices = game.ball_on_choices(state)
    state = _one_of("on", next(iter(choices)) if keys.on is None else keys.on, choices)
    if not game.targets(state):
        raise BadInputError("on: no such ball is on the table")
    return Position(game, state, _strike(game, state, keys.shot) if keys.shot else None)


def _own_keys(game: RegulationGame[Any], given: Mapping[str, Any]) -> list[Struct]:
    """The game's options and its position keys. Another game's key may stand at its default."""
    kinds = game.options_type, game.position_keys
    for key, value in given.items():
        foreign = not any(key in kind.__struct_fields__ for kind in kinds)
        if foreign and converted({key: value}, GAME_KEYS[key]) != GAME_KEYS[key]():
            raise BadInputError(f"{key}: is not a key of {game.name}")
    return [
        converted({key: given[key] for key in kind.__struct_fields__ if key in given}, kind)
        for kind in kinds
    ]


def practice_position(position: Position, balls: BallPositions) -> Position:
    """A lone player's fresh visit, in the same game, to balls that were placed by hand."""
    keys = PositionKeys(game=position.game.name, balls=named_balls(position.game, balls))
    text = keys_as_text(keys, msgspec.to_builtins(position.setup.options))
    return parse_position(text.encode()).alone()


def write_position(path: Path, position: Position) -> None:
    """Raises BadInputError, and writes nothing, if the file could not be read back."""
    text = _as_text(position)
    parse_position(text.encode())
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


def _as_text(position: Position) -> str:
    """Nothing is kept of a choice that is due, or of the frames won."""
    game, state, strike = position
    if len(state.scores) == 1:  # a file always has two seats
        state = replace(state, **{name: (*getattr(state, name), 0) for name in game.per_seat})
    keys = PositionKeys(
        game=game.name,
        player=state.player + 1,
        scores=(state.scores[0], state.scores[1]),
        on=game.ball_on(state),
        in_hand=state.in_hand or False,
        balls=named_balls(game, state.balls),
        shot=_shot_keys(game, strike) if strike else None,
    )
    own = game.position_keys(*(getattr(state, key) for key in game.position_keys.__struct_fields__))
    return keys_as_text(
        keys, msgspec.to_builtins(position.setup.options) | msgspec.to_builtins(own)
    )


def named_balls(game: RegulationGame[Any], balls: BallPositions) -> dict[str, Any]:
    """Balls that share a name, as the reds do, make a list."""
    named: dict[str, Any] = {}
    for name, point in zip(game.ball_names, balls, strict=True):
        if point:
            shared = game.ball_names.count(name) > 1
            named[name] = [*named.get(name, ()), point] if shared else point
    return named


def _one_of(key: str, value: object, allowed: Mapping[str, T]) -> T:
    name = str(value).replace("colour", "color")
    if name not in allowed:
        raise BadInputError(f"{key}: expected {_either(allowed)}, got '{shown(value)}'")
    return allowed[name]


def _either(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def _layout(game: RegulationGame[Any], listed: Mapping[str, Any]) -> BallPositions:
    names = game.ball_names
    balls: BallPositions = (None,) * len(names)
    for name, value in listed.items():
        key = f"balls.{shown(name)}"
        first = _one_of(key, name, {name: names.index(name) for name in names})
        points, count = {key: value}, names.count(names[first])
        if count > 1 and isinstance(value, list) and all(isinstance(v, list) for v in value):
            if len(value) > count:
                raise BadInputError(f"{key}: expected at most {count}, got {len(value)}")
            points = {f"{key}[{index}]": each for index, each in enumerate(value)}
        for ball, (key, each) in enumerate(points.items(), first):
            point = converted(each, tuple[float, float], key)
            _check_room(game, balls, ball, point, key)
            balls = with_ball(balls, ball, point)
    if balls[CUE_BALL] is None:
        raise BadInputError("balls.cue: is missing")
    if not any(balls[1:]):
        raise BadInputError("balls: there is no ball to play")
    numbers = list(on_table(balls, range(len(balls))))
    try:
        places = separated(
            game.table, as_arrays(balls)[0][numbers], game.table.radii(len(balls))[numbers]
        )
    except ValueError as error:
        raise BadInputError(f"balls: {error}") from None
    for ball, (x, y) in zip(numbers, places.tolist(), strict=True):
        balls = with_ball(balls, ball, (x, y))
    return balls


def _check_room(
    game: RegulationGame[Any], balls: BallPositions, ball: int, point: Point, key: str
) -> None:
    """An overlap that rounding to the millimetre could explain is allowed."""
    table, radii = game.table, game.table.radii(len(balls))
    (length, width), size = table.high, f"a ball is {2000 * radii[ball]:g} mm across"
    near = all(abs(each) < 2.0 * length for each in point)
    if not near or off_the_bed(table, np.c_[[*point]], radii[ball] - _ROUNDING)[0]:
        bed = f"the bed, which is {length} by {width} m"
        raise BadInputError(f"{key}: {list(point)} is in a cushion or off {bed}; {size}")
    for other in on_table(balls, range(len(balls))):
        place = position_of(balls, other)
        if (overlap := radii[ball] + radii[other] - math.dist(point, place)) > 2.0 * _ROUNDING:
            where = f"{game.ball_names[other]} at {list(place)}"
            raise BadInputError(f"{key}: overlaps {where} by {1000 * overlap:.1f} mm; {size}")


def _hand(game: RegulationGame[Any], balls: BallPositions, value: bool | str) -> Hand | None:
    if value is False:
        return None
    regions = game.table.regions
    hand = next(iter(regions)) if value is True else value
    if hand not in regions:
        expected = _either(["true", "false", *(f'"{each}"' for each in regions)])
        raise BadInputError(f"in_hand: expected {expected}, got '{shown(value)}'")
    if not regions[hand].holds(position_of(balls, CUE_BALL)):
        raise BadInputError(
            f"balls.cue: is in hand, but outside the {'D' if hand == 'd' else hand}"
        )
    return cast(Hand, hand)


def _strike(game: RegulationGame[Any], state: FrameState, shot: ShotKeys) -> Strike:
    if shot.speed > game.speed(1.0):
        raise BadInputError(f"shot.speed: expected at most {game.speed(1.0):g}, got {shot.speed:g}")
    x, y = heading(shot.angle).tolist()
    call = _call(game, state, shot, (x, y))
    return Strike((x, y), shot.speed, shot.top, shot.side, shot.elevation, call)


def _call(game: RegulationGame[Any], state: FrameState, shot: ShotKeys, aim: Point) -> Call | None:
    call = None
    if shot.call is not None:
        calls = {_call_name(game, call): call for call in (*game.calls(state), NO_CALL)}
        # Naming the ball that is on anyway does no harm.
        needless = {game.ball_names[ball]: NO_CALL for ball in game.targets(state)}
        call = _one_of("shot.call", shot.call, needless | calls)
    if call and call.ball is not None and call.pocket is not None:
        if shot.pocket is None:
            return infer_pot(game.table, state.balls, aim, (call.ball,))
        pockets: dict[str, int] = {
            name: index for index, name in enumerate(game.table.pocket_names)
        }
        return Call(call.ball, _one_of("shot.pocket", shot.pocket, pockets))
    if shot.pocket is not None:
        raise BadInputError("shot.pocket: goes only with a ball that is called for a pocket")
    return call


def _call_name(game: RegulationGame[Any], call: Call) -> str:
    return (call.intent or "none") if call.ball is None else game.ball_names[call.ball]


def _shot_keys(game: RegulationGame[Any], strike: Strike) -> ShotKeys:
    call = strike.call
    return ShotKeys(
        round(math.degrees(math.atan2(strike.aim[1], strike.aim[0])), 10),
        strike.speed,
        strike.top,
        strike.side,
        strike.elevation,
        _call_name(game, call) if call else None,
        game.table.pocket_names[call.pocket] if call and call.pocket is not None else None,
    )


def saved_positions() -> list[Path]:
    return newest_first(positions_folder(), ".toml")


def save_position(position: Position) -> Path:
    """Save it under the first name that is free. Raises OSError."""
    positions_folder().mkdir(parents=True, exist_ok=True)
    path = first_free(positions_folder(), position.game.name, ".toml")
    write_position(path, position)
    return path


def positions_folder() -> Path:
    return data_folder() / "positions"
