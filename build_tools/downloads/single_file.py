"""The whole reference in one HTML file that calculates from disk."""

import json
import os
import re
from base64 import b64encode

from markupsafe import Markup

from build_tools.pages.edition import Edition
from build_tools.pages.page import Page
from build_tools.pages.search_index import SEARCH_INDEX, build_search_index
from build_tools.pages.templating import render_template
from build_tools.project import resolve_file
from build_tools.runtime.release import Release
from build_tools.runtime.scripts import bundle_script

STYLES = ("single-file", "content", "widget", "cards", "home", "search")
EXCLUDED_PREFIXES = ("develop/", "downloads/", "about/publishing")


def build_single_file(edition: Edition, release: Release) -> bytes:
    pages = [page for path, page in edition.pages.items() if not path.startswith(EXCLUDED_PREFIXES)]
    pages.sort(key=lambda page: page.url != "")
    manifest = release.settings | {
        "worker": _create_data_url(release.worker, "text/javascript"),
        "payloads": {name: _create_data_url(data) for name, data in release.payloads.items()},
    }
    lazy = release.lazy | {SEARCH_INDEX: build_search_index(edition, pages)}
    paths = [resolve_file(edition.project, f"docs/assets/css/{name}.css") for name in STYLES]
    styles = "".join(path.read_text("utf-8") for path in paths)
    icon = resolve_file(edition.project, "docs/assets/icon.svg")
    return render_template(
        "single-file.html",
        title=edition.settings.title,
        pages=[(page, Markup(_render_content(page))) for page in pages],
        styles=Markup(styles + release.fight_styles.decode()),
        site_url=os.environ.get("SALVO_SITE_URL", "").rstrip("/"),
        icon=_create_data_url(icon.read_bytes(), "image/svg+xml"),
        release=Markup(json.dumps(manifest)),
        sharing_games=json.dumps(release.sharing_games),
        lazy=json.dumps({name: _create_data_url(content) for name, content in lazy.items()}),
        script=Markup(bundle_script(edition.project, "single-file.js").decode()),
    ).encode()


def _render_content(page: Page) -> str:
    """Removes links to the site's downloads, and turns page links into fragments."""
    html = re.sub(r'<span class="site-only">.*?</span>', "", page.html, flags=re.DOTALL)
    # A bare # would scroll to the top before the scroll position is saved.
    return html.replace('href="/', 'href="#').replace('href="#"', 'href="#/"')


def _create_data_url(content: bytes, media_type: str = "application/octet-stream") -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
