"""The only module that imports MkDocs: its hooks, and the commands that run it."""

import logging
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.commands import build as build_command
from mkdocs.commands import serve as serve_command
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from build_tools.diagnostics import BuildError
from build_tools.output import publish_site, write_manifest
from build_tools.pages.page import MARKDOWN_EXTENSIONS
from build_tools.paths import PROJECT, SETTINGS_FILENAME
from build_tools.project import EDITION_DIRECTORIES, get_base_directory
from build_tools.runtime.service_worker import write_service_worker
from build_tools.site import Site
from calc.views.html import render_html

log = logging.getLogger("mkdocs.salvo")
WATCHED_NAMES = (SETTINGS_FILENAME, *EDITION_DIRECTORIES)
UNUSED_THEME_FILES = (
    "assets/javascripts/lunr/",
    "assets/javascripts/workers/",
    "assets/images/favicon.png",
)


class HookState:
    """State shared between hooks, and between rebuilds."""

    is_serving = False
    site: Site | None = None

    @classmethod
    def get_site(cls) -> Site:
        assert cls.site
        return cls.site


def on_startup(command: str, dirty: bool) -> None:
    HookState.is_serving = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    """Renders everything that can fail, before MkDocs empties the site directory."""
    try:
        project = Path(config.extra.get("project") or Path(config.docs_dir).parent)
        HookState.site = Site(project, config.extra.get("without", ()))
    except BuildError as error:
        if not (HookState.is_serving and HookState.site):
            raise PluginError(str(error)) from None
        log.error("%s\nStill serving the last good site.", error)
    site = HookState.get_site()
    config.nav = site.navigation
    if site.edition.sources.is_edition:
        # Material's templates do not escape the title.
        config.site_name = render_html(site.edition.settings.title)
        config.validation.links.anchors = logging.DEBUG  # `Edition` has warned about these
    config.markdown_extensions = [*MARKDOWN_EXTENSIONS]
    config.extra.update(release=site.release.manifest, script=site.release.script, generator=False)
    config.extra["lazy"] = site.release.lazy_paths
    config.extra["sharing_games"] = site.release.sharing_games


def on_files(files: Files, config: MkDocsConfig) -> Files:
    site = HookState.get_site()
    files_by_path = {
        file.src_uri: file
        for file in files
        if not file.src_uri.endswith((".md", ".map"))
        and not file.src_uri.startswith(UNUSED_THEME_FILES)
    }
    docs_directory = str(site.edition.project / "docs")
    for path in site.edition.static_paths:
        files_by_path[path] = File(path, docs_directory, config.site_dir, use_directory_urls=True)
    generated_files = {
        path: page.markdown.encode() for path, page in site.edition.pages.items()
    } | site.files
    for path, content in generated_files.items():
        files_by_path[path] = File.generated(config, path, content=content)
    return Files(files_by_path.values())


def on_page_content(html: str, page: Page, **_: Any) -> str:
    rendered_page = HookState.get_site().edition.pages[page.file.src_uri]
    page.meta = {**page.meta, **rendered_page.meta}
    return rendered_page.expand_blocks(html)


def on_post_build(config: MkDocsConfig) -> None:
    write_service_worker(HookState.get_site().edition.project, Path(config.site_dir))
    write_manifest(Path(config.site_dir))


def build_site(
    output_directory: Path, excluded_game_ids: Sequence[str], project: Path = PROJECT
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    with TemporaryDirectory() as build_directory:
        try:
            config_path = str(get_base_directory(project) / "mkdocs.yml")
            config = load_config(
                config_path,
                site_dir=build_directory,
                strict=True,
                extra={"project": str(project), "without": excluded_game_ids},
            )
            config.plugins.on_startup(command="build", dirty=False)
            config.plugins.events["build_error"].append(_raise_build_error)
            build_command.build(config)
        except MkDocsException as error:
            raise BuildError(error.message) from None
        publish_site(Path(build_directory), output_directory)


def _raise_build_error(error: Exception) -> None:
    """Otherwise MkDocs logs `error` and aborts with its own message."""
    if isinstance(error, PluginError):
        raise BuildError(error.message)


def serve_site(address: str, excluded_game_ids: Sequence[str]) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        config_path = str(get_base_directory(PROJECT) / "mkdocs.yml")
        watched_paths = [PROJECT / name for name in WATCHED_NAMES if (PROJECT / name).exists()]
        extra = {"project": str(PROJECT), "without": excluded_game_ids}
        serve_command.serve(
            config_path, watch=list(map(str, watched_paths)), dev_addr=address, extra=extra
        )
    except MkDocsException as error:
        raise BuildError(error.message) from None
    except OSError as error:
        raise BuildError(f"Cannot serve at {address}: {error.strerror}.") from None
