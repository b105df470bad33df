"""The Node script that the manual shows plays a paused melee through the API."""

import re
import subprocess
from pathlib import Path

from frontends.web.serving import PATIENCE, need_program

PAGE = Path(__file__).parents[3] / "docs" / "embedding" / "http.md"


def test_the_script_prints_what_the_page_says(server, tmp_path):
    node, page = need_program("node"), PAGE.read_text(encoding="utf-8")
    script, printed = re.search(r'(?s)```js title="melee.mjs"\n(.*?)```.*?```text\n(.*?)```', page).groups()
    (tmp_path / "melee.mjs").write_text(script, encoding="utf-8")
    done = subprocess.run(
        [node, "melee.mjs", server.url],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    assert (done.returncode, done.stdout) == (0, printed), done.stderr


def test_the_page_lists_every_path(api):
    listed = set(re.findall(r"`(GET|POST) (/api/\S+?)`", PAGE.read_text(encoding="utf-8")))
    paths = api.get("/openapi.json").json()["paths"]
    assert listed == {(method.upper(), path) for path, methods in paths.items() for method in methods}
