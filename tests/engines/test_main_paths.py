from tests.harness.slow import SLOW_WORKER_SCRIPT, run_in_worker

SEARCH_RESULT_SELECTOR = "[role=search] a"


def test_calculation_navigation_and_search_share_one_worker(engine, host):
    engine.open_page("tne/kinetic/")
    engine.fill_input("speed", "6")
    engine.expect_output("damage", "3,000")
    engine.run_script("window.isSameTab = true")
    engine.click_element("salvo-widget .widget-title a")
    engine.wait_for_element("salvo-widget[data-alone]")
    engine.expect_output("damage", "3,000")
    engine.fill_input("speed", "15")
    engine.expect_output("damage", "5,200")
    assert engine.run_script("return window.isSameTab")
    engine.open_page("?q=misericorde")
    engine.click_element(SEARCH_RESULT_SELECTOR)
    engine.expect_text("article", "Misericorde")
    assert "/fullthrust/" in engine.run_script("return location.href")
    engine.open_page("calculators/ftl-missile/?speed=3")
    engine.expect_output("turns", "16")
    assert sum("/runtime/wasm" in path for path in host.requested_paths) == 1


def test_a_superseded_request_is_abandoned(engine, host):
    run_in_worker(host, SLOW_WORKER_SCRIPT)
    engine.open_page("calculators/dice/?roll=1d6")
    engine.expect_output("mean", "3.5")
    engine.fill_input("roll", "1d6+9999")
    engine.wait_for_element("salvo-widget[data-state=stale]")
    engine.fill_input("roll", "2d6")
    engine.expect_output("mean", "7")


def test_a_saved_site_updates_whole_and_works_with_the_server_stopped(engine, host, edited_site):
    engine.open_page("downloads/")
    engine.click_element("[data-action=save]:enabled")
    engine.expect_text("salvo-offline", "ready to use offline")
    host.directory = edited_site
    host.transform_content = lambda path, file: file[:-200] if "/rules-" in path else file
    engine.click_element("[data-action=update]:enabled")
    engine.expect_text("salvo-offline", "could not be updated")
    host.transform_content = lambda path, file: file
    engine.run_script("document.body.id = 'before'")
    engine.click_element("[data-action=update]:enabled")
    engine.wait_for_element("body:not(#before) salvo-offline")
    host.stop()
    engine.open_page("tne/kinetic?kinetic-damage.speed=11")
    engine.expect_output("damage", "4,321")
    engine.open_page("carwars/?q=misericorde")
    engine.click_element(SEARCH_RESULT_SELECTOR)
    engine.expect_text("article", "Misericorde")


def test_the_single_file_calculates_and_searches_from_disk(engine, site):
    file = (site / "downloads/salvo-offline.html").as_uri()
    engine.open_page(f"{file}#calculators/kinetic-damage")
    engine.fill_input("speed", "15")
    engine.expect_output("damage", "5,200")
    engine.open_page(f"{file}#?q=misericorde")
    engine.click_element(SEARCH_RESULT_SELECTOR)
    engine.expect_text("main", "Misericorde")


def test_python_starts_after_leaving_a_page_that_was_still_compiling_it(firefox, host):
    host.should_stall = lambda path: "/wasm-" in path
    firefox.open_page("fullthrust/fight/")
    firefox.wait_for_element("progress:not([hidden]):not([value='0'])")
    firefox.open_page("tne/")
    host.should_stall = lambda path: False
    firefox.open_page("calculators/ftl-missile/?speed=3")
    firefox.expect_output("turns", "16")
