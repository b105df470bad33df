"""Puts the API and the workbench on one port, behind the guard."""

from __future__ import annotations

import errno
import ipaddress
import os
import socket
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click
import platformdirs
import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from rulewright import RulewrightError, printable
from rulewright.frontends.web.api.routes import make_api
from rulewright.frontends.web.game_store import GameStore
from rulewright.frontends.web.guard import MOST_BODY_BYTES, Guard, Policy, is_api
from rulewright.frontends.web.library import Library
from rulewright.frontends.web.workbench.page import make_workbench
from rulewright.frontends.web.workers import Workers


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, workers: Workers) -> None:
        super().__init__(config)
        self.workers = workers

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for the requests in hand, and slow odds would keep it waiting.
        self.workers.stop()
        await super().shutdown(sockets)


def make_app(library: Library, workers: Workers, policy: Policy, games: GameStore) -> ASGIApp:
    api, workbench = make_api(library, workers, policy.origins), make_workbench(games, workers)

    # Were the workbench mounted on the API, it would answer the API's unknown paths and methods with a page.
    async def either(scope: Scope, receive: Receive, send: Send) -> None:
        await (api if scope["type"] == "http" and is_api(scope) else workbench)(scope, receive, send)

    return Guard(either, policy)


def plan(
    folder: Path | None, address: str, origins: frozenset[str], names: Sequence[str], read_only: bool
) -> tuple[Library, Policy]:
    """What a server that listens on `address` offers, and to whom."""
    is_loopback = ipaddress.ip_address(address).is_loopback
    is_private = is_loopback and not names
    own = [] if is_loopback else [socket.gethostname(), socket.gethostname().partition(".")[0] + ".local"]
    policy = Policy(frozenset(name.lower() for name in (*names, *own)), origins, any_address=not is_loopback)
    return Library(folder or (Path() if is_private else None), writable=is_private and not read_only), policy


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise RulewrightError(
                f"port {port} is in use", hint="stop what is using it, or choose another with --port"
            ) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].lower()
        raise RulewrightError(f"cannot listen on '{host}', port {port}: {cause}") from None


def run(
    folder: Path | None,
    host: str,
    port: int,
    origins: frozenset[str],
    names: Sequence[str],
    read_only: bool,
    scratch: Path | None,
    opens: bool,
) -> None:
    with _listen(host, port) as listener:
        # asyncio sets this only on sockets of its own making, and without it each answer waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address, port = listener.getsockname()[:2]
        library, policy = plan(folder, address, origins, names, read_only)
        # Workers start with `python -m`, which would import a random.py that came in a folder of rules.
        os.environ["PYTHONSAFEPATH"] = "1"
        workers = Workers()
        state = scratch or platformdirs.user_state_path("rulewright", appauthor=False) / "scratch"
        config = uvicorn.Config(
            make_app(library, workers, policy, GameStore(library, state.absolute())),
            interface="asgi3",
            log_level="warning",
            proxy_headers=False,
            ws_max_size=2 * MOST_BODY_BYTES,
            timeout_graceful_shutdown=10,
        )
        url = _greet(library, address, port)
        if opens:
            webbrowser.open(url)
        with suppress(KeyboardInterrupt):
            _Server(config, workers).run([listener])


def _greet(library: Library, address: str, port: int) -> str:
    is_everywhere = ipaddress.ip_address(address).is_unspecified
    shown = "localhost" if is_everywhere else f"[{address}]" if ":" in address else address
    url = f"http://{shown}:{port}/"
    click.secho(f"Workbench: {url}", bold=True)
    if is_everywhere:
        click.echo(
            f"           and port {port} of this machine's name or address, for others on your network"
        )
    click.echo(f"API:       {url}api/rulesets, described at {url}openapi.json")
    click.echo(
        printable(f"Folder:    {library.folder or 'none'}{'' if library.writable else ' (read-only)'}")
    )
    for name in library.shadowed():
        warning = f"Your folder '{name}' is left out, since a bundled ruleset has that name: rename it."
        click.secho(warning, fg="yellow")
    click.echo("Press Ctrl-C to stop.")
    return url
