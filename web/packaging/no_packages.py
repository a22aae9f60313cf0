"""Ships as `pyodide._package_loader`: the least that Pyodide's start-up asks of that module."""


class _Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    """The site has none."""
