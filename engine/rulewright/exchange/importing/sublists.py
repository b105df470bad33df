"""A list under a row that names dice, as "2. Trap (d4)" does, is rolled when that row comes up."""

from __future__ import annotations

from rulewright.exchange.importing.drafts import Draft, Link, plain, tidied


def link_sublists(drafts: list[Draft]) -> None:
    """Such a list has been read twice: as the later lines of its row, and as a table of its own."""
    rows = {row.where.line: row for draft in drafts for row in draft.rows}
    for draft in drafts:
        line = draft.where.line or 0
        row = rows.get(line - 1) or rows.get(line - 2)
        parts = tidied(row.parts) if row else []
        if not row or not parts or not isinstance(first := parts[0], str):
            continue
        lead, _, rest = first.partition("\n")
        entries = "\n".join(plain(own.parts) for own in draft.rows)
        if entries and plain([rest, *parts[1:]]).split() == entries.split():
            alias = f"{draft.where.file}:{line}"
            draft.aliases.append(alias)
            row.parts = [f"{lead.removesuffix(':')}: ", Link(draft.title, ((alias, None),), entries)]
