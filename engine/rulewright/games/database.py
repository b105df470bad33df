"""The SQLite file: making one, telling that it is a game, and its transactions."""

from __future__ import annotations

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from rulewright import RulewrightError
from rulewright.core.disk import file_error, write_files

# Users keep these files. A release that changes the tables raises FORMAT, and still opens every earlier one.
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"RwGm")

_TABLES = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (head INTEGER NOT NULL, rules INTEGER NOT NULL);
CREATE TABLE rules (id INTEGER PRIMARY KEY, setup TEXT NOT NULL, snapshot TEXT NOT NULL);
CREATE TABLE sheets (
    name TEXT PRIMARY KEY, position INTEGER NOT NULL, kind TEXT NOT NULL, fields TEXT NOT NULL
);
CREATE TABLE journal (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, reverse TEXT NOT NULL);
"""


def create(path: Path, fill: Callable[[sqlite3.Connection], None]) -> None:
    """The game is made in memory and written whole, so that `path` is never half a game."""
    refuse_existing(path)
    with closing(sqlite3.connect(":memory:")) as memory:
        memory.executescript(_TABLES)
        fill(memory)
        _write(path, memory)


def _write(path: Path, memory: sqlite3.Connection) -> None:
    memory.commit()
    try:
        write_files({path: memory.serialize()}, overwrite=False)
    except RulewrightError:
        refuse_existing(path)  # The writer's hint offers --force, which a new game does not have.
        raise


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise RulewrightError(
            f"'{path}' already exists", hint="choose another name: a new game overwrites nothing"
        )
    if os.path.lexists(leftover := f"{path}-journal"):
        # SQLite would play it back into the new game.
        raise RulewrightError(
            f"'{leftover}' is left from an earlier game of this name",
            hint="keep it beside that game, or delete it if the game is gone",
        )


def damaged(path: Path) -> RulewrightError:
    return RulewrightError(f"the saved game '{path}' is damaged", hint="go back to a copy of it")


class Database:
    """An open game file. It keeps SQLite's rollback journal, so that a game at rest is one file."""

    def __init__(self, path: Path, timeout: float) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._closed = False
        with self._explained():
            uri = self._uri()
            # Opening another program's database in the usual way could recover or checkpoint it.
            with closing(sqlite3.connect(f"{uri}?mode=ro&immutable=1", uri=True)) as peek:
                # Without this, SQLite will not read the header of a file that is in mid-write.
                peek.execute("PRAGMA writable_schema = ON")
                self._check_format(peek)
            self._connection = sqlite3.connect(
                f"{uri}?mode=rw", uri=True, timeout=timeout, isolation_level=None, check_same_thread=False
            )

    def _uri(self) -> str:
        path = self.path
        try:
            if not path.exists():
                raise RulewrightError(
                    f"there is no saved game '{path}'", hint=f"start one: rulewright game new {path} RULESET"
                )
            if not path.is_file():
                raise self._not_a_game()
            # SQLite takes no host in a URI. A Windows share's goes in the path, as file:////nas/games.
            _, host, place, *_ = urlsplit(path.resolve().as_uri())
            return f"file:////{host}{place}" if host else f"file://{place}"
        except OSError as error:
            raise file_error("read", path, error) from None

    def _not_a_game(self) -> RulewrightError:
        is_ruleset = self.path.is_dir() or self.path.suffix.lower() in (".yaml", ".yml")
        hint = f"rulewright game new FILE {self.path if is_ruleset else 'RULESET'}"
        return RulewrightError(f"'{self.path}' is not a saved game", hint=f"to start one: {hint}")

    def _check_format(self, connection: sqlite3.Connection) -> None:
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise self._not_a_game()
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise RulewrightError(
                f"'{self.path}' was saved by a newer Rulewright, in format {version}",
                hint=f"upgrade Rulewright: this one reads up to format {FORMAT}",
            )
        if version < 1:
            raise damaged(self.path)

    @contextmanager
    def transaction(self, writes: bool) -> Iterator[sqlite3.Connection]:
        """A writer takes the lock before it reads, so that two of them never start from the same sheets."""
        with self._lock, self._explained():
            if self._closed:
                raise RulewrightError(f"the game '{self.path}' has been closed")
            connection = self._connection
            try:
                connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                self._check_format(connection)
                yield connection
                connection.commit()
            finally:
                connection.rollback()

    def copy_to(self, path: Path, amend: Callable[[sqlite3.Connection], None]) -> None:
        refuse_existing(path)
        with closing(sqlite3.connect(":memory:")) as memory, self._explained():
            with self.transaction(writes=False) as connection:
                connection.backup(memory)
            amend(memory)
            _write(path, memory)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _failure(self, error: sqlite3.Error) -> RulewrightError:
        path = self.path
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_NOTADB:
                return self._not_a_game()
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return RulewrightError(
                    f"another program is keeping '{path}' busy", hint="nothing was changed: try again"
                )
            case sqlite3.SQLITE_READONLY:
                return RulewrightError(
                    f"cannot write to '{path}'",
                    hint="it or its folder is read-only, or it was moved while open",
                )
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_TOOBIG:
                return RulewrightError(f"cannot use '{path}': {error}", hint="nothing was changed")
        return damaged(path)
