"""Writes the service worker, with the digest and size of each file in the release."""

import hashlib
import json
from pathlib import Path

from build_tools.runtime.scripts import bundle_script

SERVICE_WORKER = "sw.js"
TABLES_PREFIX = "data/"
# Downloads, files that no page requests, and the tables, which are cached as one packed file.
UNCACHED_PREFIXES = (
    "downloads/salvo-",
    "sitemap.xml.gz",
    "404.html",
    ".",
    SERVICE_WORKER,
    TABLES_PREFIX,
)


def write_service_worker(project: Path, site: Path) -> None:
    tables = _pack_tables(site)
    files = {}
    # Largest first, so that the small ones arrive alongside them.
    for path in sorted(_list_files(site), key=lambda path: -path.stat().st_size):
        name = path.relative_to(site).as_posix()
        if name.startswith(UNCACHED_PREFIXES):
            continue
        digest = _compute_digest(path.read_bytes())
        if path.name == "index.html":
            name = name.removesuffix(path.name)
            _append_digest(path, digest)
        files[name] = {"digest": digest, "size": path.stat().st_size}
    release = {"id": _compute_digest(_encode_json(files)), "files": files, "tables": tables}
    # All in one block, so that a truncated script does not parse.
    script = b"{const RELEASE=%b;\n%b}" % (
        _encode_json(release),
        bundle_script(project, "offline/service-worker.js"),
    )
    (site / SERVICE_WORKER).write_bytes(script)


def _pack_tables(site: Path) -> str:
    """Packs all table files into one, which saves two requests for each table. Returns its path."""
    paths = _list_files(site / TABLES_PREFIX)
    packed = _encode_json({p.relative_to(site).as_posix(): p.read_bytes().decode() for p in paths})
    name = f"runtime/tables-{_compute_digest(packed)}.json"
    (site / name).write_bytes(packed)
    return name


def _append_digest(page: Path, digest: str) -> None:
    """Appends `digest` as an element, because a host that minifies pages drops their comments."""
    before, end, after = page.read_bytes().rpartition(b"</body>")
    page.write_bytes(before + f'<template id="stamp-{digest}"></template>'.encode() + end + after)


def _list_files(directory: Path) -> list[Path]:
    return sorted(path for path in directory.rglob("*") if path.is_file())


def _compute_digest(content: bytes) -> str:
    """Unsalted, so that the service worker can compute the same digest."""
    return hashlib.sha256(content).hexdigest()[:16]


def _encode_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
