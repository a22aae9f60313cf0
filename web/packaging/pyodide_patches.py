"""All that the build changes in Pyodide's standard library, and why.

`tests/site/test_pyodide.py` fails if a Pyodide upgrade makes one of these reasons untrue. The
page's side is `web/src/engine/worker/pyodide-patches.ts`.
"""

_NO_PACKAGES = b"""
from pyodide_js import loadedPackages

class _Folder:
    def __str__(self):
        return "/lib"

SITE_PACKAGES = DSO_DIR = _Folder()

def init_loaded_packages():
    pass
"""

# Pyodide imports each of these while it starts, and the engine uses none. The stubs keep their
# many further imports out, which halves the library and shortens start-up. Each still
# imports what it did from JavaScript, since a snapshot expects to find those objects.
STUBS = {
    # It imports the event loop.
    "pyodide/__init__.py": b"from pyodide_js._api import scheduleCallback",
    # Pyodide's core looks up asyncio's exception classes.
    "asyncio/__init__.py": b"def __getattr__(name): return NotImplementedError",
    # `importlib.abc` imports it for names that it no longer uses.
    "importlib/resources/__init__.py": b"abc = None",
    # The package installer. Pyodide's start-up asks it for three names.
    "pyodide/_package_loader.py": _NO_PACKAGES,
}

# Python runs this file first. Start-up makes little garbage, so collecting it only costs time.
# The worker turns the collector back on.
ADDED = {"sitecustomize.py": b"import gc; gc.disable()"}

# Python imports these only when it first needs them, so importing the engine does not show them.
LATE_MODULES = ("encodings.cp437", "encodings.ascii", "encodings.latin_1", "pkgutil")
