import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import wait_until_live


@pytest.mark.parametrize(
    ("path", "introduction"),
    [
        ("calculators/heavy-missile-salvo/", "Heavy missile salvo"),
        ("fullthrust/attack/", "This calculator takes a whole salvo"),
    ],
)
def test_a_long_answer_starts_on_the_sheet_that_introduces_it(page, path, introduction):
    page.goto(path)
    sheets = (sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf()))
    assert "Damage, mean" in next(text for text in sheets if introduction in text)


def test_a_short_page_prints_on_one_sheet(page):
    page.goto("calculators/t4-rate-of-fire/")
    assert len(pypdfium2.PdfDocument(page.pdf())) == 1


def test_a_calculator_prints_black_on_white_from_dark_mode(page):
    page.emulate_media(color_scheme="dark")
    page.goto("calculators/kinetic-damage/?missile=SFF&speed=17.5")
    wait_until_live(page)
    printed = pypdfium2.PdfDocument(page.pdf(print_background=True))
    text = "".join(sheet.get_textpage().get_text_range() for sheet in printed)
    assert all(part in text for part in ("SFF", "17.5", "344", "Working", "Ruling T3"))
    pixels = bytes(printed[0].render(scale=0.5, grayscale=True).buffer)
    assert sum(pixels) / len(pixels) > 230
    page.emulate_media(media="print")
    expect(page.locator("article > p").first).to_have_css("color", "rgb(0, 0, 0)")
