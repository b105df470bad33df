"""Finds the editor's drafts, for the tests that drive a browser."""

BLUNT = "change: {tables: {javelin_attack: {rows: {10-11: {same_as: grave_wound}}}}}\n"


def state(page):
    return page.locator(".toolbar .state")


def listed(page):
    return page.locator(".drafts li")


def another_tab(page, url=None):
    other = page.context.new_page()
    other.goto(url or page.url)
    return other


def text_of(page):
    return page.evaluate("workbench.editor.held()")["text"]
