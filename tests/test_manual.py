"""Whatever the manual shows in a fenced block must work."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from tablebreak.capture import video
from tablebreak.cli.bench import bench
from tablebreak.storage.documents import read_document
from tablebreak.storage.replay_file import write_replay
from tests.command_line import status_of
from tests.replays import recorded

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def blocks(language, pages=PAGES):
    return [
        (page, body)
        for page in pages
        for kind, body in _FENCE.findall(page.read_text(encoding="utf-8"))
        if kind == language
    ]


def named(cases):
    assert cases
    return [pytest.param(page, text, id=f"{page.stem}: {text[:40]}") for page, text in cases]


LINES = [
    (page, shlex.join(words))
    for page, body in blocks("sh")
    for line in body.replace("\\\n", "").splitlines()
    if (words := shlex.split(line, comments=True))
]
COMMANDS = [(page, line) for page, line in LINES if line.split()[0] == "tablebreak"]


@pytest.fixture
def brief_films(monkeypatch):
    """Two frames of each."""
    save = video.save_video

    def save_briefly(timeline, span, *others):
        save(timeline, (span[0], span[0] + 0.03), *others)

    monkeypatch.setattr(video, "save_video", save_briefly)


@pytest.mark.parametrize(("page", "line"), named(COMMANDS))
def test_a_command_runs(page, line, tmp_path, monkeypatch, brief_films):
    """A TOML file that it reads is the page's own example, or else the position's."""
    monkeypatch.chdir(tmp_path)
    words = shlex.split(line)[1:]
    for path in map(Path, words):
        if path.suffix == ".json":
            write_replay(path, recorded())
        elif path.suffix == ".toml":
            (_, example), *_ = blocks("toml", [page, ROOT / "docs/positions.md"])
            path.write_text(example, encoding="utf-8")
    if words[:1] == ["bench"]:  # it takes minutes, so only its options are tried
        assert bench.make_context("bench", words[1:]).params
        return
    assert status_of(*words, *("--games", 1) * (words[:1] == ["match"])) == 0
    assert "-o" not in words or Path(words[words.index("-o") + 1]).stat().st_size


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_scripts_that_are_named_exist(page):
    text = page.read_text(encoding="utf-8")
    scripts = re.findall(r"\bscripts/[\w/]+(?:\.\w+)?", text)
    scripts += [f"scripts/{name}.py" for name in re.findall(r"-m scripts\.(\w+)", text)]
    assert [each for each in scripts if not (ROOT / each).exists()] == []


@pytest.mark.parametrize(("page", "code"), named(blocks("python")))
def test_python_gives_what_is_shown(page, code):
    """A block with no prompts is an excerpt, and need only compile."""
    session = doctest.DocTestParser().get_doctest(code, {}, page.name, str(page), 0)
    if session.examples:
        assert doctest.DocTestRunner().run(session).failed == 0
    else:
        assert compile(code, page.name, "exec")


@pytest.mark.parametrize(("page", "text"), named(blocks("toml")))
def test_a_file_opens(page, text, tmp_path):
    (path := tmp_path / "example.toml").write_text(text, encoding="utf-8")
    assert read_document(path)


def test_the_example_shot_comes_out_as_shown(tmp_path, capsys):
    page = [ROOT / "docs/positions.md"]
    (path := tmp_path / "frame.toml").write_text(blocks("toml", page)[0][1], encoding="utf-8")
    assert status_of("shot", path, "--json") == 0

    def rounded(text):
        return json.loads(text, parse_float=lambda number: round(float(number), 2))

    assert rounded(capsys.readouterr().out) == rounded(blocks("json", page)[0][1])
