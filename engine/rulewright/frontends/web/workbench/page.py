"""The page: which rules are open, and which view of them."""

import asyncio
import hashlib
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from nicegui import Client, ui
from starlette.staticfiles import StaticFiles

from rulewright import RulewrightError
from rulewright.core.plain import Json
from rulewright.frontends.web.game_store import GameStore
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.basis import Basis
from rulewright.frontends.web.workbench.book import Book
from rulewright.frontends.web.workbench.building import Builder
from rulewright.frontends.web.workbench.dice import Dice
from rulewright.frontends.web.workbench.draft_strip import DraftStrip
from rulewright.frontends.web.workbench.editing.editor import Editor
from rulewright.frontends.web.workbench.exchanging.export_view import ExportView
from rulewright.frontends.web.workbench.exchanging.import_view import ImportView
from rulewright.frontends.web.workbench.markup import button, draw_error, redrawn, tag, waiting
from rulewright.frontends.web.workbench.masthead import VIEWS, Masthead
from rulewright.frontends.web.workbench.page_state import Edition, PageState
from rulewright.frontends.web.workbench.pencils.changing import Pencils
from rulewright.frontends.web.workbench.pencils.marks import Marks, marks_of
from rulewright.frontends.web.workbench.play.drafted import carry_scratch, take_saved
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.play.view import Play
from rulewright.frontends.web.workbench.seat import Seat
from rulewright.frontends.web.workbench.visitors import name_visitor
from rulewright.frontends.web.workers import Workers
from rulewright.present.words import Words, own_language

_STATIC = Path(__file__).with_name("static")
# The views that show no ruleset.
_APART = ("edit", "dice", "import")


def make_workbench(games: GameStore, workers: Workers) -> FastAPI:
    """NiceGUI keeps its pages in globals, so a process can make only one of these."""
    app = FastAPI(openapi_url=None)
    app.middleware("http")(name_visitor)
    app.mount("/static", StaticFiles(directory=_STATIC))
    # A browser must not pair a new page with the old script that it has kept.
    stamp = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(_STATIC.iterdir()))).hexdigest()[:8]
    styles = sorted(_STATIC.glob("*.css"), key=lambda path: (path.stem != "page", path))
    scripts = sorted(_STATIC.glob("*.js"), key=lambda path: (path.stem != "page", path))
    ui.add_head_html(
        "".join(f'<link rel="stylesheet" href="/static/{path.name}?{stamp}">' for path in styles)
        + "".join(f'<script src="/static/{path.name}?{stamp}"></script>' for path in scripts),
        shared=True,
    )

    @ui.page("/", response_timeout=30)
    async def page(
        client: Client,
        request: Request,
        ruleset: str = "",
        view: str = "",
        name: str = "",
        lang: str = "",
        game: str = "",
    ) -> None:
        page_state = PageState(games, workers, client, request.state.visitor)
        workbench = Workbench(page_state, ruleset, view, name, lang, game)
        await client.connected()
        if client.has_socket_connection:
            workbench.page_state.spawn(workbench.begin())

    ui.run_with(
        app,
        title="Rulewright",
        favicon=_STATIC / "die.svg",
        language="en-US",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=30,
        show_welcome_message=False,
    )
    return app


class Workbench:
    def __init__(self, page_state: PageState, id: str, view: str, name: str, lang: str, game: str) -> None:
        self.page_state, self.id, self.lang = page_state, id or page_state.library.bundled[0], lang or None
        self.view = view if view in VIEWS else "play" if game else "book"
        # The file that Play shows. With none, it shows the scratch game of the ruleset.
        self.game = game or None
        self.seat: Seat | None = None
        # The last scratch game that this page had play by a draft.
        self._drafted: Sitting | None = None
        # It is None while the rules are being loaded.
        self._basis: Basis | None = None
        # Where each view was last turned to.
        self.names = {self.view: name}
        self.edition: Edition | RulewrightError | None = None
        self.drawn: dict[str, Book | Play | Builder] = {}
        self.choices: dict[str, dict[str, Any]] = {}
        self._openings = 0
        self._language = ""
        page_state.words = Words(lang)
        self.masthead = Masthead(page_state, self._return_to, lambda id: self.open(id, self.lang))
        self.strip = DraftStrip(page_state, partial(self._return_to, "edit"))
        self.panels = {view: tag("div", "view", data_view=view) for view in VIEWS}
        with self.panels["edit"]:
            self.editor = Editor(
                page_state, lambda id: self.open(id, self.lang), self._saved, self._draw_strip, self._keep_up
            )
        self.pencils = Pencils(page_state, self.editor, self._reopen, partial(self._return_to, "edit"))
        self._marks: Marks = {}
        with self.panels["dice"]:
            self.dice = Dice(page_state)
        with self.panels["import"]:
            self.importing = ImportView(page_state, self._open_book)
        ui.on("address", lambda event: self._follow(event.args))
        self._draw_words()
        self._show()

    async def begin(self) -> None:
        self.page_state.call("connection.watch")
        self.editor.begin()
        if await self._load(self.id, self.lang, self.game):
            self._turn(self.view, self.names.get(self.view, ""))
            self._write_address(is_new=False)

    async def open(self, id: str, lang: str | None) -> None:
        """Other rules, or another language, at the same place as far as they have it."""
        if await self._load(id, lang, self.game if id == self.id else None):
            self._return_to(self.view)

    async def _reopen(self) -> None:
        """With the draft as it stands. The pencils keep the reader's place themselves."""
        if await self._load(self.id, self.lang, self.game):
            self._show()

    async def _open_book(self, id: str) -> None:
        if await self._load(id, self.lang, None):
            self.go("book")

    async def _open_game(self, game: str | None) -> None:
        if await self._load(self.id, self.lang, game):
            self._return_to(self.view)

    async def _load(self, id: str, lang: str | None, game: str | None) -> bool:
        """False if something else has been asked for meanwhile."""
        self._openings += 1
        opening = self._openings
        self.id, self.lang, self.game, self.edition = id, lang, game, None
        self._basis = None
        self._seat_anew(None)
        if game and isinstance(sitting := await self._sit(), Sitting):
            id = sitting.id
        if opening == self._openings:
            self.id = id
            await self.editor.follow(id)
        if opening != self._openings:
            return False
        if (held := self.editor.file.origin.ruleset) not in (id, ""):
            # The editor could not let go of its text, and says why.
            id, game = self.id, self.game = held, None
            self.view = "edit"
        basis = await asyncio.to_thread(Basis.take, self.page_state.library, self.editor.in_force)
        edition = await self._edition(id, lang, basis.draft)
        marks = await asyncio.to_thread(marks_of, edition) if isinstance(edition, Edition) else {}
        if opening != self._openings:
            return False
        self._put_views_away()
        self._marks = marks
        self.edition, self._basis = edition, basis.narrowed(edition)
        if self._draft or not game:
            self._seat_anew(self._draft)
        self._draw_words()
        codes = edition.description.languages if isinstance(edition, Edition) else ()
        current = (edition.lang if isinstance(edition, Edition) else None) or own_language(lang)
        self.masthead.draw_languages(codes, current, self._translate)
        return True

    def _put_views_away(self) -> None:
        """A form and a build's choices stay as far as the other rules have them, as a house rule does."""
        for view, shown in self.drawn.items():
            if isinstance(shown, Play | Builder):
                self.names[view] = shown.name or ""
            self.panels[view].clear()
        self.drawn.clear()

    async def _edition(self, id: str, lang: str | None, draft: Draft | None) -> Edition | RulewrightError:
        """The saved rules stand in for a draft that has faults."""
        try:
            edition = await self.page_state.open(id, lang, draft)
        except RulewrightError as error:
            self.page_state.words = Words(lang)
            return await self._edition(id, lang, None) if draft else error
        await edition.add_chances()
        return edition

    @property
    def _is_stale(self) -> bool:
        return self._basis is not None and not self._basis.holds(
            self.page_state.library, self.editor.in_force
        )

    def _keep_up(self) -> None:
        """Play is left alone, where a run may be under way, and the game says for itself what has changed."""
        if self._basis and (id := self.editor.file.origin.ruleset) not in (self.id, ""):
            self.page_state.spawn(self.open(id, self.lang))
        elif self.view not in (*_APART, "play") and self._is_stale:
            self.page_state.spawn(self._reopen())

    @property
    def _draft(self) -> Draft | None:
        """The one that the open rules include."""
        return self.edition.recipe.draft if isinstance(self.edition, Edition) else None

    def _seat_anew(self, draft: Draft | None) -> None:
        if self.seat:
            self.seat.leave()
            if isinstance(sitting := self.seat.sitting, Sitting) and not sitting.name:
                self._drafted = sitting if sitting.drafted else None
        had_draft = self._drafted is not None and self._drafted.id == self.id
        sit = partial(Sitting, self.page_state, self.game, self.id, self.lang, draft, had_draft)
        self.seat = Seat(self.page_state, sit, self._open_game)

    async def _sit(self) -> Sitting | RulewrightError:
        assert self.seat
        return await self.seat.take()

    async def _show_when_seated(self) -> None:
        await self._sit()
        self._show()

    async def _add_to_game(self, kind: str, sheet: Json) -> str:
        """It gives what the game calls the new sheet."""
        sitting = await self._sit()
        if isinstance(sitting, RulewrightError):
            raise sitting
        entry = await sitting.do(lambda game: game.add_many(kind, sheet))
        return sitting.view.naming.sheet(entry.changes[0]["path"])

    def go(self, view: str, name: str = "") -> None:
        self._turn(view, name)
        self._write_address()

    def _turn(self, view: str, name: str) -> None:
        self.view, self.names[view] = view, name
        was_drawn = view in self.drawn
        self._show()
        shown = self.drawn.get(view)
        if isinstance(shown, Book) or (shown and was_drawn and name):
            shown.turn_to(name)

    def _return_to(self, view: str) -> None:
        self.view = view
        self._show()
        self.page_state.call("resume", view, self.names.get(view, ""))
        self._write_address()

    async def _follow(self, address: dict[str, str]) -> None:
        """Back or Forward has changed the address."""
        id, lang = address.get("ruleset") or self.page_state.library.bundled[0], address.get("lang") or None
        view = address["view"] if address.get("view") in VIEWS else "book"
        game = address.get("game") or None
        is_open = (id, lang, game) == (self.id, self.lang, self.game)
        self.view = view
        if not (is_open or await self._load(id, lang, game)):
            return
        name = address.get("name", "")
        if self.view != view:  # Another tab was clicked while the rules loaded.
            self._return_to(self.view)
        elif name == self.names.get(view, ""):
            self._show()
            self.page_state.call("resume", view, name)
        else:
            self._turn(view, name)

    def _write_address(self, is_new: bool = True) -> None:
        shown = self.drawn.get(self.view)
        if isinstance(shown, Play | Builder):
            self.names[self.view] = shown.name or ""
        elif shown and self.names.get(self.view) not in shown.entries:
            self.names[self.view] = ""
        name = self.names.get(self.view, "")
        address = {"ruleset": self.id, "view": self.view, "name": name, "lang": self.lang or ""}
        self.page_state.call("address", address | {"game": self.game or ""}, is_new)

    def _show(self) -> None:
        view, edition, name = self.view, self.edition, self.names.get(self.view, "")
        for other, panel in self.panels.items():
            panel.set_visibility(other == view)
        self.masthead.mark(view)
        if view == "edit":
            self.editor.shown()
        else:
            self.editor.hidden()
        if view not in _APART and self._is_stale:
            self._basis = self.edition = edition = None
            self.page_state.spawn(self.open(self.id, self.lang))
            self._put_views_away()
        self._draw_strip()
        if view == "import" and edition is not None:
            self.importing.shown()
        if view in _APART or view in self.drawn:
            return
        with redrawn(self.panels[view]):
            if edition is None:
                waiting(self.page_state.words.gettext("Opening the rules…"))
            elif view == "play" and (self.game or isinstance(edition, Edition)):
                # A saved game has its own copy of the rules, and plays on when their files are broken.
                self._draw_play(name)
            elif isinstance(edition, RulewrightError):
                self._draw_failure(edition)
            elif view == "book":
                book = self.drawn[view] = Book(edition, self.go, self.pencils, self._marks)
                book.contents.mark(name)
            elif view == "export":
                ExportView(edition)
            else:
                self.drawn[view] = Builder(edition, name, self.choices, self._add_to_game)

    def _draw_play(self, name: str) -> None:
        words, sitting = self.page_state.words, self.seat.sitting if self.seat else None
        if sitting is None:
            waiting(words.gettext("Opening the game…"))
            self.page_state.spawn(self._show_when_seated())
        elif isinstance(sitting, Sitting):
            self.drawn["play"] = Play(sitting, name, partial(self.go, "play"), self._open_game)
        else:
            with tag("div", "spread single"), tag("article", "paper"):
                tag("h1", "", words.gettext("The game cannot be opened"))
                draw_error(sitting, words)
                if self.game:
                    button(words.gettext("Play a scratch game"), partial(self._open_game, None), "primary")

    def _draw_words(self) -> None:
        """All that is outside the ruleset's own views, in the reader's language."""
        words = self.page_state.words
        self.masthead.draw_picker(self.id)
        if words.language == self._language:
            return
        self._language = words.language
        self.page_state.call("speak", words.language)
        self.masthead.draw_words()
        self.editor.draw_words()
        self.dice.draw()

    def _draw_failure(self, error: RulewrightError) -> None:
        words, library = self.page_state.words, self.page_state.library
        with tag("div", "spread single"), tag("article", "paper"):
            tag("h1", "", words.gettext("{ruleset} cannot be opened", ruleset=self.id))
            draw_error(error, words)
            if self.id in library.own() and error.file in library.files(self.id):
                button(words.gettext("Mend it in the editor"), partial(self._mend, error), "primary")

    async def _mend(self, error: RulewrightError) -> None:
        self.go("edit")
        await self.editor.open_at(error.file or "", error.line)

    async def _saved(self, id: str) -> bool:
        """False if the rules no longer load."""
        self._seat_anew(None)
        games, visitor, before, game = self.page_state.games, self.page_state.visitor, self.id, self.game
        self._basis, opening = None, self._openings
        if game:
            is_taken = await asyncio.to_thread(take_saved, games, game, before, id)
            game = game if is_taken or id == before else None
        elif id != before:
            played = self._drafted.game if self._drafted and self._drafted.id == before else None
            await asyncio.to_thread(carry_scratch, games, visitor, played, before, id)
        if opening == self._openings and await self._load(id, self.lang, game):
            self._return_to(self.view)
        return not isinstance(self.edition, RulewrightError)

    def _draw_strip(self) -> None:
        # Play says for itself which rules its game has.
        is_said = self.view in _APART or self.edition is None or (self.view == "play" and self._draft)
        self.strip.place.set_visibility(not is_said)
        self.strip.draw(self.editor, self._draft)

    async def _translate(self, code: str) -> None:
        await self.open(self.id, code)
        self.page_state.call("focus", self.masthead.languages, "[aria-pressed=true]")
