"""Starts `rulewright serve` for a test, and says what a test needs that may not be installed."""

import importlib
import os
import re
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec

import pytest

WEB_EXTRA = ("fastapi", "uvicorn", "nicegui", "platformdirs")
# Seconds. Tests wait on conditions, so this is spent only when one fails, or the machine is very busy.
PATIENCE = 90


def lacking(why):
    if os.environ.get("RULEWRIGHT_REQUIRE_ALL"):
        pytest.fail(f"{why}, and RULEWRIGHT_REQUIRE_ALL is set", pytrace=False)
    pytest.skip(why, allow_module_level=True)


def need(*packages):
    for package in packages:
        if not find_spec(package):
            lacking(
                f"this needs {'the web extra' if package in WEB_EXTRA else package}, which is not installed"
            )


def imported(module):
    need(module.partition(".")[0])
    return importlib.import_module(module)


def need_program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or lacking(f"this needs {names[0]}, which is not on PATH")


class Server:
    """A real server on a free port of loopback. If it logs a traceback, the test fails."""

    def __init__(self, folder, *options, port=0):
        need(*WEB_EXTRA)
        self.folder, self.log = folder, folder.with_name(f"{folder.name}.log")
        self.scratch = folder.with_name(f"{folder.name}-scratch")
        options = "--port", str(port), "--scratch", str(self.scratch), *options
        # NiceGUI behaves otherwise when it sees pytest's variable.
        environment = {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "rulewright", "serve", str(folder), *options],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=environment,
                cwd=folder.parent,
            )
        greeting = re.fullmatch(r"Workbench: (http://.*:(\d+))/\n", self.process.stdout.readline())
        assert greeting, self.log.read_text()
        self.url, self.port = greeting[1], int(greeting[2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        try:
            self.process.communicate(timeout=PATIENCE)
        finally:
            self.process.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
