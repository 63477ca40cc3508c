import csv
import gzip
import json
import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pypdfium2
import pytest
import yaml

from build_tools.diagrams import load_diagrams
from build_tools.downloads import pdf
from build_tools.mkdocs_adapter import build_site
from build_tools.pages.edition import Edition
from build_tools.paths import PROJECT
from calc.rules.rule_set import RuleSet
from tests.build_tools.pdf_text import normalize_typography, read_pdf_pages
from tests.harness.bundle import read_release_manifest, run_in_bundle
from tests.support import RULES, replace_in_file

REFERENCE_SETTINGS = {
    "lookup",
    "hidden",
    "row-of",
    "part-of",
    "column-of",
    "one-table-of",
    "one-of",
}
HANDBOOKS = ("salvo-handbook-a4.pdf", "salvo-handbook-letter.pdf")
SOURCES = {
    (path.parent.name, path.stem): yaml.load(path.read_bytes(), yaml.BaseLoader)
    for path in PROJECT.glob("tables/*/*.yaml")
    if path.stem not in ("game", "rulings")
}


def list_source_rows(source):
    """Each row's cells straight from the file, less those that stand for another table's."""
    rows = source.get("rows") or source["figures"]
    columns = list(source.get("columns", {}).values()) or [{}] * 3
    for row in rows.values() if isinstance(rows, dict) else rows:
        if "figures" in source and row[-1].startswith(("$", "Cr")):  # written before the sum
            currency, _, rest = row[2].partition(" ")
            row = [row[0], currency + row[1], rest]
        pairs = zip(row, columns, strict=False)
        cells = [(column.get("says", {}).get(cell, cell), column) for cell, column in pairs]
        yield [
            cell
            for cell, column in cells
            if not REFERENCE_SETTINGS & set(column) and "{{" not in cell
        ]


def assert_contains_table(text, source, location):
    for row in list_source_rows(source):
        pattern = ".{0,60}?".join(re.escape(normalize_typography(cell)) for cell in row)
        assert re.search(pattern, text), (location, source["title"], row)


def test_the_cell_check_detects_a_missing_minus_sign():
    source = {"title": "Range", "columns": {"band": {}, "modifier": {}}, "rows": [["Short", "-2"]]}
    assert_contains_table(normalize_typography("Short −2"), source, "kept")
    with pytest.raises(AssertionError):
        assert_contains_table(normalize_typography("Short 2"), source, "lost")


def test_every_cell_is_on_the_site(site):
    for (game, name), source in SOURCES.items():
        pages = "".join(path.read_text("utf-8") for path in (site / game).rglob("index.html"))
        [table] = re.findall(f'id="table-{name}">\n(<div.*?)</table>', pages, re.DOTALL)
        assert_contains_table(
            normalize_typography(unescape(re.sub("<[^>]*>", "", table))), source, game
        )


@pytest.mark.parametrize("name", HANDBOOKS)
def test_every_cell_and_ruling_is_in_the_handbook(site, name):
    pages = [normalize_typography(page) for page in read_pdf_pages(site / "downloads" / name)]
    for source in SOURCES.values():
        text = "".join(page for page in pages if normalize_typography(source["title"]) in page)
        assert_contains_table(text, source, name)
    rules = "".join(pages)
    rulings = [item for game in RULES.values() for item in game["rulings"].items()]
    assert all(normalize_typography(f"{key}.{ruling['title']}") in rules for key, ruling in rulings)


@pytest.mark.parametrize(("name", "width"), [(HANDBOOKS[0], 595), (HANDBOOKS[1], 612)])
def test_the_handbook_has_its_paper_and_bookmarks_and_keeps_its_margins(site, name, width):
    rules = pypdfium2.PdfDocument(site / "downloads" / name)
    assert round(rules[0].get_width()) == width
    assert {"Contents", "Car Wars", "Notices"} <= {mark.get_title() for mark in rules.get_toc()}
    for page in rules:
        text = page.get_textpage()
        boxes = [text.get_rect(index) for index in range(text.count_rects())]
        assert all(left > 50 and right < width - 50 and low > 25 for left, low, right, _ in boxes)


def test_each_sheet_is_two_sides_at_most(site):
    sheets = list(site.glob("downloads/salvo-sheet-*.pdf"))
    assert len(sheets) == 10
    for sheet in sheets:
        pages = read_pdf_pages(sheet)
        assert len(pages) <= 2
        assert "Sequence of play" in pages[0]


def test_one_changed_cell_changes_page_calculator_data_and_print(site, edited_site):
    script = "from calc import calculate\nfound = calculate(rules, given).result.headline[0].datum"
    for built, damage, other in ((site, 4080, 4321), (edited_site, 4321, 4080)):
        texts = [
            (built / name).read_text("utf-8")
            for name in (
                "tne/kinetic/index.html",
                "data/tne/kinetic-damage.csv",
                "data/tne/kinetic-damage.json",
                "downloads/salvo-offline.html",
            )
        ]
        papers = (*HANDBOOKS, "salvo-sheet-tne-a4.pdf")
        texts += ["".join(read_pdf_pages(built / "downloads" / name)) for name in papers]
        assert all(f"1-{damage}" in text and f"1-{other}" not in text for text in texts)
        assert run_in_bundle(built, script, "kinetic-damage") == damage


def test_one_changed_cell_changes_a_diagram_on_the_page_and_in_print(site, project):
    replace_in_file(
        project / "tables/fullthrust/missiles.yaml", "[Long Lance, 5,", "[Long Lance, 4,"
    )
    edition = Edition(project, set(RULES) - {"fullthrust"})
    [drawing] = re.findall("<figure.*</svg>", edition.pages["fullthrust/movement.md"].html, re.S)
    rules = "".join(read_pdf_pages(pdf.build_pdfs(edition)[HANDBOOKS[0]]))
    for text in (drawing, rules):
        assert "78 mu" in text
        assert "84 mu" not in text
    assert "84 mu" in "".join(read_pdf_pages(site / "downloads" / HANDBOOKS[0]))


def test_a_character_that_the_pdf_fonts_lack_is_reported_and_printed_as_its_code(project, caplog):
    replace_in_file(project / "tables/fullthrust/missiles.yaml", "[EMP,", "[Копьё 槍,")
    with (project / "docs/fullthrust/fitting.md").open("a", encoding="utf-8") as page:
        page.write("\nLaunch<br>🚀 &copy; <b>unclosed\n")
    edition = Edition(project, set(RULES) - {"fullthrust"})
    text = "".join(read_pdf_pages(pdf.build_pdfs(edition)[HANDBOOKS[0]]))
    assert "Копьё [U+69CD]" in text
    assert "[U+1F680] © unclosed" in text
    assert "table “missiles”: the PDF fonts have no glyph for “槍” (U+69CD)." in caplog.text
    assert "docs/fullthrust/fitting.md: the PDF fonts have no glyph for “🚀”" in caplog.text
    assert set(re.findall("U[+]([0-9A-F]+)", caplog.text)) == {"69CD", "1F680"}


def test_every_diagram_is_on_the_site_in_the_single_file_and_in_the_handbook(site):
    single_file = (site / "downloads/salvo-offline.html").read_text("utf-8")
    rules = normalize_typography("".join(read_pdf_pages(site / "downloads" / HANDBOOKS[0])))
    for game in RULES:
        pages = "".join(path.read_text("utf-8") for path in (site / game).rglob("index.html"))
        for name, draw in load_diagrams(game).items():
            diagram = draw(RuleSet(RULES[game]))
            shapes = diagram.canvas.render_svg("").partition(">")[2]
            assert shapes in pages, name
            assert shapes in single_file, name
            labels = re.findall(">([^<]+)</text>", shapes)
            assert all(normalize_typography(unescape(label)) in rules for label in labels), name


def test_csv_keeps_cells_that_look_like_dates_or_sums(site):
    def cells(name):
        with (site / "data/tne" / name).open(encoding="utf-8-sig", newline="") as file:
            return {cell for row in csv.reader(file) for cell in row}

    assert {'="1/4-1100"', "50000"} <= cells("nuclear-damage.csv")
    assert '="4-5"' in cells("time-to-impact.csv")
    assert '="+2"' in cells("difficulty.csv")
    bands = json.loads((site / "data/tne/time-to-impact.json").read_bytes())
    assert bands["rows"][3] == {"speed": "4-5", "phases": "2"}


def test_every_link_resolves_within_the_site(site):
    pages = {
        f"/{path.relative_to(site).as_posix()}": path.read_text("utf-8")
        for path in site.rglob("index.html")
    }
    for url, html in pages.items():
        for link in re.findall(r' (?:href|src)="([^"]*)"', html):
            target = urlsplit(urljoin(url, unescape(link)))
            path = unquote(target.path) + ("index.html" if target.path.endswith("/") else "")
            assert not target.netloc, (url, link)
            assert (site / path[1:]).is_file(), (url, link)
            assert not target.fragment or f'id="{target.fragment}"' in pages[path], (url, link)


def test_downloads_stay_within_their_budgets(site):
    assert (site / "downloads/salvo-offline.html").stat().st_size < 10_000_000
    assert read_release_manifest(site)["bytes"] < 5_300_000


def test_an_excluded_game_appears_nowhere(tmp_path):
    build_site(tmp_path, ["phaseworld"])
    traces = re.compile(rb"(?i)phase.?world|palladium|\brifts\b|k-hex|tachyon")
    assert (tmp_path / "calculators/cruise-builder/index.html").is_file()
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        content = path.read_bytes()
        if path.suffix == ".pdf":
            content = "".join(read_pdf_pages(path)).encode()
        elif path.suffix in (".bin", ".gz"):
            content = gzip.decompress(content)
        assert not traces.search(re.sub(rb"base64,[\w+/=]+", b"", content)), path
        assert not traces.search(str(path.relative_to(tmp_path)).encode())
