"""HTML tables and lists, a feature at a time. Whole pages are in test_html_pages.py."""

import pytest

from rulewright import Document, RulewrightError
from rulewright.exchange import import_tables

HEAD = "<tr><th>d4</th><th>Result</th></tr>"
BODY = "<tr><td>1-2</td><td>Rain</td></tr><tr><td>3-4</td><td>Fog</td></tr>"
TABLE = f"<table>{HEAD}{BODY}</table>"
WEATHER = {"1-2": "Rain", "3-4": "Fog"}
NUMBERED = "<ol><li>Rain</li><li>Fog</li><li>Hail</li></ol>"


def with_cell(cell):
    return f"<table>{HEAD}<tr><td>1-2</td><td>{cell}</td></tr><tr><td>3-4</td><td>Fog</td></tr></table>"


def account(page, name="a.html", **options):
    found = import_tables(Document(page, name), **options).report
    return [(one.line, one.last_line, one.outcome) for one in found]


@pytest.mark.parametrize(
    "page",
    [
        TABLE,
        TABLE.upper().replace("RAIN", "Rain").replace("FOG", "Fog"),
        f"<table><thead>{HEAD}</thead><tbody>{BODY}</tbody></table>",
        f"<table><tbody>{BODY}</tbody><thead>{HEAD}</thead></table>",
        f"<table><thead><th>d4</th><th>Result</th></thead>{BODY}</table>",
        f"<table><thead>{HEAD}{BODY}</table>",
        "<table><tr><th>d4<th>Result<tr><td>1-2<td>Rain<tr><td>3-4<td>Fog",
        "<table><tr><td><b>d4<td><b>Result<tr><td><font size=2>1-2<td><i>Rain<tr><td>3-4<td>Fog</table>",
        TABLE.replace("th>", "td>"),
        TABLE.replace("td>", "th>"),
        TABLE.replace("<tr><td>", "<tr><th scope=row>").replace("</td><td>", "</th><td>"),
        TABLE.replace("<td>", "<td>\n  <p><span>").replace("</td>", "</span></p>\n</td>"),
        TABLE.replace("</tr>", "</tr><tr><td colspan=2>&nbsp;</td></tr>"),
        TABLE.replace("</tr>", "<td>&nbsp;</td></tr>"),
        TABLE.replace("1-2", "1&nbsp;&ndash;&nbsp;2").replace("3-4", "3&#8209;4"),
        TABLE.replace("1-2", "1-2<sup>1</sup>").replace("3-4", "3-4<sup><a href='#n'>[2]</a></sup>"),
        TABLE.replace("<td>1", "<td><span style='display:none'>001</span>1"),
        HEAD + BODY,
        "<li>1-2: Rain</li><li>3-4: Fog</li>",
        "<p>Roll d4:</p><ol><li>1-2: Rain<li>3-4: Fog</ol>",
        "<p>Roll d4:</p><div style='white-space: pre-wrap'><span>1-2 Rain\n3-4 Fog</span></div>",
        f"<table>{HEAD}<tr><td>1-2<br>3-4<td>Rain<br>Fog</table>",
        f"<table>{HEAD}<tr><td>1-2<td>Rain</table><table>{HEAD}<tr><td>3-4<td>Fog</table>",
        f"<div class='reference sr-only'>{TABLE}</div>",
        f"<template>{TABLE}</template>",
        f"<html><body><p>Hello</p></body></html>{TABLE}",
        f"<table><tr><td>{TABLE}</td></tr></table>",
        f"<table><form>{HEAD}{BODY}</form></table>",
        f"<noscript>{TABLE}</noscript>",
        f"<div hidden>{TABLE}</div>",
        "<p>Roll d4:</p><dl><dt>1-2</dt><dd>Rain</dd><dt>3-4</dt><dd>Fog</dd></dl>",
        "<p>Roll d4:</p><ul><li><b>1-2:</b> Rain</li><li><b>3-4:</b> Fog</li></ul>",
        "<p>Roll d4:<br>1-2 Rain<br>3-4 Fog</p>",
        "<pre>d4    Result\n---   ------\n1-2   Rain\n3-4   Fog</pre>",
        "<div role=table><div role=row><span role=columnheader>d4</span><span role=columnheader>Result</span>"
        "</div><div role=row><span role=cell>1-2</span><span role=cell>Rain</span></div>"
        "<div role=row><span role=cell>3-4</span><span role=cell>Fog</span></div></div>",
        "<p>Roll d4:</p><div><div>1-2</div><div>Rain</div></div><div><div>3-4</div><div>Fog</div></div>",
    ],
)
def test_however_it_is_marked_up_it_is_the_same_table(bring, page):
    brought = bring("a.html", page)
    assert (brought.roll(), brought.rows()) == ("1d4", WEATHER)


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("Salt &amp; iron &lt;cold&gt; &#233; &frac12;", "Salt & iron <cold> é ½"),
        ("&amp;lt;b&amp;gt;", "&lt;b&gt;"),
        ("Rain\n     and\twind", "Rain and wind"),
        ("Rain<br>Wind", "Rain\nWind"),
        ("<p>Rain</p><p>Wind</p>", "Rain\nWind"),
        ("<b>R</b>ain, <i>hard</i>", "Rain, hard"),
        ("<b>Rain</b>", "Rain"),
        ("Thun&shy;der", "Thunder"),
        ("Rain<script>draw('<td>')</script><style>td {}</style><!-- <td>no -->", "Rain"),
        ("<a href='/wiki/Rain'>Rain</a>", "Rain"),
        ("<a class='reference internal' href='rain.html'>Rain</a> falls", "Rain falls"),
        ("<span style='text-decoration: line-through'>Hail</span> Rain", "Rain"),
        ("<img src='r.png' alt='Rain'>", "Rain"),
        ("10<sup>3</sup> coins", "10³ coins"),
        ("10 m<sup>2</sup>", "10 m²"),
        ("1<sup>1</sup>/<sub>2</sub> days", "1 1/2 days"),
        ("<sup>1</sup>/<sub>2</sub> damage", "1/2 damage"),
        ("Either:<ul><li>Rain</li><li>Wind</li></ul>", "Either:\nRain\nWind"),
        ("${1d6} *stars* [a](b) `c`", "${1d6} *stars* [a](b) `c`"),
        ("<s>Hail</s> <del>Sleet</del> Rain", "Rain"),
    ],
)
def test_a_cell_says_what_a_browser_shows(bring, cell, said):
    assert bring("a.html", with_cell(cell)).said(1) == said


@pytest.mark.parametrize(
    "page",
    [
        f"<h1>Rules</h1><h2>Weather</h2><p>It changes at dawn.</p>{TABLE}",
        f"<h1>Rules</h1><table><caption>Weather</caption>{HEAD}{BODY}</table>",
        f"<h1>Rules</h1><table><caption>Table: Weather</caption>{HEAD}{BODY}</table>",
        f"<h1>Rules</h1><table><caption>Table 3-1: Weather</caption>{HEAD}{BODY}</table>",
        f"<h1>Rules</h1><table><tr><th colspan=2>Weather</th></tr>{HEAD}{BODY}</table>",
        f"<h1>Rules</h1><table><tr><td colspan=100>Weather</td></tr>{HEAD}{BODY}</table>",
        f"<h1>Rules</h1><p><strong>Weather</strong></p>{TABLE}",
        f"<h1>Rules</h1><figure>{TABLE}<figcaption>Weather</figcaption></figure>",
        f"<h1>Rules</h1><details><summary>Weather</summary>{TABLE}</details>",
        f"<h2>Weather</h2><details><summary>Show table</summary>{TABLE}</details>",
        f"<h2>Weather<a class='headerlink' href='#w'>¶</a></h2>{TABLE}",
        f"<h2><a href='#w' aria-hidden='true'>link</a>Weather</h2>{TABLE}",
        f"<h2>Weather</h2><aside><h3>Advertisement</h3><p>Buy dice.</p></aside>{TABLE}",
        f"<h2>Weather</h2><figure><img src=a.png><figcaption>A storm</figcaption></figure>{TABLE}",
        f"<h2>Weather</h2><details><summary>Designer's note</summary>It rains.</details>{TABLE}",
    ],
)
def test_a_table_is_named_by_what_titles_it(bring, page):
    assert bring("a.html", page).names == ["weather"]


def test_a_caption_names_its_own_table_and_not_the_next(bring):
    page = f"<h2>Weather</h2><table><caption>Omens (d4)</caption>{HEAD}{BODY}</table><p>Then:</p>{TABLE}"
    assert bring("a.html", page).names == ["omens", "weather"]


@pytest.mark.parametrize(
    "lead",
    ["<h2>Weather (1W3)</h2>", "<p>Each dawn, roll <b>1d3</b>:</p>", "<details><summary>d3 skies</summary>"],
)
@pytest.mark.parametrize(
    "rows", [NUMBERED, NUMBERED.replace("ol>", "ul>"), "<table><tr><td>Rain<tr><td>Fog<tr><td>Hail</table>"]
)
def test_dice_above_are_evidence_that_it_is_rolled(bring, lead, rows):
    brought = bring("a.html", f"<h1>Rules</h1>{lead}{rows}")
    assert [brought.said(n) for n in (1, 2, 3)] == ["Rain", "Fog", "Hail"]


def test_a_list_with_no_evidence_is_skipped_unless_all_is_asked_for(bring):
    page = f"<h2>Steps</h2>\n{NUMBERED}\n<h2>Weather</h2>\n{TABLE}"
    assert account(page) == [(2, 2, "skipped"), (4, 4, "taken")]
    assert bring("a.html", page, everything=True).names == ["steps", "weather"]


@pytest.mark.parametrize(
    ("items", "rows"),
    [
        ("<ol start=2><li>a<li>b<li>c</ol>", {"2": "a", "3": "b", "4": "c"}),
        ("<ol start=4 reversed><li>c<li>b<li>a</ol>", {"2": "a", "3": "b", "4": "c"}),
        ("<ol><li value=2>a<li>b<li>c</ol>", {"2": "a", "3": "b", "4": "c"}),
        ("<ol start=2><li>a</ol><ol start=3><li>b<li>c</ol>", {"2": "a", "3": "b", "4": "c"}),
    ],
)
def test_a_list_is_numbered_as_a_browser_numbers_it(bring, items, rows):
    assert bring("a.html", f"<p>Roll 2d2:</p>{items}").rows() == rows


@pytest.mark.parametrize(
    "rows",
    [
        "<ol><li>Orc</li><p>Big</p><li>Elf</li></ol>",
        "<ol><li>Orc</li>Big<!-- --><li>Elf</li></ol>",
        "<ol><li>Orc</li><div><ul><li>Big</ul></div><li>Elf</li></ol>",
        "<ul><li>Orc<br>Big</li></ul><ul><li>Elf</li></ul>",
        "<ul><li><h4>Orc</h4><p>Big</p></li><li><h4>Elf</h4></li></ul>",
        "<table><tr><td><h4>Orc</h4><p>Big</p><tr><td><h4>Elf</h4></table>",
    ],
)
def test_an_entry_has_all_that_is_shown_with_it(bring, rows):
    assert bring("a.html", f"<h2>Foes (d2)</h2>{rows}").chances() == {"Orc\nBig": 1 / 2, "Elf": 1 / 2}


def test_a_title_inside_a_list_is_its_title(bring):
    page = "<ol><h3>Foes (d2)</h3><li>Orc<li>Elf</ol>"
    assert bring("a.html", page).rows("foes") == {
        "1": "Orc",
        "2": "Elf",
    }


def test_text_in_no_cell_is_reported(bring):
    assert bring("a.html", f"<table>{HEAD}Winter only{BODY}</table>").reported("'Winter only' is in no cell")


def test_a_table_that_is_never_closed_does_not_swallow_the_next(bring):
    brought = bring("a.html", f"<h2>Day</h2><table>{HEAD}{BODY}<h2>Night</h2>{TABLE}")
    assert {name: brought.rows(name) for name in brought.names} == {"day": WEATHER, "night": WEATHER}


def test_lists_set_side_by_side_each_have_the_title_over_them(bring):
    page = f"<table><tr><th>Sky (d3)<th>Foes (d2)<tr><td>{NUMBERED}<td><ol><li>Orc<li>Elf</ol></table>"
    brought = bring("a.html", page)
    assert (brought.said(3, name="sky"), brought.said(2, name="foes")) == ("Hail", "Elf")


def test_one_list_set_in_two_columns_is_one_table(bring):
    page = "<h2>Foes (d4)</h2><table><tr><td><ol><li>a<li>b</ol><td><ol start=3><li>c<li>d</ol></table>"
    assert bring("a.html", page).rows() == {"1": "a", "2": "b", "3": "c", "4": "d"}


def test_a_cell_that_spans_rows_is_in_each(bring):
    page = (
        "<table><tr><th>d3<th>Foe<th>Mood<tr><td>1<td rowspan=2>Orc<td>calm<tr><td>2<td>angry"
        "<tr><td>3<td>Elf<td>sad</table>"
    )
    flat = "d3,Foe,Mood\n1,Orc,calm\n2,Orc,angry\n3,Elf,sad\n"
    assert bring("a.html", page).rows() == bring("a.csv", flat).rows()


def test_rows_that_share_a_key_are_one_result(bring):
    page = f"<table>{HEAD}<tr><td rowspan=2>1-2<td>Rain<tr><td>Wind<tr><td>3-4<td>Fog</table>"
    assert bring("a.html", page).rows() == {"1-2": "Rain\nWind", "3-4": "Fog"}


def test_a_cell_that_spans_columns_is_said_once_or_is_in_each_column_that_is_split(bring):
    page = "<table><tr><th>d2<th>Day<th>Night<tr><td>1<td>Orc<td>Bat<tr><td>2<td colspan=2>Nobody</table>"
    assert bring("a.html", page).said(2).count("Nobody") == 1
    split = bring("a.html", page, split_columns=True)
    assert [split.said(2, name=name) for name in split.names] == ["Nobody", "Nobody"]


def test_a_header_of_two_rows_over_columns_of_keys_gives_a_table_for_each(bring):
    page = (
        "<h2>Foes</h2><table><tr><th colspan=2>d6<th rowspan=2>Foe<tr><th>Hills<th>Marsh"
        "<tr><td>1-4<td>1<td>Orc<tr><td>5-6<td>2-6<td>Toad</table>"
    )
    brought = bring("a.html", page)
    assert {name: brought.rows(name) for name in brought.names} == {
        "foes_hills": {"1-4": "Orc", "5-6": "Toad"},
        "foes_marsh": {"1": "Orc", "2-6": "Toad"},
    }


@pytest.mark.parametrize("foot", ["<tfoot><tr><td colspan=2>{}</tfoot>", "<tr><td colspan=2>{}"])
def test_a_note_at_the_foot_is_reported_and_is_no_part_of_the_last_row(bring, foot):
    brought = bring("a.html", f"<table>{HEAD}{BODY}{foot.format('* Not in summer.')}</table>")
    assert brought.rows() == WEATHER
    assert brought.reported("Not in summer")


def test_a_table_in_a_cell_is_in_the_row_and_a_table_of_its_own(bring):
    inner = "<table><tr><th>d2<th>Storm<tr><td>1<td>Hail<tr><td>2<td>Sleet</table>"
    brought = bring("a.html", "<h2>Weather</h2>" + with_cell(f"Storm {inner}"))
    assert [brought.roll(name) for name in brought.names] == ["1d4", "1d2"]
    assert brought.rows(brought.names[1]) == {"1": "Hail", "2": "Sleet"}
    assert "Sleet" in brought.said(1, name="weather")


def test_tables_set_side_by_side_by_another_are_each_read(bring):
    page = f"<table><tr><td><h3>Day</h3>{TABLE}</td><td><h3>Night</h3>{TABLE}</td></tr></table>"
    brought = bring("a.html", page)
    assert {name: brought.rows(name) for name in brought.names} == {"day": WEATHER, "night": WEATHER}


@pytest.mark.parametrize(
    "target",
    [
        "<h2 id=s>Storms</h2><p>Rare.</p><table>{}</table>",
        "<h2><span id=s>Storms</span></h2><table>{}</table>",
        "<a name=s></a><h2>Storms</h2><table>{}</table>",
        "<section id=s><h2>Storms</h2><table>{}</table></section>",
        "<table id=s><caption>Storms</caption>{}</table>",
    ],
)
def test_a_link_to_a_table_on_the_page_rolls_on_it(bring, target):
    storms = target.format("<tr><th>d2<th>Result<tr><td>1<td>Hail<tr><td>2<td>Sleet")
    brought = bring("a.html", "<h2>Weather</h2>" + with_cell("A storm: <a href='#s'>see below</a>") + storms)
    assert brought.said(1, 2, name="weather") == "A storm: see below (Sleet)"
    assert brought.reported("is read as a roll on that table").line == 1


@pytest.mark.parametrize("tag", ["ol", "ul"])
def test_an_entry_of_a_list_may_link_to_a_table(bring, tag):
    page = f"<h2>Days (d2)</h2><{tag}><li>Dry<li><a href='#El%20cielo'>Wet</a></{tag}>"
    brought = bring("a.html", f"{page}<h2 id='El cielo'>Sky</h2>{TABLE}")
    assert brought.chances("days") == {"Dry": 1 / 2, "Wet (Rain)": 1 / 4, "Wet (Fog)": 1 / 4}


def test_a_link_to_a_heading_over_two_tables_rolls_on_neither(bring):
    page = "<h2>Days</h2>" + with_cell("<a href='#s'>Wet</a>") + f"<h2 id=s>Sky</h2>{TABLE}{TABLE}"
    assert bring("a.html", page).said(1, name="days") == "Wet"


def test_a_link_to_anything_else_is_its_words(bring):
    page = with_cell("<a href='#cold'>Cold</a> <a href='#gone'>rain</a>")
    brought = bring("a.html", f"{page}<h2 id=cold>Cold</h2><p>It hurts.</p><h2>Storms</h2>{TABLE}")
    assert brought.said(1, name=brought.names[0]) == "Cold rain"


@pytest.mark.parametrize(
    "menu",
    [
        "<nav><ol><li>Home<li>Rules<li>Tables<li>About</ol></nav>",
        "<ol>" + "".join(f"<li><a href='#{part}'>Part {part}</a>" for part in "ABCDEF") + "</ol>",
    ],
)
def test_a_menu_is_not_taken_and_its_line_is_reported(bring, menu):
    brought = bring("a.html", f"<h1>Weather</h1>\n{menu}\n{TABLE}")
    assert (brought.names, brought.rows()) == (["weather"], WEATHER)
    assert brought.reported("menu").line == 2


@pytest.mark.parametrize("around", ["nav", "footer", "div class='toc'", "div class='references'", "menu"])
def test_a_rolled_table_is_not_lost_for_being_in_what_is_called_a_menu(bring, around):
    assert bring("a.html", f"<{around}>{TABLE}").rows() == WEATHER


@pytest.mark.parametrize(
    "links",
    [
        "<ul><li><a href='/orc'>Orc</a><li><a href='/elf'>Elf</a></ul>",
        "<table class=navbox><tr><th>Rules<td><a href=a>Combat</a><tr><th>Lore<td><a href=b>Gods</a></table>",
    ],
)
def test_links_to_other_pages_are_in_the_report_as_skipped(links):
    assert account(f"<h1>Weather</h1>\n{TABLE}\n{links}") == [(2, 2, "taken"), (3, 3, "skipped")]


@pytest.mark.parametrize(
    ("cell", "words"), [("Rain <img alt=cloud>", "pictures are left out"), ("<s>Hail</s> Rain", "'Hail'")]
)
def test_what_is_left_out_of_a_cell_is_reported(bring, cell, words):
    assert bring("a.html", "\n" + with_cell(cell)).reported(words).line == 2


def test_a_fold_in_markdown_names_only_what_is_in_it(bring):
    page = f"# Weather\n<details><summary>Omens</summary>\n\n{TABLE}\n\n</details>\n\n{TABLE}\n"
    assert bring("a.md", page).names == ["omens", "weather"]


def test_a_list_of_links_under_dice_is_rolled(bring):
    page = "<h2>d2 foes</h2><ul><li><a href='/orc'>Orc</a><li><a href='/elf'>Elf</a></ul>"
    assert bring("a.html", page).said(2) == "Elf"


def test_the_report_has_the_lines_of_the_file(bring):
    page = (
        "<!DOCTYPE html>\n<script>\nlet a;\n</script>\n<!--\n-->\n<h2>Weather</h2>\n<table>\n"
        "<tr><th>d6<th>Result\n<tr><td>1-3<td>Rain\n<tr>\n<td>3-6<td>Fog\n</table>\n"
        "<h2>Omens (d2)</h2>\n<ol>\n<li>Crow\n<li>Owl\n</ol>\n"
    )
    assert account(page) == [(9, 13, "guessed"), (16, 17, "taken")]
    assert [problem.line for problem in bring("a.html", page).problems] == [11]


def test_lines_are_counted_past_where_the_parser_stops_counting():
    assert account("<p>a</p>\n" + "\n" * 70_000 + TABLE) == [(70_002, 70_002, "taken")]


def test_a_table_in_markdown_has_its_heading_its_lines_and_markdown_in_its_cells(bring):
    body = BODY.replace("Rain", "**Rain** &lt;3")
    page = f"# Rules\n\n## Weather\n\n<table>\n{HEAD}\n\n{body}\n</table>\n\nEnd.\n"
    brought = bring("a.md", page)
    assert (brought.names, brought.rows()) == (["weather"], {"1-2": "Rain <3", "3-4": "Fog"})
    assert account(page, "a.md") == [(6, 8, "taken")]


def test_markdown_that_only_speaks_of_a_table_tag_loses_nothing(bring):
    page = "Never write <table> by hand.\n\nRoll d4:\n\n- 1-2 Rain\n- 3-4 Fog\n"
    assert bring("a.md", page).rows() == WEATHER


@pytest.mark.parametrize("start", ["", "<meta charset='utf-8'>", "<!--StartFragment-->", "Weather\n"])
def test_pasted_html_is_known_without_a_name(bring, start):
    assert bring("<stdin>", start + TABLE).rows() == WEATHER


def test_the_format_can_be_named(bring):
    assert bring("page.csv", TABLE, format="html").rows() == WEATHER


@pytest.mark.parametrize(
    ("start", "encoding"),
    [
        ("", "utf-8"),
        ("", "utf-16"),
        ("<meta charset=windows-1252>", "cp1252"),
        ("<meta charset=windows-1252>", "utf-8-sig"),
        ("<meta http-equiv=Content-Type content='text/html; charset=iso-8859-1'>", "cp1252"),
    ],
)
def test_a_page_is_read_in_the_encoding_that_it_declares(bring, start, encoding):
    assert bring("a.html", (start + with_cell("Año — frío")).encode(encoding)).said(1) == "Año — frío"


def test_a_page_that_a_script_draws_says_what_to_do():
    with pytest.raises(RulewrightError, match="no table") as refusal:
        import_tables(Document(f"<div id=app></div><script>draw('{TABLE}')</script>", "a.html"))
    assert "copy them from the browser" in refusal.value.problems[0].hint
