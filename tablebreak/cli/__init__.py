"""The command line. Each command imports what it needs, so that none pays for the others."""

import sys

import typer

from tablebreak.cli import capture, matches, measure, playing, refereeing
from tablebreak.errors import BadInputError, MachineError, complain

app = typer.Typer(
    help="Table Break: cue games and Vector Fall. With no command, opens the menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(playing.menu)
app.command()(playing.play)
app.command()(playing.practice)
app.command()(playing.replay)
app.command()(capture.screenshot)
app.command()(capture.export)
app.command()(refereeing.shot)
app.command()(refereeing.check)
app.command()(matches.match)
app.command()(measure.bench)


def main() -> None:
    """Exits 2 for bad input and 1 for any other failure, with one line on stderr."""
    try:
        sys.exit(app(prog_name="tablebreak", standalone_mode=False))
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)
    except BadInputError as error:
        _fail(str(error), 2)
    except MachineError as error:
        _fail(str(error), 1)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)
    except Exception as error:
        from tablebreak.history.error_log import report

        _fail(report(error), 1)


def _fail(message: str, status: int) -> None:
    complain(message)
    sys.exit(status)
