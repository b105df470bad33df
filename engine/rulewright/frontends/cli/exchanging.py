"""`rulewright import` and `rulewright export`."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from rulewright import Document, Problem, RulewrightError, exchange
from rulewright.core.disk import file_error
from rulewright.exchange.exporting.exporter import TARGETS
from rulewright.exchange.importing.files import FORMATS, MOST_BYTES
from rulewright.frontends.cli import options
from rulewright.frontends.cli.import_report import print_report
from rulewright.frontends.cli.output import (
    counted,
    print_json,
    print_problems,
    say,
    write_file,
    write_texts,
)

_out_option = click.option(
    "-o", "--out", type=click.Path(path_type=Path), metavar="OUT", help="Write here, and not to the screen."
)


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@_out_option
@options.force_option
@click.option("--split-columns", is_flag=True, help="Make a table of each result column.")
@click.option("--all", "everything", is_flag=True, help="Take every list and grid, rolled or not.")
@click.option("--from", "format", type=click.Choice(FORMATS), help="The format, if the name does not tell.")
@click.option("--encoding", metavar="NAME", help="For a file that is not UTF-8, such as cp1252.")
@options.json_option
def import_(
    files: tuple[str, ...],
    out: Path | None,
    force: bool,
    split_columns: bool,
    everything: bool,
    format: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Turn Markdown, HTML, CSV, Foundry or Datasworn tables into a ruleset.

    FILE may be a folder, or - for pasted text. Import files together to keep the links between them.
    """
    sources = [
        Document(sys.stdin.buffer.read(MOST_BYTES + 1), "<input>") if name == "-" else name for name in files
    ]
    imported = exchange.import_tables(
        *sources, format=format, encoding=encoding, split_columns=split_columns, everything=everything
    )
    if out:
        write_file(out, imported.text, force)
    if as_json:
        print_json(imported.to_json())
        return
    if not out:
        _print_file(imported.text)
    print_report(imported, out)


@click.command()
@click.argument("ruleset")
@click.option("--to", type=click.Choice(TARGETS), required=True, help="html is a GM screen to print.")
@_out_option
@options.force_option
@options.rules_options
@options.lang_option
@options.json_option
def export(
    ruleset: str,
    to: str,
    out: Path | None,
    force: bool,
    house_rules: tuple[str, ...],
    constants: dict[str, Any],
    lang: str | None,
    as_json: bool,
) -> None:
    """Write a ruleset's tables as Markdown, as a GM screen, or for Foundry VTT.

    Foundry imports one table from each file: for those, give a folder as OUT.
    """
    rules = options.load_rules(ruleset, house_rules, constants)
    exported = exchange.export(rules, to, lang=lang, note=out.stem if out else None)
    to_folder = out is not None and to == "foundry" and (out.is_dir() or not out.suffix)
    if out and to_folder:
        _write_folder(out, exported.files, force)
    elif out:
        write_file(out, exported.text, force)
    if as_json:
        print_json(exported.to_json())
        return
    print_problems(exported.problems, err=True)
    if len(exported.files) > 1 and not to_folder:
        message = f"this is a list of {len(exported.files)} tables, and Foundry's Import Data takes one"
        hint = "for a file for each table, give a folder: -o tables"
        print_problems([Problem("note", message, hint=hint)], err=True)
    if not out:
        _print_file(exported.text)
    else:
        say(f"Wrote {counted(len(exported.files), 'file')} to {out}" if to_folder else f"Wrote {out}")


def _write_folder(folder: Path, files: dict[str, str], force: bool) -> None:
    """All of the files or none, and then no new folder either."""
    is_new = not os.path.lexists(folder)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise file_error("write", folder, error) from None
    try:
        write_texts({folder / name: text for name, text in files.items()}, force)
    except RulewrightError:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise


def _print_file(text: str) -> None:
    """As UTF-8 whatever the console's encoding is, so that `> file` gives what `-o file` does."""
    click.echo(text.encode(errors="backslashreplace"), nl=False)
