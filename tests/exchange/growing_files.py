"""Files for each reader that grow in one way each, for the tests and the benchmark of an import's cost.

Each function takes a size, which is how many times it repeats its part.
"""

import json

SUFFIXES = {
    "markdown": "md",
    "text": "txt",
    "html": "html",
    "csv": "csv",
    "foundry": "json",
    "datasworn": "json",
}
GROWING = {}


def grows(reader, **shapes):
    for shape, make in shapes.items():
        GROWING[f"{reader}-{shape.replace('_', '-')}.{SUFFIXES[reader]}"] = make


def each(pattern, size):
    return "".join(pattern.format(n=n, next=n + 1) for n in range(1, size + 1))


def piped(cell, title="Loot"):
    return f"## {title}\n\n| d2 | Result |\n|-|-|\n| 1 | {cell} |\n| 2 | Nothing |\n\n"


def tagged(cell, title="Loot"):
    rows = f"<tr><th>d2<th>Result\n<tr><td>1<td>{cell}\n<tr><td>2<td>Nothing\n"
    return f"<h2 id='{title}'>{title}</h2>\n<table>\n{rows}</table>\n"


def foundry(id, *texts):
    results = [{"range": [n, n], "text": text} for n, text in enumerate(texts, 1)]
    return {"_id": id, "name": f"Loot {id}", "formula": f"1d{len(texts)}", "results": results}


def oracle(id, *texts):
    rows = [{"roll": {"min": n, "max": n}, "text": text} for n, text in enumerate(texts, 1)]
    return {
        "_id": id,
        "name": f"Loot {id}",
        "oracle_type": "table_text",
        "dice": f"1d{len(rows)}",
        "rows": rows,
    }


def package(*oracles):
    contents = {table["_id"]: table for table in oracles}
    return json.dumps({"_id": "p", "type": "ruleset", "oracles": {"all": {"contents": contents}}})


def words(size):
    return "old rope, " * size * 5


grows(
    "markdown",
    rows=lambda n: f"| d{n} | Result |\n|-|-|\n" + each("| {n} | Thing {n} |\n", n),
    columns=lambda n: (
        "| d2 |" + each(" C{n} |", n) + "\n" + "|-" * (n + 1) + each("|\n| {n} " + "| a " * n, 2)
    ),
    tables=lambda n: each(piped("Rope", "Loot {n}"), n),
    tables_of_one_name=lambda n: piped("Rope") * n,
    tables_under_one_heading=lambda n: "# Loot\n\n" + piped("Rope").partition("\n\n")[2] * n,
    long_cell=lambda n: piped(words(n)),
    dice_in_a_cell=lambda n: piped("`dice: 1d6` rats, " * n),
    links_in_a_cell=lambda n: piped("`dice: [[#^end]]` " * n) + piped("Rope", "End") + "^end\n",
    chain_of_links=lambda n: each(piped("`dice: [[#^t{next}]]`", "T{n}") + "^t{n}\n\n", n),
    numbered_list=lambda n: f"Roll d{n}:\n\n" + each("{n}. Thing {n}\n", n),
    bullets=lambda n: f"Roll d{n}:\n\n" + each("- Thing {n}\n", n),
    quoted_headings=lambda n: "> # a\nb\n" * n + "\n" + piped("Rope"),
    prose=lambda n: "Roll 1d6 and see *what* comes.\n" * n + "\n" + piped("Rope"),
    rows_set_apart=lambda n: f"| d{n} | Result |\n|-|-|\n" + each("| {n} | Thing {n} |\n\n", n),
    html_tables=lambda n: each(tagged("Rope", "Loot {n}") + "\n", n),
)
grows(
    "text",
    rows=lambda n: f"Loot (d{n})\n" + each("{n} Thing {n}\n", n),
    tables=lambda n: each("Loot {n} (d4)\n1-2 Rope\n3-4 Nothing\n\n", n),
    long_cell=lambda n: f"Loot (d4)\n1-2 {words(n)}\n3-4 Nothing\n",
    wrapped_cell=lambda n: "Loot (d4)\n1-2 Nothing\n3-4 Rope\n" + "and more rope\n" * n,
    rows_run_together=lambda n: each("Loot {n} (d4): 1. Rope 2. Lamp 3. Gem 4. Axe\n", n),
    tables_in_one_paragraph=lambda n: "Roll d4: 1 rope; 2-4 nothing.\n" * n,
    drawn_bullets=lambda n: f"Loot (d{n})\n" + each("• Thing {n}\n", n),
    wiki_source=lambda n: f"{{|\n! d{n} !! Result\n" + each("|-\n| {n} || Thing {n}\n", n) + "|}\n",
    tabs=lambda n: f"d{n}\tResult\n" + each("{n}\tThing {n}\n", n),
    aligned=lambda n: f"d{n:<7}Result\n------  ------\n" + each("{n:<8}Thing {n}\n", n),
    boxed=lambda n: f"+--+--+\n| d{n} | Result |\n+==+==+\n" + each("| {n} | Thing {n} |\n+--+--+\n", n),
)
grows(
    "html",
    rows=lambda n: f"<table><tr><th>d{n}<th>Result\n" + each("<tr><td>{n}<td>Thing {n}\n", n),
    tables=lambda n: each(tagged("Rope", "Loot {n}"), n),
    long_cell=lambda n: tagged(words(n)),
    tags_in_a_cell=lambda n: tagged("<b>old</b> rope<sup>1</sup><br>" * n),
    links_in_a_cell=lambda n: tagged("<a href='#End'>End</a> " * n) + tagged("Rope", "End"),
    chain_of_links=lambda n: each(tagged("<a href='#T{next}'>T{next}</a>", "T{n}"), n),
    numbered_list=lambda n: f"<p>Roll d{n}:<ol>" + each("<li>Thing {n}\n", n),
    spans=lambda n: (
        f"<table><tr><th>d{n}<th>A<th>B<tr><td>1<td rowspan=0>a" + each("<tr><td>{next}<td>b", n - 1)
    ),
    menus=lambda n: "<ul><li><a href='a'>A</a><li><a href='b'>B</a></ul>\n" * n + tagged("Rope"),
    prose=lambda n: "<p>Roll 1d6 and see <i>what</i> comes.</p>\n" * n + tagged("Rope"),
    anchors=lambda n: each("<a id=a{n}></a><h2></h2>", n) + tagged("Rope"),
    unclosed_tags=lambda n: "<sup>" * n + "<i></i>" * n * 5 + tagged("Rope"),
    table_in_parts=lambda n: f"<h2>Loot (d{n})</h2>" + each("<table><tr><td>{n}<td>Rope</table>", n),
    folds=lambda n: each("<details><summary>Loot {n}</summary>" + tagged("Rope") + "</details>", n),
    tables_in_a_cell=lambda n: tagged(tagged("Rope") * (n // 2)),
    layout=lambda n: "<table>" + each("<tr><td>" + tagged("Rope", "Loot {n}"), n),
)
grows(
    "csv",
    rows=lambda n: f"d{n},Result\n" + each("{n},Thing {n}\n", n),
    weights=lambda n: "Result,Weight\n" + each("Thing {n},3\n", n),
    columns=lambda n: "d2" + each(",C{n}", n) + each("\n{n}" + ",a" * n, 2),
    tables=lambda n: each("Loot {n},\nd2,Result\n1,Rope\n2,Nothing\n\n", n),
    long_cell=lambda n: f'd2,Result\n1,"{words(n)}"\n2,Nothing\n',
    overlaps=lambda n: f"d{n + 1},Result\n" + each("{n}-{next},Thing {n}\n", n),
    holes=lambda n: f"d{n}0,Result\n" + each("{n}0,Thing {n}\n", n),
)
grows(
    "foundry",
    rows=lambda n: json.dumps(foundry("a", *(f"Thing {k}" for k in range(n)))),
    tables=lambda n: json.dumps([foundry(f"t{k}", "Rope", "Nothing") for k in range(n)]),
    long_cell=lambda n: json.dumps(foundry("a", f"<p>{words(n)}</p>", "Nothing")),
    dice_in_a_cell=lambda n: json.dumps(foundry("a", "[[/r 1d6]] rats, " * n, "Nothing")),
    links_in_a_cell=lambda n: json.dumps(
        [foundry("a", "@UUID[RollTable.b]{b} " * n, "Nothing"), foundry("b", "Rope", "Nothing")]
    ),
    chain_of_links=lambda n: json.dumps(
        [foundry(f"t{k}", f"@UUID[RollTable.t{k + 1}]{{next}}", "Nothing") for k in range(n)]
    ),
)
grows(
    "datasworn",
    rows=lambda n: package(oracle("a", *(f"Thing {k}" for k in range(n)))),
    tables=lambda n: package(*(oracle(f"t{k}", "Rope", "Nothing") for k in range(n))),
    long_cell=lambda n: package(oracle("a", words(n), "Nothing")),
    links_in_a_cell=lambda n: package(
        oracle("a", "[b](id:b) {{text>b}} " * n, "x"), oracle("b", "Rope", "x")
    ),
    chain_of_links=lambda n: package(*(oracle(f"t{k}", f"{{{{text>t{k + 1}}}}}", "x") for k in range(n))),
)

# Each puts a text in one place in a small file.
PLACES = {
    "in-cell.md": piped,
    "in-key.md": lambda text: piped("Rope").replace("| 2 |", f"| 2{text[2:]} |"),
    "in-header.md": lambda text: piped("Rope").replace("d2", f"d2 {text}"),
    "in-heading.md": lambda text: piped("Rope", text),
    "in-prose.md": lambda text: f"{text[2:]}\n\n" + piped("Rope").partition("\n\n")[2],
    "in-item.md": lambda text: f"Roll d2:\n\n1. {text}\n2. Nothing\n",
    "in-row.txt": lambda text: f"Loot (d4)\n1-2 {text}\n3-4 Nothing\n",
    "in-cell.html": tagged,
    "in-prose.html": lambda text: (
        f"<h1>{text}</h1><p>{text}</p><table><tr><td>1-3<td>a<tr><td>4-6<td>b</table>"
    ),
    "in-cell.csv": lambda text: f"d2,Result\n1,{text}\n2,Nothing\n",
    "in-header.csv": lambda text: f"d2 {text},{text}\n1,Rope\n2,Nothing\n",
    "in-foundry.json": lambda text: json.dumps(foundry("a", text, "Nothing")),
    "in-datasworn.json": lambda text: package(oracle("a", text, "Nothing")),
}
