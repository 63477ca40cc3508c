"""The pages, runtime and downloads of a site, as input for a static site generator."""

import json
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from build_tools.data.edition_settings import DEFAULT_TITLE, read_settings
from build_tools.diagnostics import BuildError, log_warnings, raise_diagnostics
from build_tools.downloads import pdf, single_file, table_data
from build_tools.pages.edition import ABOUT_PAGES, DOWNLOADS_PAGE, Chapter, Edition
from build_tools.pages.page import Page
from build_tools.pages.search_index import SEARCH_INDEX, build_search_index
from build_tools.project import list_game_ids, resolve_file
from build_tools.runtime.python_bundle import build_python_bundle
from build_tools.runtime.release import Release

MANIFEST_PATH = "manifest.webmanifest"

Navigation = list["str | dict[str, str | Navigation]"]


class Site:
    def __init__(self, project: Path, excluded_game_ids: Collection[str]) -> None:
        omitted_ids = {*excluded_game_ids, *read_settings(project, []).without}
        game_ids = frozenset(list_game_ids(project)) - omitted_ids
        # The slowest step of a cold build runs under Node, in parallel with the pages and PDFs.
        pool = ThreadPoolExecutor(1)
        python_bundle = pool.submit(build_python_bundle, game_ids)
        pool.shutdown(wait=False)
        self.edition = Edition(project, excluded_game_ids)
        data = table_data.build_table_files(self.edition)
        downloads = pdf.build_pdfs(self.edition)
        self.release = Release(self.edition, python_bundle)
        downloads |= {
            "salvo-offline.html": single_file.build_single_file(self.edition, self.release),
            "salvo-tables.zip": table_data.create_archive(data),
        }
        self.edition.add_page(
            DOWNLOADS_PAGE, sizes={n: _format_size(file) for n, file in downloads.items()}
        )
        raise_diagnostics(self.edition.diagnostics)
        log_warnings(self.edition.warnings)
        self.release.add_lazy(
            SEARCH_INDEX, build_search_index(self.edition, self.edition.pages.values())
        )
        self.files = self.release.files | {f"data/{name}": file for name, file in data.items()}
        self.files |= {f"downloads/{name}": file for name, file in downloads.items()}
        self.files[MANIFEST_PATH] = _create_app_manifest(self.edition)

    @property
    def navigation(self) -> Navigation:
        chapters = self.edition.chapters
        games: Navigation = [{c.game.about["short"]: _list_game_entries(c)} for c in chapters]
        calculators: Navigation = [
            {c.game.about["short"]: _list_navigation_entries(c.calculator_pages)} for c in chapters
        ]
        about: Navigation = [*ABOUT_PAGES]
        if self.edition.developer_paths:
            about.append({"For developers": [*self.edition.developer_paths]})
        extra_pages = [self.edition.pages[path] for path in self.edition.extra_paths]
        more: Navigation = [{"More": _list_navigation_entries(extra_pages)}] if extra_pages else []
        return [
            {"Home": "index.md"},
            *games,
            {"Calculators": [{"All calculators": "calculators/index.md"}, *calculators]},
            *more,
            {"Downloads": DOWNLOADS_PAGE},
            {"About": about},
        ]


def _list_game_entries(chapter: Chapter) -> Navigation:
    groups = chapter.page_groups
    if len(groups) == 1:
        return _list_navigation_entries(chapter.pages)
    return [{title: _list_navigation_entries(pages)} for title, pages in groups.items()]


def _list_navigation_entries(pages: list[Page]) -> Navigation:
    return [{page.title: page.path} for page in pages]


def _create_app_manifest(edition: Edition) -> bytes:
    name = f"docs/{MANIFEST_PATH}"
    try:
        manifest = json.loads(resolve_file(edition.project, name).read_bytes())
    except ValueError as error:
        raise BuildError(f"{name} is not valid JSON: {error}.") from None
    if edition.settings.title != DEFAULT_TITLE:
        manifest |= {"name": edition.settings.title, "short_name": edition.settings.title}
    return json.dumps(manifest, ensure_ascii=False, indent=2).encode()


def _format_size(content: bytes) -> str:
    size = len(content)
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"
