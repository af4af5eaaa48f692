import errno
import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from msgspec.structs import replace

from tablebreak.errors import BadInputError
from tablebreak.games import GAMES
from tablebreak.games.contract import Setup
from tablebreak.games.seats import Seat, SeatKind
from tablebreak.games.snooker.rules import SnookerOptions
from tablebreak.scene.replays.replay_list import entry_of
from tablebreak.scene.timeline import Timeline
from tablebreak.scene.viewport import Viewport
from tablebreak.storage.replay_file import (
    FORMAT,
    MAX_BYTES,
    MAX_STEPS,
    encode_replay,
    read_replay,
    write_replay,
)
from tests.command_line import status_of
from tests.replays import recorded

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.json"))
SNOOKER = (Path(__file__).parent / "samples" / "format-1-snooker.json").read_bytes()

NAMED = (Path(__file__).parent / "samples" / "format-2-snooker.json").read_bytes()
STAGE = Viewport((640, 360))


def edited(where, value, data=SNOOKER):
    file, (*way, last) = json.loads(data), where
    reduce(getitem, way, file)[last] = value
    return json.dumps(file).encode()


def state(*where):
    return "steps", 1, "after", "state", *where


def watch(replay):
    timeline = Timeline(replay)
    entry_of(replay)
    for start in timeline.starts:
        for seconds in (start + 0.1, start + 1.0):
            assert timeline.scene(seconds, STAGE).drawables


def test_there_is_a_sample_of_every_game_and_format():
    assert {read_replay(path).setup.game for path in SAMPLES} == set(GAMES)
    assert {json.loads(path.read_text())["format"] for path in SAMPLES} == {*range(1, FORMAT + 1)}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_opens_and_can_be_watched(path):
    replay = read_replay(path)
    assert replay.shots
    watch(replay)


def test_an_editor_may_reformat_a_file(tmp_path):
    path = tmp_path / "any name.txt"
    text = json.dumps(json.loads(encode_replay(recorded())), indent=2, sort_keys=True)
    path.write_text(f"\n{text}\n\n", encoding="utf-8-sig", newline="\r\n")
    assert read_replay(path) == recorded()


_STEP = json.loads(SNOOKER)["steps"][0]
BAD = {
    "but UTF-16; save it as UTF-8": lambda: SNOOKER.decode().encode("utf-16"),
    "is empty": lambda: b" \r\n",
    "is cut off": lambda: SNOOKER[: SNOOKER.rindex(b",\n")],
    "is cut off before": lambda: SNOOKER[: SNOOKER.index(b"0.") + 2],
    "is not a Table Break replay": lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "not a Table Break": lambda: b'{"kind": "level", "name": "tablebreak-replay"}',
    "line 1: JSON is malformed": lambda: b"```json\n" + SNOOKER + b"```",
    "newer version": lambda: edited(["format"], FORMAT + 1, edited(["setup"], 7)),
    "limit of 16 MiB": lambda: SNOOKER.ljust(MAX_BYTES + 1),
    "limit of 5,000": lambda: edited(["steps"], [{}] * (MAX_STEPS + 1)),
    "nested too deeply": lambda: SNOOKER.replace(b'"steps":', b'"steps":' + b"[" * 10**5),
    "NaN is not": lambda: edited(state("balls", 0, 0), float("nan")),
    "Infinity is not": lambda: edited(state("balls", 0, 0), -float("inf")),
    "out of range": lambda: SNOOKER.replace(b'"speed":', b'"speed":1e999,"top":'),
    "steps[1].after: ball 0 is off": lambda: edited(state("balls", 0), [1e300, 0.5]),
    "opening: balls 1 and 21 overlap": lambda: edited(
        ["opening", "state", "balls", 21], json.loads(SNOOKER)["opening"]["state"]["balls"][1]
    ),
    "a ball that it needs is missing": lambda: edited(["opening", "state", "balls", 0], None),
    "balls has 1 entries, not 22": lambda: edited(state("balls"), [[1, 1]]),
    "player must be from 0 to 1": lambda: edited(state("player"), 2),
    "scores[0]: expected int <= 999999": lambda: edited(state("scores", 0), 10**400),
    "potted must be from 0 to 21": lambda: edited(state("last", "potted"), [22]),
    "state.reds: invalid enum value": lambda: edited(state("reds"), 10**9),
    "its choice does not fit": lambda: edited(state("choice", "occasion"), "frame-over"),
    "unit quaternions": lambda: edited(["opening", "pose", 3], [0, 0, 0, 0]),
    "one entry for each ball": lambda: edited(["opening", "pose"], []),
    "steps[0].command: 'put-back' is not on offer": lambda: edited(
        ["steps", 0, "command"], {"type": "choose", "option": "put-back"}
    ),
    "speed must be above 0": lambda: edited(
        ["steps", 0, "command"], {"type": "strike", "aim": [1, 0], "speed": 900}
    ),
    "steps[0].seconds: must be": lambda: edited(["steps", 0, "seconds"], 1e12),
    "limit of 24 hours": lambda: edited(["steps"], [_STEP | {"seconds": 3600}] * 25),
    "'../\\nchess' is not one of": lambda: edited(["setup", "game"], "../\nchess"),
    "setup: expected at least 1 player": lambda: edited(["setup", "players"], []),
    "'genius' is not human": lambda: edited(["setup", "players", 0], "genius"),
    "setup.edition: this version has": lambda: edited(["setup", "edition"], 2, NAMED),
    "setup.seats[1]: an AI seat needs": lambda: edited(
        ["setup", "seats", 1], {"kind": "ai"}, NAMED
    ),
    "setup.seats[0]: a name must be": lambda: edited(["setup", "seats", 0, "name"], "a\nb", NAMED),
    "setup.options.level: is not a known": lambda: edited(["setup", "options", "level"], {}, NAMED),
    "best_of: 2 is not an odd": lambda: edited(["setup", "options", "best_of"], 2, NAMED),
    "in_hand must be one of d": lambda: edited(state("in_hand"), "kitchen"),
    "the seed": lambda: edited(["setup", "seed"], -1),
    "started: must be": lambda: edited(["started"], "0001-01-01T00:00:00Z"),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_in_one_line_that_names_it_and_the_cause(tmp_path, cause):
    path = tmp_path / "bad.json"
    path.write_bytes(BAD[cause]())
    with pytest.raises(BadInputError) as refusal:
        read_replay(path)
    name, _, message = str(refusal.value).partition(": ")
    assert name == str(path)
    assert cause in message
    assert message.isprintable()


def check(capsys, *paths):
    return status_of("check", *paths), *capsys.readouterr()


def test_check_names_the_first_shot_that_differs(tmp_path, capsys):
    good, changed, missing = (tmp_path / name for name in ("good", "changed", "missing"))
    steps = list(recorded().steps)
    for index in (2, 4):
        steps[index] = replace(steps[index], command=replace(steps[index].command, speed=50.0))
    write_replay(good, recorded())
    write_replay(changed, replace(recorded(), steps=tuple(steps)))

    assert check(capsys, good) == (0, f"{good}: plays as recorded, to shot 6\n", "")
    status, out, _ = check(capsys, changed, good)
    assert status == 1
    assert out.startswith(f"{changed}: shot 3 differs: balls[0][0] was recorded as ")
    status, out, errors = check(capsys, missing, tmp_path, good)
    assert (status, out.count("\n"), errors.count("\n")) == (2, 1, 2)


def test_format_2_holds_seats_options_and_the_edition(tmp_path):
    (path := tmp_path / "named.json").write_bytes(NAMED)
    seats = Seat(SeatKind.LOCAL, name="Youssef"), Seat.of("club")
    options = SnookerOptions(best_of=3, reds=6, miss_rule=False)
    assert read_replay(path).setup == Setup("snooker", seats, 3, options, edition=1)


def test_format_1_gives_a_game_only_its_own_options(tmp_path):
    setup = {"game": "snooker", "players": ["human", "pro"], "keep_table": True, "best_of": 5}
    (path := tmp_path / "old.json").write_bytes(edited(["setup"], setup))
    assert read_replay(path).setup == Setup("snooker", ("human", "pro"), 0, SnookerOptions(5))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_is_the_same_once_it_is_saved_again(tmp_path, path):
    write_replay(copy := tmp_path / "copy.json", read_replay(path))
    assert read_replay(copy) == read_replay(path)


def test_a_score_below_zero_can_be_saved(tmp_path):
    (path := tmp_path / "owing.json").write_bytes(edited(state("scores", 0), -1))
    assert read_replay(path).steps[1].after.state.scores[0] == -1


@pytest.mark.parametrize("failure", ["no folder", "full"])
def test_a_failed_write_names_the_players_own_file(tmp_path, monkeypatch, failure):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    path = tmp_path / ("game.json" if failure == "full" else "missing/game.json")
    with pytest.raises(OSError, match=r"game\.json") as error:
        write_replay(path, recorded())
    assert (error.value.filename, list(tmp_path.glob(".*"))) == (str(path), [])
