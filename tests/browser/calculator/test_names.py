from tests.browser.page_actions import wait_until_live

# The x coordinate of each of `symbols` in the element's only text node.
GET_X_COORDINATES = """(element, symbols) => symbols.map((symbol) => {
    const range = document.createRange();
    const index = element.firstChild.data.indexOf(symbol);
    range.setStart(element.firstChild, index);
    range.setEnd(element.firstChild, index + 1);
    return range.getBoundingClientRect().x;
})"""


def test_an_rtl_name_does_not_reorder_the_number_after_it(page):
    page.goto("calculators/cruise-blast/?name=נשר, 7")
    wait_until_live(page)
    label = page.locator("svg.chart text", has_text="נשר")
    first_x, last_x, number_x = label.evaluate(GET_X_COORDINATES, ["נ", "ר", "7"])
    assert last_x < first_x < number_x
