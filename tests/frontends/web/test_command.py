import socket
import subprocess
import sys

from frontends.web.serving import WEB_EXTRA, Server, need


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
    modules = "rulewright.frontends.web.jobs, rulewright.frontends.web.workbench.drafts"
    assert python(f"import sys, {modules}; print(set({WEB_EXTRA}) & set(sys.modules))").stdout == "set()\n"


def test_an_origin_must_be_one(command):
    assert "not an origin" in command("serve", "--allow-origin", "*", status=2).stderr


def test_a_port_in_use_is_said_to_be(command):
    for module in WEB_EXTRA:
        need(module)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in command("serve", "--port", str(port), status=1).stderr


def test_it_listens_on_loopback_writes_nothing_and_stops_quietly(tmp_path):
    (tmp_path / "folder").mkdir()
    with Server(tmp_path / "folder") as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert need("httpx").get(server.url, trust_env=False, timeout=90).status_code == 200
    assert (server.process.returncode, server.log.read_text()) == (0, "")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["folder", "folder.log"]
