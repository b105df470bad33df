"""A page as a GM screen: one HTML file that runs nothing, fetches nothing, and prints."""

from __future__ import annotations

import html
from collections.abc import Iterator
from importlib.resources import files

from rulewright import printable
from rulewright.exchange.exporting.cards import Card, Cell, Line, Page, Part
from rulewright.present.values import percent

_CHANGED, _ASSUMED = "◆", "†"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
# A card with more rows than this may run on into the next column.
_MOST_LINES_KEPT_TOGETHER = 16


def screen_page(page: Page) -> str:
    style = files(__package__).joinpath("screen.css").read_text(encoding="utf-8")
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{_text(page.lang)}">' if page.lang else "<html>",
        '<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{_text(page.title)}</title>\n<style>\n{style}</style>\n</head>\n<body>",
        *_header(page),
        "<main>",
    ]
    for title, cards in page.sections.items():
        lines += [f"<h2>{_text(title)}</h2>"] * (len(page.sections) > 1)
        lines += [line for card in cards for line in _card(card, page)]
    return "\n".join([*lines, "</main>\n</body>\n</html>\n"])


def _text(text: str) -> str:
    return html.escape(printable(text))


def _header(page: Page) -> Iterator[str]:
    yield f"<header>\n<h1>{_text(page.title)}</h1>"
    if page.about:
        yield f"<p>{_text(page.about)}</p>"
    legend = []
    if page.house_rules:
        meaning = page.words.gettext("Changed by: {files}", files=", ".join(page.house_rules))
        legend.append(f'<span class="changed"><b class="mark">{_CHANGED}</b> {_text(meaning)}</span>')
    if any(card.assumptions for card in page.cards):
        meaning = page.words.gettext("assumed, and not from the book")
        legend.append(f'<span><b class="mark assumed">{_ASSUMED}</b> {meaning}</span>')
    if any(card.source or card.assumptions for card in page.cards):
        label = page.words.gettext("show sources and assumptions")
        legend.append(f'<label><input type="checkbox"> {label}</label>')
    if legend:
        yield f'<p class="legend">{" ".join(legend)}</p>'
    yield "</header>"


def _card(card: Card, page: Page) -> Iterator[str]:
    kinds = [
        "card",
        *["long"] * (len(card.lines) > _MOST_LINES_KEPT_TOGETHER),
        *["wide"] * (len(card.header) > 5),
    ]
    badge = f' <span class="badge">{_text(card.badge)}</span>' * bool(card.badge)
    yield f'<section class="{" ".join(kinds)}">'
    yield f"<h3><span>{_text(card.title)}{_marks(card.whole, page)}</span>{badge}</h3>"
    if about := " ".join([card.about, *(r for r in card.remarks if r != f"{card.badge}.")]).strip():
        yield f'<p class="about">{_text(about)}</p>'
    has_short_keys = all(len(line.key) < 18 for line in card.lines)
    likeliest = max((line.chance or 0 for line in card.lines), default=0)
    has_chances = any(line.chance is not None for line in card.lines)
    # The badge has the dice already, and a lone column of results needs no heading.
    is_evident = len(card.header) == 2 and (card.badge == card.header[0] or not card.name)
    headings = [*card.header, *[page.words.gettext("Chance")] * has_chances]
    yield f"<table>\n<thead{_class('unseen', is_evident)}><tr>"
    yield "".join(f'<th scope="col">{_text(words)}</th>' for words in headings) + "</tr></thead>\n<tbody>"
    for line in card.lines:
        cells = "".join(_cell(cell, page) for cell in line.cells)
        bar = _bar(line, float(likeliest)) * has_chances
        key = f'<th scope="row"{_class("short", has_short_keys)}>{_text(line.key)}</th>'
        yield f"<tr>{key}{cells}{bar}</tr>"
    yield "</tbody>\n</table>"
    for number, reason in enumerate(card.assumptions, 1):
        yield f'<p class="foot"><b class="mark assumed">{_ASSUMED}{number}</b> {_text(reason)}</p>'
    if card.source:
        source = page.words.gettext("Source: {source}", source=card.source)
        yield f'<p class="foot">{_text(source)}</p>'
    yield "</section>"


def _class(name: str, applies: bool) -> str:
    return f' class="{name}"' if applies else ""


def _bar(line: Line, likeliest: float) -> str:
    width = 100 * float(line.chance or 0) / (likeliest or 1)
    bar = f'<span class="bar"><span style="width:{width:.1f}%"></span></span>' * bool(line.chance)
    return f'<td class="chance">{_text(percent(line.chance or 0))}{bar}</td>'


def _marks(cell: Cell, page: Page) -> str:
    house_rule, assumption = page.words.gettext("House rule"), page.words.gettext("Assumed")
    changed = f'&nbsp;<sup class="mark" title="{house_rule}">{_CHANGED}</sup>'
    number = f'<span class="number">{cell.assumed}</span>'
    assumed = f'&nbsp;<sup class="mark assumed" title="{assumption}">{_ASSUMED}{number}</sup>'
    return changed * cell.is_changed + assumed * bool(cell.assumed)


def _cell(cell: Cell, page: Page) -> str:
    said = "".join(map(_part, cell.parts))
    detail = f"<code>{_text(cell.detail)}</code>" * bool(cell.detail)
    detail += f"<small>{_text(cell.about)}</small>" * bool(cell.about)
    return f"<td{_class('changed', cell.is_changed)}>{said}{_marks(cell, page)}{detail}</td>"


def _part(part: Part) -> str:
    if isinstance(part, str):
        return _text(part)
    if part.expression.table or part.expression.is_dice:
        return f"<b>{'→ ' * bool(part.expression.table)}{_text(part.text)}</b>"
    return f"<var>{_text(part.text)}</var>"
