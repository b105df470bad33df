"""The games that the workbench may open: those in the folder, and each visitor's scratch games."""

from __future__ import annotations

import hashlib
import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakKeyDictionary, WeakSet

from rulewright import Ruleset, RulewrightError
from rulewright.core.disk import file_error
from rulewright.frontends.web.library import LIMITS, Library, NotFound
from rulewright.frontends.web.saving import is_file_name
from rulewright.games import Game

SUFFIX = ".game"
# These hold on a read-only server, which strangers may reach.
MOST_SCRATCH_GAMES = 200
MOST_SCRATCH_BYTES = 5_000_000
KEPT_DAYS = 7

# Seconds that a page waits for another program's transaction.
_TIMEOUT = 10


class GameStore:
    """Scratch games lie under `state`, apart from the folder, so that a read-only server has them too."""

    def __init__(self, library: Library, state: Path) -> None:
        self.library = library
        self.folder = library.folder if library.writable else None
        # A read-only server must not count or clear away what was played when the folder was writable.
        self._scratch = state / _digest(library.folder or "", library.writable)
        self._in_use: WeakSet[Game] = WeakSet()
        self._saved_as: WeakKeyDictionary[Game, str] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        found = self.library.inside(self.folder)
        return [path.name for path in found if path.suffix.lower() == SUFFIX and path.is_file()]

    def open(self, name: str) -> Game:
        path = self.path_of(name)
        if not path.is_file():
            raise NotFound(f"there is no saved game '{name}' in your folder")
        return self._open(path)

    def save(self, game: Game, name: str) -> str:
        """Move a scratch game into the folder, and give its file's name. It overwrites nothing."""
        name = name.strip()
        name += "" if name.lower().endswith(SUFFIX) else SUFFIX
        path = self.path_of(name)
        if os.path.lexists(path):
            raise RulewrightError(f"your folder has a game '{name}' already", hint="choose another name")
        game.copy_to(path)
        self._saved_as.update((other, name) for other in list(self._in_use) if other.path == game.path)
        self.discard(game)
        return name

    def saved_as(self, game: Game) -> str | None:
        """Where a scratch game has gone, if any page has saved it."""
        return self._saved_as.get(game)

    def content(self, game: Game) -> bytes:
        """A game's file, whole though someone is writing in it."""
        with TemporaryDirectory() as folder:
            game.copy_to(copy := Path(folder, f"copy{SUFFIX}"))
            return copy.read_bytes()

    def scratch(self, visitor: str, ruleset: str) -> Game:
        """The game that this visitor has with these rules. One that is not begun takes them afresh."""
        path = self._scratch / (_digest(visitor, self.library.find(ruleset)) + SUFFIX)
        with self._lock:
            if path.exists():
                game = self._open(path)
                if _is_begun(game) or not game.rules_changed():
                    return game
                game.close()
            return self._start(path, ruleset)

    def trial(self, visitor: str, ruleset: str, rules: Ruleset) -> Game:
        """The scratch game for a draft that was started beside a ruleset, but is of another game."""
        path = self._scratch / (_digest(visitor, ruleset, "draft") + SUFFIX)
        with self._lock:
            return self._open(path) if path.exists() else self._start(path, rules)

    def begun(self, visitor: str, ruleset: str) -> Game | None:
        """This visitor's scratch game with these rules, if anything has been done in it."""
        path = self._scratch / (_digest(visitor, ruleset) + SUFFIX)
        with self._lock:
            if path.exists():
                if _is_begun(game := self._open(path)):
                    return game
                game.close()
        return None

    def carry_over(self, game: Game, visitor: str, ruleset: str, sources: list[str]) -> None:
        """A scratch game goes on under the ruleset that a draft was saved as, and plays by `sources`."""
        path = self._scratch / (_digest(visitor, ruleset) + SUFFIX)
        # Where the sheets do not fit, the game goes on by the draft, and says so.
        with self._lock, suppress(RulewrightError):
            if not path.exists():
                game.copy_to(path)
                with self._open(path) as copy:
                    copy.reload(*sources)

    def discard(self, game: Game) -> None:
        """Delete a scratch game. The next that is asked for is a new one."""
        with self._lock:
            game.close()
            try:
                game.path.unlink(missing_ok=True)
            except OSError as error:
                raise file_error("write", game.path, error) from None

    def is_full(self, game: Game) -> bool:
        return not self.library.writable and os.path.getsize(game.path) > MOST_SCRATCH_BYTES

    def _start(self, path: Path, ruleset: str | Ruleset) -> Game:
        try:
            self._scratch.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            if not self.library.writable:
                self._make_room()
        except OSError as error:
            raise file_error("write", self._scratch, error) from None
        game = Game.create(path, ruleset, limits=LIMITS, folder=self._confinement)
        self._in_use.add(game)
        return game

    def _make_room(self) -> None:
        """What gives way is a game that nobody has open, and that is not begun or has lain for long."""
        paths = sorted(self._scratch.glob(f"*{SUFFIX}"), key=os.path.getmtime)
        if len(paths) < MOST_SCRATCH_GAMES:
            return
        in_use = {game.path for game in self._in_use}
        for path in (path for path in paths if path not in in_use):
            is_wanted = False
            with suppress(RulewrightError), Game(path) as game:
                is_wanted = _is_begun(game) and time.time() - path.stat().st_mtime < KEPT_DAYS * 86_400
            if not is_wanted:
                return path.unlink()
        raise RulewrightError(
            f"this server holds {MOST_SCRATCH_GAMES} scratch games, and has no room for another",
            hint="try later, or run Rulewright on your own machine",
        )

    @property
    def _confinement(self) -> Path:
        """With no folder to serve, it is one that holds no rules."""
        return self.library.folder or self._scratch

    def _open(self, path: Path) -> Game:
        game = Game(path, limits=LIMITS, timeout=_TIMEOUT, folder=self._confinement)
        self._in_use.add(game)
        return game

    def path_of(self, name: str) -> Path:
        if self.folder is None:
            raise RulewrightError(
                "this server is read-only, so it neither opens nor saves its folder's games"
            )
        if not is_file_name(name):
            raise RulewrightError(
                f"'{name[:120]}' is not a name for a game in your folder", hint="such as alley.game"
            )
        path = Path(os.path.realpath(self.folder / name))
        if not path.is_relative_to(self.folder):
            raise RulewrightError(f"'{name}' leads outside your folder")
        return path


def _is_begun(game: Game) -> bool:
    return bool(game.log(1) or game.undone)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
