import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.command_line import status_of


def tablebreak(*arguments, **environment):
    env = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "ARCADE_HEADLESS")
    } | environment
    command = [sys.executable, "-m", "tablebreak", *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_a_screenshot_needs_no_display_and_prints_nothing(tmp_path):
    result = tablebreak(
        "screenshot", "Table-Break", "-o", tmp_path / "a b.PNG", "--size", "400X300"
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    with Image.open(tmp_path / "a b.PNG") as image:
        assert (image.size, image.mode) == ((400, 300), "RGB")


def test_with_no_display_one_line_says_what_to_do():
    result = tablebreak("play", "table-break")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "no display" in result.stderr


def test_with_an_old_opengl_one_line_says_what_to_do(tmp_path):
    result = tablebreak(
        "screenshot", "billiards", "-o", tmp_path / "a.png", MESA_GL_VERSION_OVERRIDE="2.1"
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "OpenGL 3.3 is not available" in result.stderr
    assert not list(tmp_path.glob("*.png"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play chess", "'chess' is not one of table-break, billiards"),
        ("play billiards --opponent god", "--opponent: 'god' is not one of rookie"),
        ("play billiards --seed -1", "--seed"),
        ("play 9-ball --early-ten", "--early-ten: 9-ball has no such option"),
        ("play 9-ball --names a,b,c", "--names: there are more names than players"),
        ("play 9-ball --names abcdefghijklmnopq", "--names: a name must be one line of at most 16"),
        ("match snooker --players club,pro --reds 7", "--reds: '7' is not one of 15, 6"),
        ("play snooker --best-of 4", "--best-of: 4 is not an odd number"),
        ("play snooker --reds 10", "--reds: '10' is not one of 15, 6"),
        ("play 9-ball --no-miss-rule", "--miss-rule: 9-ball has no such option"),
        ("practice billiards", "'billiards' is not one of snooker, 8-ball, 9-ball, 10-ball, stop"),
        ("practice lost.toml", "lost.toml: cannot be read"),
        ("--size big", "'big' is not a size"),
        ("screenshot billiards -o a.png --size 9000x9000", "7680x4320"),
        ("screenshot billiards -o a.bmp", "must end in .png"),
        ("screenshot billiards -o nowhere/a.png", "folder that does not exist"),
        ("screenshot billiards -o kept.png", "add --force"),
        ("juggle", "No such command"),
    ],
)
def test_bad_input_exits_2_with_one_line(words, cause, tmp_path, monkeypatch, capsys):
    (tmp_path / "kept.png").write_text("mine")
    monkeypatch.chdir(tmp_path)
    assert status_of(*words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "kept.png").read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "seen"),
    [
        ("play Snooker --reds 6 --best-of 5", ("FRAME 1, BEST OF 5", "Left | 75")),
        ("practice 8-BALL", ("8-BALL | PRACTICE",)),
        ("practice Long-Stop", ("DRILL 2 OF 12",)),
    ],
)
def test_a_match_or_practice_starts_as_asked(words, seen, player):
    shell = player.shell
    assert status_of(*words.split(), run=lambda first, _: shell.show(first(shell))) == 0
    assert all(each in player.words for each in seen)


def test_an_unexpected_error_is_logged_and_the_log_is_named(home, capsys):
    assert status_of(run=lambda *_: 1 / 0) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith(str(home / "errors.log"))
    assert "Traceback" in (home / "errors.log").read_text()


def test_bench_prints_json_alone():
    report = json.loads(tablebreak("bench", "--only", "idle", "--json").stdout)
    assert [(each["subject"], each["at_most"]) for each in report["readings"]] == [
        ("a still table", 5)
    ]
