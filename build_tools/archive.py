"""Reproducible archives: no timestamps, and entries in sorted order."""

import gzip
import io
import zipfile
from collections.abc import Mapping


def create_zip(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, compression)
    return buffer.getvalue()


def compress_gzip(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=9, mtime=0)
