"""The site under a sub-path, with faults that a test can switch on."""

import threading

from tests.browser.player import BASE
from web.packaging.server import SiteServer
from web.packaging.site import SITE


class FaultyServer(SiteServer):
    """`faults` maps a part of a file's name to a function that answers in the server's place."""

    def __init__(self, site=SITE):
        super().__init__(site, base=BASE)
        self.faults = {}
        self.was_faulty = False
        self.requests = []
        self.hung_up = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def answer(self, request, path):
        self.requests.append(request.path.removeprefix(BASE))
        # A copy, since the test's thread may change the faults meanwhile.
        fault = next((own for part, own in self.faults.copy().items() if part in path.name), None)
        if fault:
            self.was_faulty = True
        (fault or SiteServer.answer)(self, request, path)

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()


def missing(server, request, path):
    request.send_error(404)


def cut_short(server, request, path):
    body = server.start_answer(request, path)
    request.wfile.write(body[: len(body) // 2])


def garbled(server, request, path):
    request.wfile.write(server.start_answer(request, path)[::-1])


def stalled(server, request, path):
    """Sends half of the file, and then nothing until the browser hangs up."""
    cut_short(server, request, path)
    try:
        request.rfile.read()
    finally:
        server.hung_up.set()


class Drip:
    """Sends a file a tenth at a time, each when the test says so."""

    def __init__(self):
        self.allowed = threading.Semaphore(0)

    def __call__(self, server, request, path):
        body = server.start_answer(request, path)
        size = len(body) // 10 + 1
        for start in range(0, len(body), size):
            self.allowed.acquire()
            request.wfile.write(body[start : start + size])


def serving(content):
    def answer(server, request, path):
        request.send_response(200)
        request.send_header("Content-Type", "text/html")
        request.end_headers()
        request.wfile.write(content(path))

    return answer


# As a CDN adds its own script, and tidies the rest.
with_a_line_added = serving(
    lambda path: path.read_bytes().replace(b"</body>", b"<script>0</script></body>").strip()
)
