"""The text and the files to import. The browser holds them, and the server fetches what it lacks."""

from __future__ import annotations

import base64
from typing import NamedTuple

from rulewright import Document, RulewrightError
from rulewright.frontends.web.workbench.page_state import PageState
from rulewright.present.words import Words

MOST_MEGABYTES = 10
MOST_FILES = 500
TYPED = "<pasted text>"
_PAGE = "<pasted page "
# The page's socket closes on a message of a megabyte.
_PIECE = 600_000


class Sources(NamedTuple):
    """They `are_kept` if they will outlive a reload."""

    documents: tuple[Document, ...] = ()
    are_kept: bool = True


def source_label(name: str, words: Words) -> str:
    if name.startswith(_PAGE):
        return words.gettext("Pasted page {number}", number=name.removeprefix(_PAGE).removesuffix(">"))
    return words.gettext("Pasted text") if name == TYPED else name


def limits_in_words(words: Words) -> str:
    return words.gettext(
        "An import takes up to {files} files and {size} MB in all."
        " A Markdown, CSV or text file can have up to 1 MB.",
        files=MOST_FILES,
        size=MOST_MEGABYTES,
    )


class SourceFetcher:
    def __init__(self, page_state: PageState) -> None:
        self.page_state = page_state
        self._fetched: dict[str, Document] = {}

    async def fetch(self) -> Sources:
        words = self.page_state.words
        try:
            listing = await self.page_state.call("importSources")
            sources = listing["sources"]
            if len(sources) > MOST_FILES + 1 or sum(one["size"] for one in sources) > MOST_MEGABYTES * 10**6:
                raise RulewrightError(limits_in_words(words))
            fetched = {
                one["id"]: self._fetched.get(one["id"]) or await self._document(**one) for one in sources
            }
        except TimeoutError:
            raise RulewrightError(words.gettext("The text did not reach the server. Try again.")) from None
        self._fetched = fetched
        return Sources(tuple(fetched.values()), listing["areKept"])

    async def _document(self, id: str, name: str, size: int, is_pasted: bool) -> Document:
        content = b""
        for at in range(0, size * 4 // 3 + 1, _PIECE):
            content += base64.b64decode(await self.page_state.call("importPiece", id, at, at + _PIECE) or "")
        if len(content) != size:
            # It was changed or taken away meanwhile, and the browser has said so.
            raise TimeoutError
        return Document(content.decode(errors="replace") if is_pasted else content, name)
