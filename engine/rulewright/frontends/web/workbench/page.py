"""The page: its masthead, and the view that is open under it."""

import asyncio
import hashlib
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from nicegui import Client, ui
from starlette.staticfiles import StaticFiles

from rulewright import RulewrightError
from rulewright.api import LineDescription, TableDescription
from rulewright.core.plain import Json
from rulewright.frontends.web.game_store import GameStore
from rulewright.frontends.web.workbench.book import Book
from rulewright.frontends.web.workbench.building import Builder
from rulewright.frontends.web.workbench.dice import Dice
from rulewright.frontends.web.workbench.editor import Editor
from rulewright.frontends.web.workbench.exchanging.export_view import ExportView
from rulewright.frontends.web.workbench.exchanging.import_view import ImportView
from rulewright.frontends.web.workbench.markup import button, draw_error, menu, redrawn, tag, waiting
from rulewright.frontends.web.workbench.page_state import Edition, PageState
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.play.view import Play
from rulewright.frontends.web.workbench.visitors import name_visitor
from rulewright.frontends.web.workers import Workers
from rulewright.present.words import LANGUAGES, Words, gettext_noop, own_language

_STATIC = Path(__file__).with_name("static")
_VIEWS = {
    "book": gettext_noop("Book"),
    "play": gettext_noop("Play"),
    "build": gettext_noop("Build"),
    "edit": gettext_noop("Edit"),
    "dice": gettext_noop("Dice"),
    "import": gettext_noop("Import"),
    "export": gettext_noop("Export"),
}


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
        self.view = view if view in _VIEWS else "play" if game else "book"
        # The file that Play shows. With none, it shows the scratch game of the ruleset.
        self.game = game or None
        self.sitting: Sitting | RulewrightError | None = None
        self._seating: asyncio.Task[Sitting | RulewrightError] | None = None
        self._following: asyncio.Task[None] | None = None
        # Where each view was last turned to.
        self.names = {self.view: name}
        self.edition: Edition | RulewrightError | None = None
        self.drawn: dict[str, Book | Play | Builder] = {}
        self.choices: dict[str, dict[str, Any]] = {}
        self._openings = 0
        self._language = ""
        page_state.words = Words(lang)
        with tag("header", "masthead"):
            with tag("span", "brand"):
                tag("img", src="/static/die.svg", alt="")
                tag("span", "", "Rulewright")
            self.picker = tag("div", "picker")
            with tag("nav", "tabs") as self.tab_bar:
                self.tabs = {view: tag("button", type="button") for view in _VIEWS}
            self.languages = tag("div", "languages", role="group")
        for view, tab in self.tabs.items():
            tab.on("click", partial(self._return_to, view), [])
        self.panels = {view: tag("div", "view", data_view=view) for view in _VIEWS}
        with self.panels["edit"]:
            self.editor = Editor(page_state, lambda: self.id, self._saved)
        with self.panels["dice"]:
            self.dice = Dice(page_state)
        with self.panels["import"]:
            self.importing = ImportView(page_state, self._open_book)
        ui.on("address", lambda event: self._follow(event.args))
        self._draw_words()
        self._show()

    async def begin(self) -> None:
        await self.editor.begin()
        if await self._load(self.id, self.lang, self.game):
            self._turn(self.view, self.names.get(self.view, ""))
            self._write_address(is_new=False)

    async def open(self, id: str, lang: str | None) -> None:
        """Other rules, or another language, at the same place as far as they have it."""
        if await self._load(id, lang, self.game if id == self.id else None):
            self._return_to(self.view)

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
        self._stand_up()
        if game and isinstance(sitting := await self._sit(), Sitting) and opening == self._openings:
            id = self.id = sitting.id
        try:
            edition: Edition | RulewrightError = await self.page_state.open(id, lang)
            if isinstance(edition, Edition):
                await edition.add_chances()
        except RulewrightError as error:
            edition, self.page_state.words = error, Words(lang)
        if opening != self._openings:
            return False
        # A form and a build's choices stay as far as the other rules have them, as a house rule does.
        for view, shown in self.drawn.items():
            if isinstance(shown, Play | Builder):
                self.names[view] = shown.name or ""
            self.panels[view].clear()
        self.edition = edition
        self.drawn.clear()
        self._draw_words()
        self._draw_languages()
        self.editor.ruleset_changed()
        return True

    def _stand_up(self) -> None:
        if self._following:
            self._following.cancel()
        self.sitting = self._seating = self._following = None

    async def _sit(self) -> Sitting | RulewrightError:
        """The game is opened when it is first needed, so that a reader of the book leaves no file."""

        async def seat() -> Sitting | RulewrightError:
            try:
                return await asyncio.to_thread(Sitting, self.page_state, self.game, self.id, self.lang)
            except RulewrightError as error:
                return error

        seating = self._seating = self._seating or self.page_state.spawn(seat())
        sitting = await seating
        if seating is self._seating and self.sitting is None:
            self.sitting = sitting
            if isinstance(sitting, Sitting):
                self._following = self.page_state.spawn(self._follow_game(sitting))
        return sitting

    async def _follow_game(self, sitting: Sitting) -> None:
        await sitting.follow()
        self._following = None
        await self._open_game(sitting.hand_over())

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
        view = address["view"] if address.get("view") in _VIEWS else "book"
        game = address.get("game") or None
        is_open = (id, lang, game) == (self.id, self.lang, self.game)
        if not (is_open or await self._load(id, lang, game)):
            return
        name = address.get("name", "")
        if name == self.names.get(view, ""):
            self.view = view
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
            self.tabs[other].props["aria-current"] = "page" if other == view else "false"
        if view == "edit":
            self.editor.shown()
        if view == "import" and edition is not None:
            self.importing.shown()
        if view in ("edit", "dice", "import") or view in self.drawn:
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
                book = self.drawn[view] = Book(edition, self.go, partial(self._change_row, edition))
                book.contents.mark(name)
            elif view == "export":
                ExportView(edition)
            else:
                self.drawn[view] = Builder(edition, name, self.choices, self._add_to_game)

    def _draw_play(self, name: str) -> None:
        words = self.page_state.words
        if self.sitting is None:
            waiting(words.gettext("Opening the game…"))
            self.page_state.spawn(self._show_when_seated())
        elif isinstance(self.sitting, Sitting):
            self.drawn["play"] = Play(self.sitting, name, partial(self.go, "play"), self._open_game)
        else:
            with tag("div", "spread single"), tag("article", "paper"):
                tag("h1", "", words.gettext("The game cannot be opened"))
                draw_error(self.sitting, words)
                if self.game:
                    button(words.gettext("Play a scratch game"), partial(self._open_game, None), "primary")

    def _draw_words(self) -> None:
        """All that is outside the ruleset's own views, in the reader's language."""
        words = self.page_state.words
        self._draw_picker()
        if words.language == self._language:
            return
        self._language = words.language
        self.page_state.call("speak", words.language)
        self.tab_bar.props["aria-label"] = words.gettext("Views")
        self.languages.props["aria-label"] = words.gettext("Language")
        for view, tab in self.tabs.items():
            with redrawn(tab):
                tag("span", "", words.gettext(_VIEWS[view]))
        self.dice.draw()

    def _draw_failure(self, error: RulewrightError) -> None:
        words, library = self.page_state.words, self.page_state.library
        with tag("div", "spread single"), tag("article", "paper"):
            tag("h1", "", words.gettext("{ruleset} cannot be opened", ruleset=self.id))
            draw_error(error, words)
            if self.id in library.own() and error.file in library.files(self.id):
                button(words.gettext("Mend it in the editor"), partial(self._mend, error), "primary")

    async def _mend(self, error: RulewrightError) -> None:
        if await self.editor.open_at(error.file or "", error.line):
            self.go("edit")

    async def _change_row(self, edition: Edition, table: TableDescription, line: LineDescription) -> None:
        await self.editor.change_row(edition, table, line, partial(self.go, "edit"))

    async def _saved(self, file: str) -> bool:
        """False if the rules no longer load."""
        id = file.partition("/")[0]
        await self.open(id if id in self.page_state.library.own() else self.id, self.lang)
        return not isinstance(self.edition, RulewrightError)

    def _draw_picker(self) -> None:
        library, words = self.page_state.library, self.page_state.words
        own = library.own()
        groups: dict[str, list[tuple[str, Any]]] = {
            "": [] if self.id in (*own, *library.bundled) else [(self.id, self.id)],
            words.gettext("Your folder"): [(id, id) for id in own],
            words.gettext("Bundled"): [(id, id) for id in library.bundled],
        }
        with redrawn(self.picker):
            menu(groups, self.id, lambda id: self.open(id, self.lang), aria_label=words.gettext("Ruleset"))

    def _draw_languages(self) -> None:
        edition = self.edition
        codes = edition.description.languages if isinstance(edition, Edition) else ()
        current = (edition.lang if isinstance(edition, Edition) else None) or own_language(self.lang)
        with redrawn(self.languages):
            for code in dict.fromkeys([*LANGUAGES, *codes]):
                choose = partial(self._translate, code)
                button(
                    LANGUAGES.get(code, code), choose, lang=code, aria_pressed=str(code == current).lower()
                )

    async def _translate(self, code: str) -> None:
        await self.open(self.id, code)
        self.page_state.call("focus", self.languages, "[aria-pressed=true]")
