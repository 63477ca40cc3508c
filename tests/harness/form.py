"""Filling in a widget's form, for the benchmark and the browser tests."""

from collections.abc import Mapping

from playwright.sync_api import Locator, Page


def get_control(scope: Page | Locator, name: str) -> Locator:
    return scope.locator(f'.field [name="{name}"]')


def is_select(field: Locator) -> bool:
    return bool(field.evaluate("control => !!control.options"))


def fill_form(scope: Page | Locator, inputs: Mapping[str, str]) -> None:
    for name, text in inputs.items():
        field = get_control(scope, name)
        if is_select(field):
            field.select_option(text)
        else:
            field.fill(text)
