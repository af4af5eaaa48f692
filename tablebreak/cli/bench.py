"""The command that times this machine."""

import click

from tablebreak.cli.options import json_option, one_of, parse_size


@click.command()
@click.option("--only", multiple=True, metavar="PART", help="Run just this part. May be repeated.")
@click.option(
    "--size", multiple=True, metavar="WxH", help="Time frames at this size. May be repeated."
)
@json_option
def bench(only: tuple[str, ...], size: tuple[str, ...], as_json: bool) -> None:
    """Time this machine. Frames are timed in a window if there is a display."""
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
