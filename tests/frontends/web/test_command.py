import http.client
import json
import socket
import subprocess
import sys

from frontends.web.serving import PATIENCE, WEB_EXTRA, Server, imported, need


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_without_the_extra_it_says_how_to_install_it():
    done = python(
        "import sys; sys.modules['nicegui'] = None; sys.argv[1:] = ['serve']\n"
        "from rulewright.frontends.cli import main; main()"
    )
    assert done.returncode == 1
    assert 'pip install "rulewright[web]"' in done.stderr
    assert "Traceback" not in done.stderr


def test_listing_the_command_imports_none_of_the_extra():
    done = python(f"import sys, rulewright.frontends.web.command; print(set({WEB_EXTRA}) & set(sys.modules))")
    assert done.stdout == "set()\n"


def test_a_worker_imports_none_of_the_extra():
    modules = "rulewright.frontends.web.jobs, rulewright.frontends.web.workbench.editing.checking"
    assert python(f"import sys, {modules}; print(set({WEB_EXTRA}) & set(sys.modules))").stdout == "set()\n"


def test_an_origin_must_be_one(command):
    assert "not an origin" in command("serve", "--allow-origin", "*", status=2).stderr


def test_a_port_in_use_is_said_to_be(command):
    need(*WEB_EXTRA)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in command("serve", "--port", str(port), status=1).stderr


def test_it_listens_on_loopback_writes_nothing_and_stops_quietly_even_when_busy(tmp_path):
    (tmp_path / "folder").mkdir()
    with Server(tmp_path / "folder") as server:
        assert server.url.startswith("http://127.0.0.1:")
        caller = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        slow = json.dumps({"inputs": {"fighters": ["deke", "cop", "thug", "marksman"]}})
        caller.request("POST", "/api/rulesets/sombra/odds/fight", slow, {"Content-Type": "application/json"})
        for path in ("/", "/api/rulesets/sombra"):
            assert (
                imported("httpx").get(server.url + path, trust_env=False, timeout=PATIENCE).status_code == 200
            )
    assert b"the server is stopping" in caller.getresponse().read()
    assert (server.process.returncode, server.log.read_text()) == (0, "")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["folder", "folder.log"]


def test_python_files_beside_the_rules_are_never_run(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    with Server(tmp_path / "folder") as server:
        url, body = f"{server.url}/api/odds", {"expression": "1d2"}
        assert imported("httpx").post(url, json=body, trust_env=False, timeout=PATIENCE).status_code == 200
