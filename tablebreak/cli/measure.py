"""The command that times this machine."""

from typing import Annotated

import typer

from tablebreak.cli.options import AsJson, one_of, parse_size


def bench(
    only: Annotated[
        list[str] | None, typer.Option(metavar="PART", help="Run just this part. May be repeated.")
    ] = None,
    size: Annotated[
        list[str] | None,
        typer.Option(metavar="WxH", help="Time frames at this size. May be repeated."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Time this machine: in a real window if there is a display, and otherwise off screen."""
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from tablebreak.bench.parts import PARTS, jobs, machine
    from tablebreak.bench.readings import as_table

    parts = [one_of(name, PARTS, "--only") for name in only or PARTS]
    sizes = [parse_size(each) for each in size or ("1280x720", "1920x1080")]
    errors, system = Console(stderr=True), machine()
    to_do = track(jobs(parts, sizes), "Timing", console=errors, transient=True, auto_refresh=False)
    readings = [reading for job in to_do for reading in job()]
    if as_json:
        print(msgspec.json.encode({"machine": system, "readings": readings}).decode())
    else:
        Console().print(as_table(readings, system))
