"""Finds things on the workbench's page, for the tests that drive a browser."""

from frontends.web.serving import imported

expect = imported("playwright.sync_api").expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def entry(page, name):
    return page.locator(f"[data-name={name}]")


def row(place, key):
    return place.get_by_role("row").filter(has=place.page.get_by_role("rowheader", name=key, exact=True))


def figures(page, chart, outcome):
    return row(page.locator(f"[data-chart={chart}]"), outcome).locator(".figure")


def code(page):
    return page.get_by_role("textbox", name="The file's text")


def type_at_end(page, text):
    code(page).click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(text)
    expect(page.get_by_text("Unsaved changes")).to_be_visible()
