"""Installed outside the checkout, the game has all of its modules, shaders and resources."""

import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a fresh repository, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("tablebreak", "shaders", "resources"):
        shutil.copytree(TOP / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(TOP / name, folder)
    git = (
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for words in (("init",), ("add", "."), ("commit", "-m", "Test")):
        run(*git, *words, cwd=folder)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_draws_the_game(repository, tmp_path, route):
    pip = (sys.executable, "-m", "pip", "--quiet")
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        run(*pip, "wheel", "--no-deps", "--no-build-isolation", repository, cwd=tmp_path)
        (source,) = tmp_path.glob("*.whl")

    # Dependencies are borrowed by a plain path entry, which leaves out the editable install.
    venv.create(tmp_path / "env")
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    run(
        *pip,
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-compile",
        "--target",
        packages,
        source,
        cwd=tmp_path,
    )
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    run(
        tmp_path / "env/bin/python",
        "-m",
        "tablebreak",
        "screenshot",
        "table-break",
        "-o",
        "a.png",
        cwd=tmp_path,
    )
    assert (tmp_path / "a.png").stat().st_size > 100_000

    shipped = run("git", "ls-files", "tablebreak", "shaders", "resources", cwd=repository).split(
        "\n"
    )
    installed = (
        packages / "tablebreak" / name.removeprefix("tablebreak/") for name in shipped if name
    )
    assert [path for path in installed if not path.exists()] == []
