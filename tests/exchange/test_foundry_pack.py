"""Foundry's own command-line tool packs our files into a compendium, and gives them back."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import rulewright
from rulewright.exchange import export

TOOLS = Path(__file__).parents[2] / "build" / "foundry-cli"
SCRIPT = """
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
const [tables, pack, back] = process.argv.slice(1);
await compilePack(tables, pack);
await extractPack(pack, back);
"""


@pytest.fixture(scope="module")
def node():
    if not (shutil.which("node") and (TOOLS / "node_modules/@foundryvtt/foundryvtt-cli").is_dir()):
        why = "this needs node, and `make foundry-cli`"
        if os.environ.get("RULEWRIGHT_REQUIRE_ALL"):
            pytest.fail(f"{why}, and RULEWRIGHT_REQUIRE_ALL is set", pytrace=False)
        pytest.skip(why)
    return shutil.which("node")


def tables_in(folder):
    tables = [json.loads(file.read_text(encoding="utf-8")) for file in folder.iterdir()]
    return {table["_id"]: table for table in tables}


def test_a_pack_has_every_table_and_row(node, command, tmp_path):
    tables, pack, back = (tmp_path / name for name in ("tables", "pack", "back"))
    assert command("export", "circus-maximus", "--to", "foundry", "-o", tables).exit_code == 0
    arguments = [node, "--input-type=module", "--eval", SCRIPT, tables, pack, back]
    packed = subprocess.run(arguments, cwd=TOOLS, capture_output=True, text=True, timeout=120)
    assert packed.returncode == 0, packed.stderr
    written = tables_in(tables)
    assert len(written) == len(export(rulewright.load("circus-maximus"), "foundry").files) > 5
    assert all(table["results"] for table in written.values())
    assert tables_in(back) == written
