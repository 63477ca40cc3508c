from calc.views.html import Html, render_html


def test_text_is_escaped_in_content_and_attributes():
    name = '"><b>&'
    expected = "&quot;&gt;&lt;b&gt;&amp;"
    assert render_html(t'<p title="{name}">{name}</p>') == f'<p title="{expected}">{expected}</p>'


def test_markup_nests_without_being_escaped_again():
    items = [t"<li>{text}</li>" for text in ("<", "a")]
    html = render_html(t"<ul>{items}</ul>{Html('<hr>')}{None}{1234:,}")
    assert html == "<ul><li>&lt;</li><li>a</li></ul><hr>1,234"


def test_concatenating_markup_with_text_loses_its_safety():
    assert render_html(Html("<b>") + "<i>") == "&lt;b&gt;&lt;i&gt;"


def test_rtl_text_is_isolated_in_content_but_not_in_attributes():
    name = 'צה"ל'
    attributes = t'id="a" value="{[name]}"'
    expected = '<b id="a" value="צה&quot;ל">\u2067צה&quot;ל\u2069</b>'
    assert render_html(t"<b {attributes}>{name}</b>") == expected
