"""`rulewright serve`. It imports the server only when it runs, since `--help` lists it without the extra."""

from __future__ import annotations

import re
from importlib.util import find_spec
from pathlib import Path

import click

from rulewright import RulewrightError

_EXTRA = ("fastapi", "uvicorn", "nicegui", "platformdirs")


def _origins(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> frozenset[str]:
    origins = frozenset(origin.lower().removesuffix("/") for origin in given)
    for origin in origins:
        if not re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/*\s]+", origin):
            raise click.BadParameter(f"'{origin}' is not an origin. Write one like http://localhost:30000.")
    return origins


@click.command()
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8266, metavar="N", help="8266 if left out; 0 picks one."
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Listen here, such as 0.0.0.0 for your whole network. Off loopback, nothing can be saved.",
)
@click.option(
    "--allow-origin",
    "origins",
    multiple=True,
    metavar="URL",
    callback=_origins,
    help="Let pages from this origin call the API. Repeatable.",
)
@click.option(
    "--allow-host",
    "names",
    multiple=True,
    metavar="NAME",
    help="Answer to this host name too, as behind a proxy. Nothing can then be saved. Repeatable.",
)
@click.option("--read-only", is_flag=True, help="Let nothing be saved.")
@click.option(
    "--scratch",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Keep scratch games here, and not with your other programs' data.",
)
@click.option("--open", "opens", is_flag=True, help="Open the workbench in your browser.")
def serve(
    folder: Path | None,
    port: int,
    host: str,
    origins: frozenset[str],
    names: tuple[str, ...],
    read_only: bool,
    scratch: Path | None,
    opens: bool,
) -> None:
    """Serve a workbench for your browser, and a JSON API.

    They offer the bundled rulesets and those in FOLDER, where the workbench also saves. FOLDER is
    the current one if left out, unless other machines can reach the server.
    """
    if not all(map(find_spec, _EXTRA)):
        raise RulewrightError(
            "'serve' needs Rulewright's web extra, which is not installed",
            hint='install it with: pip install "rulewright[web]"',
        )
    from rulewright.frontends.web import server

    server.run(folder, host, port, origins, names, read_only, scratch, opens)
