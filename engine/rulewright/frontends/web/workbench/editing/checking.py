"""What is wrong with the text in the editor, and what it does to the odds. A worker process runs these."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

from rulewright import Comparison, Diff, Problem, Report, Ruleset, RulewrightError
from rulewright.core.languages import language_among
from rulewright.frontends.web.amending import Amender, Amendment
from rulewright.frontends.web.library import Draft, Library, Recipe
from rulewright.present.diffs import findings_of
from rulewright.present.odds import Chart, captions_of, chart_of
from rulewright.present.words import Words

_MOST_CHARTS = 12
_BUDGET_FOR_EACH_TABLE = 500_000


class Effects(NamedTuple):
    """`against` is what the draft is compared with, if anything. `skipped` says why a name has no chart."""

    against: str | None
    titles: dict[str, str]
    differs: bool
    charts: dict[str, Chart]
    same: list[str]
    retold: list[str]
    skipped: dict[str, str]


def faults(library: Library, draft: Draft) -> list[Problem]:
    """Those that stop it loading. This is much quicker than `report`, which runs every example."""
    try:
        library.load(draft.alone)
    except RulewrightError as error:
        return error.problems
    return []


def report(library: Library, draft: Draft) -> Report:
    return library.check(draft.alone)


def amendments(library: Library, draft: Draft, lang: str) -> list[Amendment]:
    return Amender(library, draft, lang).changes()


def effects(
    library: Library,
    draft: Draft,
    name: str | None,
    of: str | None,
    lang: str,
    first: str | None = None,
    is_quick: bool = False,
) -> Effects:
    """The chart of `first` heads the others. What `is_quick` has a chart only for a `name` that differs."""
    after = library.load(draft.alone)
    own = language_among(lang, after.description().languages)
    described = after.description(lang=own)
    words = Words(lang, described)
    titles = {key: words.title(described.definition(key)) for key in (*described.tables, *described.rules)}
    if is_quick and name not in described.tables:
        return Effects(None, titles, True, {}, [], [], {})
    name, of = (name, of) if name in titles else (None, None)
    against, before = _base(library, draft, described.rulesets[:-1], words)
    diff = before.diff(after, budget=1 if name else None) if before else Diff([], [])
    effort = {"budget": _BUDGET_FOR_EACH_TABLE} if is_quick else {}
    compared = [_compare(before, after, name, of, **effort)] if name else diff.odds
    compared = sorted(compared, key=lambda each: each.name != first)
    if not (name or diff.differences or described.rulesets[1:]):
        rolled = [table.name for table in described.tables.values() if table.is_rolled][:_MOST_CHARTS]
        compared = [_compare(None, after, table, None, budget=_BUDGET_FOR_EACH_TABLE) for table in rolled]
    charts, same, retold, not_compared = findings_of(compared, name is not None and not is_quick)
    for each in compared:
        # A diff has named the rows by what they say already.
        if each.after and each.name in charts and not (each.before or of):
            charts[each.name] = chart_of(
                {"after": each.after}, words, captions_of(after, each.name, lang=own)
            )
    skipped = {each.name: each.problem or "" for each in not_compared}
    skipped |= dict.fromkeys(list(charts)[_MOST_CHARTS:], words.gettext("choose it above to see its chart"))
    shown = {key: chart.in_words(words) for key, chart in list(charts.items())[:_MOST_CHARTS]}
    return Effects(against, titles, bool(diff.differences), shown, same, retold, skipped)


def _base(
    library: Library, draft: Draft, under: tuple[str, ...], words: Words
) -> tuple[str | None, Ruleset | None]:
    """A house rule is compared with what it extends, and a ruleset with itself as it was saved."""
    if under:
        return " + ".join(under), library.load(Recipe(under[0], under[1:]))
    with suppress(RulewrightError):
        if draft.is_saved:
            return words.gettext("the saved file"), library.load(Recipe(draft.ruleset))
    return None, None


def _compare(before: Ruleset | None, after: Ruleset, name: str, of: str | None, **effort: Any) -> Comparison:
    try:
        if before:
            return before.diff(after, name, of=of, **effort).odds[0]
        return Comparison(name, None, after.odds(name, of=of, **effort))
    except RulewrightError as error:
        return Comparison(name, None, None, "; ".join(filter(None, (error.message, error.problems[0].hint))))
