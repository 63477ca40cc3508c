"""Copies a built site to the output directory, changing only files that Salvo generated."""

from collections.abc import Iterable
from os.path import lexists
from pathlib import Path

from build_tools.atomic_write import write_atomically
from build_tools.diagnostics import BuildError, report_os_errors
from build_tools.runtime.service_worker import SERVICE_WORKER

MANIFEST_FILENAME = ".salvo-files"


def write_manifest(site: Path) -> None:
    """Lists the generated files. Hidden files are the user's: MkDocs does not clean them."""
    paths = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    (site / MANIFEST_FILENAME).write_bytes(
        _format_manifest(name for name in paths if not name.startswith("."))
    )


def publish_site(build_directory: Path, output_directory: Path) -> None:
    with report_os_errors(f"Cannot write the site to {output_directory}"):
        _copy_site(build_directory, output_directory)


def _copy_site(build_directory: Path, output_directory: Path) -> None:
    old_names, new_names = _read_manifest(output_directory), _read_manifest(build_directory)
    for name in sorted(new_names):
        conflicts = [
            path
            for path in (output_directory / name).parents
            if lexists(path) and not path.is_dir()
        ]
        if name not in old_names and lexists(output_directory / name):
            conflicts.append(output_directory / name)
        if conflicts:
            reason = "already exists" if conflicts[0].exists() else "is a broken symbolic link"
            raise BuildError(
                f"{conflicts[0]} {reason}, and Salvo did not generate it. "
                "Move it, or choose another output directory. Nothing was changed."
            )
    # List both sets first, so that an interrupted copy can be rerun.
    write_atomically(output_directory / MANIFEST_FILENAME, _format_manifest(old_names | new_names))
    for name in sorted(new_names, key=_get_upload_order):
        write_atomically(output_directory / name, (build_directory / name).read_bytes())
    for name in old_names - new_names:
        remove_file(output_directory, name)
    write_atomically(output_directory / MANIFEST_FILENAME, _format_manifest(new_names))


def _get_upload_order(name: str) -> tuple[bool, bool, str]:
    """Sorts each file after those that it references: assets, pages, then the service worker."""
    return name == SERVICE_WORKER, name.endswith(".html"), name


def _format_manifest(names: Iterable[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()


def _read_manifest(site: Path) -> set[str]:
    manifest = site / MANIFEST_FILENAME
    names = manifest.read_text("utf-8").splitlines() if manifest.is_file() else []
    return {name for name in names if name and not Path(name).is_absolute() and ".." not in name}


def remove_file(root: Path, name: str) -> None:
    """Also removes each parent directory below `root` that is left empty."""
    if (root / name).is_file():
        (root / name).unlink()
    for directory in (root / parent for parent in Path(name).parents[:-1]):
        if directory.is_dir() and not any(directory.iterdir()):
            directory.rmdir()
