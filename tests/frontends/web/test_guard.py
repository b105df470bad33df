"""Other web pages cannot use the server. Every request here goes to the test's own server on loopback."""

import http.client

import pytest

from frontends.web.serving import PATIENCE, WEB_EXTRA, need

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport="
PATHS = ["/", "/api/rulesets", "/openapi.json", "/static/page.js", f"{SOCKET}polling"]
ALLOWED = "http://localhost:30000"


def upgrade(server, **headers):
    """The status of a request to open the page's websocket."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    handshake = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    }
    connection.request("GET", f"{SOCKET}websocket", headers={**handshake, **headers})
    try:
        return connection.getresponse().status
    finally:
        connection.close()


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Host": "127.0.0.1.other.example:80"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
    ids=str,
)
def test_a_stranger_is_turned_away(api, path, headers):
    response = api.get(path, headers=headers)
    assert response.status_code == 403
    assert response.json()["problems"]


@pytest.mark.parametrize("path", PATHS)
def test_the_page_itself_is_let_in(api, server, path):
    assert api.get(path, headers={"Origin": server.url, "Sec-Fetch-Site": "same-origin"}).status_code == 200


def test_a_link_from_another_site_opens_the_page_but_a_frame_cannot_hold_it(api):
    response = api.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert response.status_code == 200
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


def test_the_websocket_opens_only_for_the_page_itself(server):
    assert upgrade(server, Origin=server.url) == 101
    assert upgrade(server, Origin="http://other.example") == 403
    assert upgrade(server, Origin=ALLOWED) == 403
    assert upgrade(server, Origin="http://other.example", Host="other.example") == 403


def test_an_allowed_origin_may_call_the_api_and_nothing_else(api):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    for response in (
        api.options("/api/roll", headers={"Origin": ALLOWED, **asking}),
        api.post("/api/roll", json={"expression": "1d6"}, headers={"Origin": ALLOWED}),
    ):
        assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (200, ALLOWED)
    assert api.get("/", headers={"Origin": ALLOWED}).status_code == 403
    assert api.get(f"{SOCKET}polling", headers={"Origin": ALLOWED}).status_code == 403


@pytest.fixture
def plan():
    need(*WEB_EXTRA)
    from rulewright.frontends.web.server import plan

    return lambda folder, address, *names: plan(folder, address, frozenset(), names, False)


@pytest.mark.parametrize(
    ("address", "names", "is_writable"),
    [
        ("127.0.0.1", (), True),
        ("::1", (), True),
        ("0.0.0.0", (), False),
        ("127.0.0.1", ("proxy.example",), False),
    ],
)
def test_only_a_server_that_others_cannot_reach_saves_or_serves_the_current_folder(
    plan, tmp_path, address, names, is_writable
):
    assert plan(tmp_path, address, *names)[0].writable is is_writable
    assert (plan(None, address, *names)[0].folder is not None) is is_writable


def test_off_loopback_any_address_will_do_as_the_host_but_no_strange_name(plan, tmp_path):
    private, shared = (plan(tmp_path, address)[1] for address in ("127.0.0.1", "0.0.0.0"))
    assert private.knows("localhost:8266") and private.knows("[::1]:8266")
    assert shared.knows("192.0.2.7:8266") and not private.knows("192.0.2.7:8266")
    assert not shared.knows("other.example:8266")
    assert plan(tmp_path, "127.0.0.1", "Proxy.example")[1].knows("proxy.example")
