import hashlib

import pytest

from frontends.web.serving import PATIENCE, Server, imported, need_program
from support import SAMPLES

TAVERN = """\
title: The tavern
tables:
  reaction:
    roll: 2d6
    rows:
      2: Hostile
      3-5: Wary
      6-8: Curious
      9+: Friendly
"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Its folder has rulesets, a broken one and a link that leads out. A secret lies beside the folder."""
    folder = tmp_path_factory.mktemp("served") / "folder"
    folder.mkdir()
    (folder / "tavern.yaml").write_text(TAVERN)
    (folder / "camp.yaml").write_bytes((SAMPLES / "camp.yaml").read_bytes())
    (folder / "broken.yaml").write_text(TAVERN.replace("6-8", "7-8"))
    (folder.parent / "secret.yaml").write_text(TAVERN.replace("The tavern", "Swordfish"))
    (folder / "link.yaml").symlink_to(folder.parent / "secret.yaml")
    with Server(folder, "--allow-origin", "http://localhost:30000") as running:
        yield running


@pytest.fixture
def own(server, request):
    """A file of the folder that is this test's alone."""
    path = server.folder / f"own-{hashlib.sha256(request.node.name.encode()).hexdigest()[:8]}.yaml"
    path.write_text(TAVERN)
    yield path
    path.unlink(missing_ok=True)


@pytest.fixture(scope="session")
def api(server):
    with imported("httpx").Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    program = need_program("chromium", "chromium-browser", "google-chrome")
    playwright = imported("playwright.sync_api")
    playwright.expect.set_options(timeout=PATIENCE * 1000)
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=program)
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, server):
    """Opens the page. A script's error, or a request to anywhere but the server, fails the test."""
    contexts, faults = [], []

    def visit(query="", at=server, size=(1440, 900), may_drop=False, **options):
        contexts.append(browser.new_context(viewport={"width": size[0], "height": size[1]}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        if not may_drop:  # A browser reports each failed try to connect.
            page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("request", lambda asked: asked.url.startswith((at.url, "blob:")) or faults.append(asked.url))
        page.goto(f"{at.url}/?{query}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
