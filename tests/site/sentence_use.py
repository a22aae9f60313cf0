"""Finds the sentences that the page can never show.

A key is often built from a typed value, so no search of the text can tell. This compiles the page
as if there were no keys at all. tsc's errors then spell out every key that reaches a sentence.
"""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from web.packaging.paths import MODULES


def unused_keys(root):
    web = root / "web"
    keys = re.findall(r'^  "(.+)":', (web / "generated/sentence-keys.ts").read_text(), re.MULTILINE)
    with tempfile.TemporaryDirectory(dir=web / "generated") as folder:
        Path(folder, "none.ts").write_text('export interface Blanks { "§": never }')
        options = {"noErrorTruncation": True, "paths": {"#generated/sentence-keys": ["./none.ts"]}}
        config = {"extends": "../../tsconfig.json", "compilerOptions": options}
        Path(folder, "tsconfig.json").write_text(json.dumps(config))
        command = [MODULES / ".bin" / "tsc", "-p", folder, "--pretty", "false"]
        errors = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    # The build puts a few into index.html.
    used = errors + (web / "vite.config.js").read_text("utf-8")
    return sorted(set(keys) - set(re.findall(r'"([\w.-]+)"', used)))
