"""Writes the development server's runtime, and prints its description. See `dev-server.js`."""

import json

from web.packaging.notices import write_notices
from web.packaging.paths import TOOLS, WEB
from web.packaging.runtime import write_runtime

FOLDER = TOOLS / "dev"

if __name__ == "__main__":
    runtime = write_runtime(FOLDER, "sources")
    # Nothing is bundled here, so this lists only what the page asks for itself.
    write_notices(FOLDER, json.loads((WEB / "package.json").read_text("utf-8"))["dependencies"])
    current = {FOLDER / file["url"] for file in json.loads(runtime)["files"].values()}
    for stale in set((FOLDER / "runtime").iterdir()) - current:
        stale.unlink()
    print(runtime)
