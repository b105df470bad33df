"""Keeps other web pages away from the server. It stands before all else, the workbench's socket too."""

from __future__ import annotations

import ipaddress
import re
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rulewright import RulewrightError

MOST_BODY_BYTES = 1_000_000

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::[0-9]{1,5})?")
_HEADERS = {
    # The page can load nothing from elsewhere, and no other page can frame it to steal a click on Save.
    # Vue compiles its templates in the browser, which takes the two `unsafe` sources.
    "Content-Security-Policy": (
        "default-src 'self' data:; script-src 'self' 'unsafe-inline' 'unsafe-eval';"
        " style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
}


def is_api(scope: Scope) -> bool:
    return scope["path"] in ("/api", "/openapi.json") or bool(scope["path"].startswith("/api/"))


@dataclass(frozen=True)
class Policy:
    """The host `names` that are ours besides loopback's, and the `origins` that may call the API."""

    names: frozenset[str] = frozenset()
    origins: frozenset[str] = frozenset()
    any_address: bool = False

    def knows(self, host: str) -> bool:
        """A stranger can point a name of theirs at this machine, so only names that we know will do."""
        found = _HOST.fullmatch(host)
        name = (found[1] or found[2]) if found else ""
        try:
            address = ipaddress.ip_address(name)
        except ValueError:
            return name == "localhost" or name in self.names
        return address.is_loopback or self.any_address or name in self.names

    def objection(self, scope: Scope) -> RulewrightError | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self.knows(host):
            return RulewrightError(
                f"this server does not answer to the host '{host}'",
                hint="use its address, or start it with --allow-host",
            )
        if origin is None:
            # Browsers send no origin for a script or an image, but they do say whether it crosses sites.
            crosses = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
            is_welcome = not crosses or headers.get("sec-fetch-dest") == "document"
        else:
            is_own = origin.lower() in (f"http://{host}", f"https://{host}")
            is_welcome = is_own or (
                origin.lower() in self.origins and scope["type"] == "http" and is_api(scope)
            )
        if is_welcome:
            return None
        return RulewrightError(
            f"pages from {repr(origin) if origin else 'other sites'} may not use this server",
            hint="to let one call the API, start the server with --allow-origin",
        )


class Guard:
    def __init__(self, app: ASGIApp, policy: Policy) -> None:
        self.app, self.policy = app, policy

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif not (objection := self.policy.objection(scope)):
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await JSONResponse(objection.to_json(), 403)(scope, receive, send_with_headers)
