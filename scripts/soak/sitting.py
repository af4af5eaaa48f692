"""What every soak of the screens shares: a fresh home, fixed luck, and a count of what is held."""

import gc
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import psutil

from tablebreak.capture.offscreen import offscreen
from tests.player import Player

_GL_KINDS = ("texture", "framebuffer", "buffer", "program", "vertex_array")


@contextmanager
def seated(rng, size=(640, 360), files=None):
    """A player at the menu. New games take their seeds from `rng`. `files` start in the home."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, TABLEBREAK_HOME=home),
        patch("secrets.randbelow", rng.randrange),
    ):
        for name, contents in (files or {}).items():
            (path := Path(home, name)).parent.mkdir(exist_ok=True)
            path.write_bytes(contents)
        player = Player(size)
        try:
            yield player
        finally:
            player.shell.close()
        log = Path(home) / "errors.log"  # where the other threads report
        assert not log.exists(), log.read_text(encoding="utf-8")


class Held(NamedTuple):
    megabytes: int  # resident, with the worker processes
    python_objects: int
    gl_objects: int

    @classmethod
    def now(cls):
        gc.collect()
        ctx, process = offscreen().ctx, psutil.Process()
        ctx.gc()
        resident = sum(each.memory_info().rss for each in (process, *process.children(True)))
        counts = (getattr(ctx.stats, kind) for kind in _GL_KINDS)
        return cls(
            resident // 10**6, len(gc.get_objects()), sum(made - freed for made, freed in counts)
        )
