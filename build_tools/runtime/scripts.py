"""The site's JavaScript and its split stylesheets, bundled by esbuild."""

import json
from pathlib import Path

from build_tools.cache import get_or_build
from build_tools.project import get_base_directory
from build_tools.runtime import node


def bundle_script(project: Path, entry: str, *, as_module: bool = False) -> bytes:
    project = get_base_directory(project)
    source_directory, packages_directory = project / "docs/assets/js", node.install_packages()
    sources = [
        path.read_bytes()
        for path in (*sorted(source_directory.rglob("*.js")), project / "package.json")
    ]
    # Aliases are needed because node_modules may not be in an ancestor of `project`.
    dependencies = json.loads((project / "package.json").read_bytes())["dependencies"]
    aliases = [f"--alias:{name}={packages_directory / name}" for name in dependencies]
    options = ["--bundle", "--minify", "--target=es2022", "--log-level=warning", *aliases]
    if as_module:
        options.append("--format=esm")
    sources.append(" ".join(options).encode())
    return get_or_build(
        entry,
        sources,
        lambda: node.run_program(
            packages_directory / ".bin/esbuild", source_directory / entry, *options
        ),
    )


def bundle_stylesheet(project: Path, name: str) -> bytes:
    """Bundles the directory `name` of docs/assets/css, starting from its index.css."""
    directory = get_base_directory(project) / "docs/assets/css" / name
    esbuild = node.install_packages() / ".bin/esbuild"
    return get_or_build(
        f"{name}.css",
        [path.read_bytes() for path in sorted(directory.glob("*.css"))],
        lambda: node.run_program(
            esbuild, directory / "index.css", "--bundle", "--minify", "--log-level=warning"
        ),
    )
