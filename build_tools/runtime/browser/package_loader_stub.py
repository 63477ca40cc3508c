"""A stub of pyodide._package_loader. Pyodide imports it, and Salvo loads no packages."""


class DirectoryStub:
    """Not a str, since Pyodide calls __str__ on it from JavaScript."""

    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = DirectoryStub()


def init_loaded_packages() -> None:
    pass
