"""A game's sheets, rules and journal, as one transaction sees them.

Each entry is stored with the patch that reverses it. Applying a patch gives the one that reverses that,
so undo and redo are one operation, and neither replays anything. Entries past the `head` have been undone.
"""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from rulewright import Result, RulewrightError
from rulewright.core import paths
from rulewright.core.plain import Json
from rulewright.games.database import damaged
from rulewright.present.naming import standing_names

LONGEST_NOTE = 10_000


@dataclass(frozen=True)
class Entry:
    """One entry of the journal.

    Its values are in their JSON form, and it calls each sheet by the name that the game gives it.
    `kind` is `run`, `roll`, `add`, `remove`, `set`, `note` or `reload`. `command` says what was done, as it
    is typed at the prompt. `story` is the dice, text, new sheets and result as told. `unsaved` are changes to
    sheets that are not the game's. `result` has the trace, and is only on the entry that a run has just
    returned.
    `made` has the `kind` and `fields` of each sheet that a run added, by its name. `called` has the `kind`
    of each sheet in the entry, and the `name` that it then went by, if that was not the one it is kept under.
    """

    kind: str
    command: str
    number: int = 0
    time: str = ""
    rule: str | None = None
    inputs: Json = field(default_factory=dict)
    dice: list[int] = field(default_factory=list)
    answers: dict[str, list[Any]] = field(default_factory=dict)
    value: Any = None
    text: list[str] = field(default_factory=list)
    changes: list[Json] = field(default_factory=list)
    unsaved: list[Json] = field(default_factory=list)
    events: list[Json] = field(default_factory=list)
    story: list[dict[str, str]] = field(default_factory=list)
    result: Result | None = field(default=None, compare=False, repr=False)
    made: dict[str, Json] = field(default_factory=dict)
    called: dict[str, Json] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {"number": self.number, **{name: getattr(self, name) for name in _STORED}}


_STORED = tuple(part.name for part in fields(Entry) if part.name not in ("number", "result"))


def note(text: str) -> Entry:
    if len(text) > LONGEST_NOTE:
        raise RulewrightError(f"a note can have up to {LONGEST_NOTE:,} characters", hint="make it several")
    # A byte that the terminal could not decode would stop the journal from being printed ever after.
    lines = [line.strip() for line in text.encode(errors="replace").decode().splitlines() if line.strip()]
    if not lines:
        raise RulewrightError("a note needs some text")
    story = [{"kind": "text", "text": line} for line in lines]
    return Entry("note", f"note {' '.join(lines)}", text=lines, story=story)


class Sheet(NamedTuple):
    """`position` keeps the sheets in the order in which they were added."""

    position: int
    kind: str
    fields: Json


def next_position(sheets: Mapping[str, Sheet]) -> int:
    return max((sheet.position for sheet in sheets.values()), default=-1) + 1


def _text(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def begin(connection: sqlite3.Connection, setup: Json, snapshot: Json) -> None:
    connection.execute("INSERT INTO rules VALUES (1, ?, ?)", (_text(setup), _text(snapshot)))
    connection.execute("INSERT INTO game VALUES (0, 1)")


class Journal:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._execute, self._path = connection.execute, path
        self.head, self.rules_id = self._row("SELECT head, rules FROM game")

    def _row(self, query: str, *values: Any) -> Any:
        if (row := self._execute(query, values).fetchone()) is None:
            raise damaged(self._path)
        return row

    def _json(self, text: str, *needed: str) -> Json:
        try:
            data = json.loads(text)
        except (ValueError, TypeError, RecursionError):
            data = None
        if not isinstance(data, dict) or not all(key in data for key in needed):
            raise damaged(self._path)
        return data

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        """As they were before this transaction wrote anything."""
        rows = self._execute("SELECT name, position, kind, fields FROM sheets ORDER BY position")
        return {name: Sheet(position, kind, self._json(fields)) for name, position, kind, fields in rows}

    def setup(self) -> Json:
        return self._json(
            self._row("SELECT setup FROM rules WHERE id = ?", self.rules_id)[0], "sources", "lang"
        )

    def snapshot(self) -> Json:
        text = self._row("SELECT snapshot FROM rules WHERE id = ?", self.rules_id)[0]
        return self._json(text, "rulesets", "constants")

    def keep_rules(self, setup: Json, snapshot: Json) -> int | None:
        return self._execute(
            "INSERT INTO rules VALUES (NULL, ?, ?)", (_text(setup), _text(snapshot))
        ).lastrowid

    def reword_rules(self, snapshot: Json) -> None:
        """Replace the rules in play by ones that play the same. There is nothing in that to undo."""
        self._execute("UPDATE rules SET snapshot = ? WHERE id = ?", (_text(snapshot), self.rules_id))

    def change_setups(self, change: Callable[[Json], Json]) -> None:
        """Of all the rules that the game has had, since undo goes back to them."""
        for rules_id, text in self._execute("SELECT id, setup FROM rules").fetchall():
            setup = change(self._json(text, "sources", "lang"))
            self._execute("UPDATE rules SET setup = ? WHERE id = ?", (_text(setup), rules_id))

    def _has(self, table: str) -> bool:
        """Older files lack some tables, until they are first written to."""
        return bool(self._execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone())

    def stamp(self) -> str:
        """An older release counts no writes, so the latest entry is part of it too."""
        writes = self._row("SELECT max(count) FROM writes")[0] if self._has("writes") else 0
        latest = self._execute("SELECT number, entry FROM journal ORDER BY number DESC LIMIT 1").fetchone()
        return f"{writes}-{self.head}-{hashlib.sha256(ascii(latest).encode()).hexdigest()[:12]}"

    def entry(self, number: int) -> Entry | None:
        """It may be one that has been undone."""
        row = self._execute("SELECT entry FROM journal WHERE number = ?", (number,)).fetchone()
        return self._entry(number, row[0]) if row else None

    def entries(self, last: int | None) -> list[Entry]:
        rows = self._execute(
            "SELECT number, entry FROM journal WHERE number > ? AND number <= ? ORDER BY number",
            (0 if last is None else self.head - max(0, min(last, self.head)), self.head),
        )
        return [self._entry(number, text) for number, text in rows]

    def _entry(self, number: int, text: str) -> Entry:
        data = self._json(text, "kind", "command")
        return Entry(number=number, **{name: data[name] for name in _STORED if name in data})

    def ending_of(self, run_id: str) -> int | None:
        """The number of the entry that a paused run ended in, unless that has been undone."""
        # It is an index that older files lack, and that an older release leaves stale. The entry decides.
        if not self._has("ended"):
            return None
        query = "SELECT number, entry FROM ended JOIN journal USING (number) WHERE run_id = ? AND number <= ?"
        row = self._execute(query, (run_id, self.head)).fetchone()
        return row[0] if row and self._json(row[1]).get("run_id") == run_id else None

    def record(
        self, entry: Entry, sheets: Mapping[str, Sheet | None], rules_id: int | None = None, run_id: str = ""
    ) -> Entry:
        """Journal an entry, and write the sheets that it changed. One that is None is removed.

        A run that was resumed has a `run_id`, by which `ending_of` finds it.
        """
        entry = replace(entry, number=self.head + 1, time=datetime.now(UTC).isoformat(timespec="seconds"))
        entry = replace(entry, called=self._called(entry, sheets))
        reverse = self._apply({"sheets": sheets, "rules": rules_id or self.rules_id}, entry.number)
        stored = {name: part for name in _STORED if (part := getattr(entry, name)) not in (None, [], {})}
        if entry.value is not None:
            stored["value"] = entry.value
        if run_id:
            stored["run_id"] = run_id
            self._execute(
                "CREATE TABLE IF NOT EXISTS ended (run_id TEXT PRIMARY KEY, number INTEGER NOT NULL)"
            )
            self._execute("REPLACE INTO ended VALUES (?, ?)", (run_id, entry.number))
        self._execute("DELETE FROM journal WHERE number >= ?", (entry.number,))
        self._execute("INSERT INTO journal VALUES (?, ?, ?)", (entry.number, _text(stored), _text(reverse)))
        return entry

    def _called(self, entry: Entry, changed: Mapping[str, Sheet | None]) -> dict[str, Json]:
        """So that the entry reads the same once its sheets are renamed or gone."""
        new = {name: sheet for name, sheet in changed.items() if sheet and name not in self.sheets}
        every, own = self.sheets | new, standing_names({n: sheet.fields for n, sheet in self.sheets.items()})
        if new:
            own = standing_names({name: sheet.fields for name, sheet in every.items()}) | own
        given = [p for v in entry.inputs.values() for p in (v if isinstance(v, list) else [v]) if entry.rule]
        roots = [paths.root(part) for part in given if isinstance(part, str) and paths.is_path(part)]
        return {n: {"kind": every[n].kind, "name": own[n]} for n in (*changed, *roots) if n in every}

    def undo(self) -> Entry | None:
        return self._turn_over(self.head, self.head - 1) if self.head else None

    def redo(self) -> Entry | None:
        is_there = self._execute("SELECT 1 FROM journal WHERE number = ?", (self.head + 1,)).fetchone()
        return self._turn_over(self.head + 1, self.head + 1) if is_there else None

    def _turn_over(self, number: int, head: int) -> Entry:
        entry, patch = self._row("SELECT entry, reverse FROM journal WHERE number = ?", number)
        reverse = self._apply(self._json(patch, "sheets", "rules"), head)
        self._execute("UPDATE journal SET reverse = ? WHERE number = ?", (_text(reverse), number))
        return self._entry(number, entry)

    def _apply(self, patch: Json, head: int) -> Json:
        reverse = {
            "sheets": {name: self.sheets.get(name) for name in patch["sheets"]},
            "rules": self.rules_id,
        }
        for name, sheet in patch["sheets"].items():
            if sheet is None:
                self._execute("DELETE FROM sheets WHERE name = ?", (name,))
            else:
                position, kind, fields = sheet
                self._execute(
                    "REPLACE INTO sheets VALUES (?, ?, ?, ?)", (name, position, kind, _text(fields))
                )
        self._execute("UPDATE game SET head = ?, rules = ?", (head, patch["rules"]))
        self._execute("CREATE TABLE IF NOT EXISTS writes (id INTEGER PRIMARY KEY, count INTEGER NOT NULL)")
        self._execute("INSERT INTO writes VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET count = count + 1")
        return reverse
