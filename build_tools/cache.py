"""A disk cache of slow build products, keyed by a digest of their inputs."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
lazy from tempfile import NamedTemporaryFile

from build_tools.paths import CACHE_DIRECTORY

PRODUCTS_DIRECTORY = Path(os.environ.get("SALVO_CACHE") or CACHE_DIRECTORY / ".cache")
MAX_VERSION_COUNT = 4


def compute_digest(*parts: bytes | str) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hasher.hexdigest()[:16]


def get_or_build(name: str, sources: Iterable[bytes | str], build: Callable[[], bytes]) -> bytes:
    path = PRODUCTS_DIRECTORY / name / compute_digest(*sources)
    with suppress(OSError):
        return path.read_bytes()
    content = build()
    with suppress(OSError):  # a read-only cache, or a concurrent eviction, only costs a rebuild
        _store_product(path, content)
    return content


def _store_product(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for stale_path in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-MAX_VERSION_COUNT]:
        stale_path.unlink(missing_ok=True)
    with NamedTemporaryFile(dir=PRODUCTS_DIRECTORY, delete=False) as temporary_file:
        temporary_file.write(content)
    Path(temporary_file.name).replace(path)
