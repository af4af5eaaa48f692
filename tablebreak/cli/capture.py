"""The commands that make pictures, with no display."""

from pathlib import Path
from typing import Annotated

import typer

from tablebreak.cli.options import Force, PictureSize, one_of, parse_size


def screenshot(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Such as table-break.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG file to write.")],
    size: PictureSize = "1280x720",
    force: Force = False,
) -> None:
    """Save one frame of a new game, HUD included."""
    from tablebreak.app.starting import new_setup
    from tablebreak.capture.camera import camera
    from tablebreak.history.files import replacing
    from tablebreak.history.settings import Settings
    from tablebreak.scene.presenters import PRESENTERS
    from tablebreak.scene.stage import Stage

    game, stage = one_of(game, PRESENTERS, "GAME"), Stage(parse_size(size))
    check_output(output, (".png",), force=force)
    presenter, setup = PRESENTERS[game], new_setup(game, Settings(), seed=0)
    image = camera().photograph(presenter.still(setup, presenter.opening(setup), stage))
    with replacing(output) as draft:
        image.save(draft, "PNG", compress_level=3)


def check_output(path: Path, endings: tuple[str, ...], *, force: bool) -> None:
    for faulty, fault in (
        (path.suffix.lower() not in endings, f"must end in {' or '.join(endings)}"),
        (not path.parent.is_dir(), "is in a folder that does not exist"),
        (path.is_dir(), "is a folder"),
        (path.exists() and not force, "exists; add --force to replace it"),
    ):
        if faulty:
            raise typer.BadParameter(f"{path} {fault}", param_hint="--output")
