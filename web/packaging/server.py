"""Serves a built site on this computer much as GitHub Pages does."""

import contextlib
import gzip
import mimetypes
import sys
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_GZIPPED = (".html", ".js", ".json", ".css", ".svg", ".txt", ".webmanifest", ".wasm")


class SiteServer(ThreadingHTTPServer):
    # A browser opens more than the default five at once, and one turned away waits a second.
    request_queue_size = 64

    def __init__(self, site: Path, port: int = 0, base: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site.resolve()
        self.base = base
        self.url = f"http://127.0.0.1:{self.server_port}{base}"

    def answer(self, request: BaseHTTPRequestHandler, path: Path) -> None:
        request.wfile.write(self.start_answer(request, path))

    def start_answer(self, request: BaseHTTPRequestHandler, path: Path, status: int = 200) -> bytes:
        """Sends the headers for a file, and returns its body."""
        zipped = "gzip" in request.headers.get("Accept-Encoding", "") and path.suffix in _GZIPPED
        body = as_served(path) if zipped else path.read_bytes()
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        request.send_response(status)
        request.send_header("Content-Type", kind or "application/octet-stream")
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", "max-age=600")
        if zipped:
            request.send_header("Content-Encoding", "gzip")
        request.end_headers()
        return body


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        site, base = self.server.site, self.server.base
        address = unquote(urlsplit(self.path).path).replace("\0", "")
        path = (site / (address.removeprefix(base) or "index.html")).resolve()
        with contextlib.suppress(ConnectionError):
            if address.startswith(base) and path.is_relative_to(site) and path.is_file():
                self.server.answer(self, path)
            elif address.startswith(base) and (page := site / "404.html").exists():
                self.wfile.write(self.server.start_answer(self, page, 404))
            else:
                self.send_error(404)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


def as_served(path: Path) -> bytes:
    """Text and WebAssembly are gzipped; archives, fonts and pictures go as they are."""
    return _gzip(path.read_bytes()) if path.suffix in _GZIPPED else path.read_bytes()


@lru_cache(maxsize=64)
def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, 5, mtime=0)


def main(site: str, port: str) -> None:
    try:
        server = SiteServer(Path(site), int(port))
    except OSError as error:
        sys.exit(f"Port {port} cannot be used ({error.strerror}). Choose another with --port.")
    print(f"Play at {server.url} (Ctrl-C stops the server)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(*sys.argv[1:])
