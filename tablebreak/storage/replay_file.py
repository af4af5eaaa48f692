"""Reading and writing replays. docs/formats.md describes the file."""

import codecs
import math
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tablebreak.errors import BadInputError, shown
from tablebreak.games import GAMES
from tablebreak.games.contract import (
    Command,
    Game,
    IllegalCommandError,
    ImpossibleStateError,
    Setup,
    State,
)
from tablebreak.games.seats import Seat
from tablebreak.physics.tables import EDITION
from tablebreak.storage.decoding import as_text, check_format, converted, parse_json
from tablebreak.storage.files import read_limited, replacing
from tablebreak.storage.replay import AnyReplay, Checkpoint, Replay, Step

KIND, FORMAT = "tablebreak-replay", 2
MAX_BYTES = 16 * 2**20
MAX_STEPS = 5_000
MAX_STEP_SECONDS = 3_600
MAX_SECONDS = 24 * 3_600
_MAX_POTS = 1_000
_YEARS = range(1971, 3000)  # which every system can put into its local time


class _Kind(Struct):
    kind: str = ""
    format: int = 0


class _SetupOnly(Struct):
    setup: dict[str, Any]  # its keys depend on the format and on the game


class _File(Struct, Generic[State, Command], forbid_unknown_fields=True):
    kind: str
    format: int
    started: Annotated[datetime, Meta(tz=True)]
    setup: msgspec.Raw
    opening: Checkpoint[State]
    steps: tuple[Step[State, Command], ...]
    assisted: bool = False


class _RawSteps(Struct):
    steps: list[msgspec.Raw]


def write_replay(path: Path, replay: AnyReplay) -> None:
    with replacing(path) as draft:
        draft.write_bytes(encode_replay(replay))


def encode_replay(replay: AnyReplay, steps: Iterable[bytes] | None = None) -> bytes:
    """JSON with one step on each line. `steps` spares encoding those that are known already."""
    head = {"kind": KIND, "format": FORMAT, **msgspec.structs.asdict(replay)}
    del head["steps"]
    lines = map(msgspec.json.encode, replay.steps) if steps is None else steps
    return b'%b,"steps":[\n%b\n]}\n' % (msgspec.json.encode(head)[:-1], b",\n".join(lines))


def read_replay(path: Path) -> AnyReplay:
    """A replay that is safe to show and to play on from. Raises BadInputError."""
    try:
        replay = _decoded(read_limited(path, MAX_BYTES))
        _check_steps(replay)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    return replay


def is_unfinished(path: Path, game: Game[Any, Any]) -> bool:
    """A quick look at a file's last step, which is all that is decoded. Nothing is validated."""
    try:
        steps = parse_json(as_text(read_limited(path, MAX_BYTES)), _RawSteps).steps
        step: Any = Step
        if not steps:  # every shot was undone
            return True
        last = msgspec.json.decode(steps[-1], type=step[game.state_type, game.command_type])
        return not game.status(last.after.state).over
    except ValueError:
        return False


def _decoded(data: bytes) -> AnyReplay:
    # Without its zero bytes UTF-16 passes here, to be refused by name in the next step.
    if data.removeprefix(codecs.BOM_UTF8).strip() and KIND.encode() not in data.replace(b"\0", b""):
        raise BadInputError("is not a Table Break replay")
    text = as_text(data)
    label = parse_json(text, _Kind)
    if label.kind != KIND or label.format < 1:
        raise BadInputError("is not a Table Break replay")
    check_format(label.format, FORMAT)
    setup = _setup_from(parse_json(text, _SetupOnly).setup, label.format)
    if len(parse_json(text, _RawSteps).steps) > MAX_STEPS:
        raise BadInputError(f"steps: there are over the limit of {MAX_STEPS:,}")
    file = parse_json(text, _file_type(GAMES[setup.game]))
    if file.started.year not in _YEARS:
        raise BadInputError(f"started: must be from {_YEARS[0]} to {_YEARS[-1]}")
    return Replay(setup, file.opening, file.steps, file.started, file.assisted)


def _file_type(game: Game[Any, Any]) -> Any:
    generic: Any = _File
    return generic[game.state_type, game.command_type]


def _setup_from(fields: dict[str, Any], file_format: int) -> Setup:
    name = converted(fields.get("game"), str, "setup.game")
    if name not in GAMES:
        raise BadInputError(f"setup.game: '{shown(name)}' is not one of {', '.join(GAMES)}")
    game = GAMES[name]
    if file_format == 1:
        fields = _upgraded(fields, game)
    setup = converted({"edition": 1, **fields}, Setup, "setup")
    if not 1 <= len(setup.seats) <= game.max_players:
        raise BadInputError(f"setup: expected at least 1 player and at most {game.max_players}")
    if not (0 <= setup.seed < 2**64 and 0 <= (setup.best or 0) < 2**31):
        raise BadInputError("setup: the seed or the best result is out of range")
    if not 1 <= setup.edition <= EDITION:
        raise BadInputError(f"setup.edition: this version has physics editions up to {EDITION}")
    if setup.options is None:
        return setup
    return replace(setup, options=converted(setup.options, game.options_type, "setup.options"))


def _upgraded(fields: dict[str, Any], game: Game[Any, Any]) -> dict[str, Any]:
    """Format 1 gave each player as a word, and all games' options side by side in the set-up."""
    players = converted(fields.get("players", ["human"]), list[str], "setup.players")
    try:
        seats = [msgspec.to_builtins(Seat.of(player)) for player in players]
    except ValueError as error:
        raise BadInputError(f"setup.players: {error}") from None
    options = {key: fields[key] for key in game.options_type.__struct_fields__ if key in fields}
    kept: dict[str, Any] = {key: fields[key] for key in ("game", "seed", "best") if key in fields}
    return {**kept, "seats": seats, "options": options or None}


def _check_steps(replay: AnyReplay) -> None:
    game, steps = replay.game, replay.steps
    checkpoints = [replay.opening, *(step.after for step in steps)]
    try:
        game.validate(replay.setup, replay.states)
        _check_poses(checkpoints)
    except ImpossibleStateError as error:
        where = f"steps[{error.index - 1}].after" if error.index else "opening"
        raise BadInputError(f"{where}: {error}") from None
    for index, (before, step) in enumerate(zip(checkpoints, steps, strict=False)):
        try:
            game.check(before.state, step.command)
        except IllegalCommandError as error:
            raise BadInputError(f"steps[{index}].command: {error}") from None
        if not 0 <= step.seconds <= MAX_STEP_SECONDS:
            raise BadInputError(f"steps[{index}].seconds: must be from 0 to {MAX_STEP_SECONDS:,}")
        if len(step.pots) > _MAX_POTS or not all(0 <= at <= step.seconds for at in step.pots):
            raise BadInputError(f"steps[{index}].pots: must be a few times within the step")
    if sum(step.seconds for step in steps) > MAX_SECONDS:
        raise BadInputError(f"steps: they last over the limit of {MAX_SECONDS // 3600} hours")


def _check_poses(checkpoints: list[Checkpoint[Any]]) -> None:
    for index, each in enumerate(checkpoints):
        if len(each.pose) != len(getattr(each.state, "balls", ())):
            raise ImpossibleStateError(index, "pose must have one entry for each ball")
        sizes = [math.hypot(*turn) for turn in each.pose]
        if sizes and not 0.9 < min(sizes) <= max(sizes) < 1.1:
            raise ImpossibleStateError(index, "pose must hold unit quaternions")
