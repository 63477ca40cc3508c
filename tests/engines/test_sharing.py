import pytest

READ_LINK = "return document.querySelector('dialog.sharing input').value"


@pytest.mark.parametrize("is_single_file", [False, True])
def test_a_side_and_a_fight_open_from_their_links(engine, site, is_single_file):
    root = f"{(site / 'downloads/salvo-offline.html').as_uri()}#" if is_single_file else ""
    engine.open_page(f"{root}fullthrust/fight/")
    engine.click_element("salvo-fight[data-live] [data-command=example]")
    engine.expect_text("salvo-fight .notice", "An example")
    engine.click_element("[data-command=players]")
    engine.click_element("[aria-label='Share Blue']")
    engine.wait_for_element(".qr-code")
    side_link = engine.run_script(READ_LINK)
    engine.run_script("document.querySelector('dialog:has(.qr-code)').close()")
    engine.wait_for_element("body:not(:has(.qr-code))")
    engine.click_element("dialog.sharing .tools button:last-child")
    engine.wait_for_element(".qr-code")
    fight_link = engine.run_script(READ_LINK)

    engine.open_page(side_link.replace("salvo:", root))
    engine.expect_text(".handout", "Khanjar")
    engine.open_page(fight_link.replace("salvo:", root))
    engine.expect_text("salvo-fight .notice", "Opened as a new fight.")
