"""Tells one browser from another by a cookie, which is all that a scratch game is found by."""

from __future__ import annotations

import secrets
from collections.abc import Awaitable, Callable

from fastapi import Request, Response

_COOKIE = "rulewright-visitor"
# The longest that browsers keep one. Each visit renews it.
_SECONDS = 400 * 86_400


async def name_visitor(request: Request, respond: Callable[[Request], Awaitable[Response]]) -> Response:
    """A middleware that sets `request.state.visitor`."""
    request.state.visitor = request.cookies.get(_COOKIE) or secrets.token_urlsafe(24)
    response = await respond(request)
    if request.url.path == "/":
        response.set_cookie(_COOKIE, request.state.visitor, _SECONDS, httponly=True, samesite="lax")
    return response
