import json

import pytest

from tests.command_line import status_of

IN_OFF = """
game = "9-ball"
[balls]
cue = [0.3, 0.3]
9 = [2.0, 1.0]
[shot]
angle = 225
speed = 1
"""


@pytest.fixture
def shot(tmp_path, monkeypatch, capsys):
    def run(text, *options):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "rack.toml").write_text(text)
        return status_of("shot", "rack.toml", *options), *capsys.readouterr()

    return run


def test_json_is_printed_alone(shot):
    status, out, errors = shot(IN_OFF, "--json")
    report = json.loads(out)
    assert (status, errors, report["foul"]["kind"]) == (0, "", "in-off")
    assert (report["potted"], report["player"], report["in_hand"]) == (["cue"], 2, True)


def test_the_plain_report_has_a_line_for_each_fact(shot):
    lines = shot(IN_OFF)[1].splitlines()
    assert lines[:3] == ["potted    cue", "foul      kind: in-off", "scores    0, 0"]
    assert lines[-1] == "9         (2.0000, 1.0000)"


def test_a_mistyped_file_exits_2_with_one_line(shot):
    message = "tablebreak: rack.toml: shot.speed: expected float, got str\n"
    assert shot(IN_OFF.replace("= 1\n", '= "fast"\n')) == (2, "", message)
