"""Every figure, row and step that a bundled game prints can be changed from its form."""

import re

import pytest

import rulewright
from rulewright import RulewrightError
from rulewright.core.quoting import yaml_lines
from rulewright.frontends.web.amending import (
    Amender,
    Budget,
    Constant,
    Dice,
    Edit,
    Limit,
    Preset,
    Price,
    Row,
    new_house_rule,
)
from rulewright.frontends.web.library import Draft, Library
from rulewright.present.steps import step_lines

GAMES = ["circus-maximus", "sombra", "srd5", "cookbook"]


def amender_and_book(game):
    library, draft = Library(None), Draft("ours.yaml", new_house_rule(game), False)
    return Amender(library, draft), library.load(draft.alone).description()


def printed(book):
    yield from map(Constant, book.constants)
    for table in book.tables.values():
        yield from [Dice(table.name)] * table.is_rolled
        yield from (
            Row(table.name, line.key, cell.column) for line in table.live_lines for cell in line.cells
        )
    for build in book.builds.values():
        yield Budget(build.name)
        yield from (Price(build.name, option) for option in (*build.options, *build.bundles))
        yield from (Limit(build.name, limit) for limit in build.limits)
    for sheet in book.sheets.values():
        yield from (Preset(sheet.name, preset) for preset in sheet.presets)


def others(part):
    """What might be typed in place of a part's value, the likeliest first."""
    if part.choices:
        return [choice.value for choice in part.choices if choice.value != part.value]
    if re.fullmatch(r"-?\d+", part.value):
        return [str(int(part.value) + step) for step in (1, -1)]
    if part.kind in ("number", "formula"):
        return [f"${{({part.value[2:-1]})}}" if part.value.startswith("${") else f"({part.value})", "1"]
    if part.kind == "steps":
        return ["say: Something else.", "return 0"]
    return (
        ["[]", "{}", f"[{part.value[1:-1]}, {part.value[1:-1]}]"]
        if part.kind == "data"
        else [f"{part.value} too"]
    )


def can_change(amender, thing, field=None):
    skipped = ("rolls", "same_as", "freed_to") if isinstance(thing, Row) else ()
    for part in sorted(amender.form(thing).parts, key=lambda part: (part.is_extra, part.kind == "text")):
        is_wanted = part.name not in skipped and field in (None, part.name.partition(".")[0])
        for typed in others(part) if is_wanted else ():
            try:
                amender.change(Edit(thing, {part.name: typed}))
            except RulewrightError:
                continue
            return True
    return False


@pytest.mark.parametrize("game", GAMES)
def test_every_row_cell_constant_price_and_preset(game):
    amender, book = amender_and_book(game)
    assert [thing for thing in printed(book) if not can_change(amender, thing)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_a_preset_has_a_box(game):
    amender, book = amender_and_book(game)
    for sheet in book.sheets.values():
        for preset in sheet.presets:
            boxes = {part.name.partition(".")[0] for part in amender.form(Preset(sheet.name, preset)).parts}
            assert boxes == set(sheet.fields)


@pytest.mark.parametrize("game", GAMES)
def test_every_field_that_presets_set_can_change_in_one_of_them(game):
    amender, book = amender_and_book(game)
    stuck = []
    for sheet in book.sheets.values():
        for field in sheet.fields:
            presets = [Preset(sheet.name, one.name) for one in sheet.presets.values() if field in one.values]
            if presets and not any(can_change(amender, preset, field) for preset in presets[:2]):
                stuck.append((sheet.name, field))
    assert stuck == []


@pytest.mark.parametrize("game", GAMES)
def test_every_assumption_leads_to_something_that_can_change(game):
    amender, book = amender_and_book(game)
    stuck = []
    for name in (name for name, own in book.assumptions.items() if own):
        assumed = amender.assumed(name)
        assert {one.assumed for one in assumed} == {one.assumed for one in book.assumptions[name]}
        stuck += [
            (name, one) for one in assumed if not any(can_change(amender, thing) for thing in one.things)
        ]
    assert stuck == []


@pytest.mark.parametrize("game", GAMES)
def test_every_step_can_be_reached(game):
    amender, book = amender_and_book(game)
    assert [(name, line.text) for name in book.rules for line in amender.steps(name) if not line.step] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_name_of_a_step_reaches_that_step_alone(game):
    """One house rule for them all, since loading it for each would take minutes."""
    amender, book = amender_and_book(game)
    rules, wanted = rulewright.load(game), {}
    for name in book.rules:
        names = rules.written(name).step_names
        assert {line.step.route for line in amender.steps(name)} == names.keys()
        wanted[name] = {"steps": {step: {"before": [{"say": "Mark."}]} for step in names.values()}}
    changed = rulewright.loads("\n".join([f"extends: {game}", *yaml_lines({"change": {"rules": wanted}})]))
    for name, rule in changed.description().rules.items():
        assert "\n".join(step_lines(rule.steps)).count("Mark.") == len(wanted[name]["steps"])
