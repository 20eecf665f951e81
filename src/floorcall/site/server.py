"""Serving a built site to this machine alone."""

import errno
import os
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from floorcall.errors import Problem


class _Server(ThreadingHTTPServer):
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"
    # A browser saving the site asks for many files at once.
    request_queue_size = 128


class _Quiet(SimpleHTTPRequestHandler):
    # A browser refuses a module of any other type, and Windows may have another on record.
    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""


def listening(folder: Path, port: int) -> ThreadingHTTPServer:
    """Takes the port now, so that a busy one is known before the build. A browser that comes early waits."""
    try:
        return _Server(("127.0.0.1", port), partial(_Quiet, directory=str(folder)))
    except OSError as error:
        cause = "is busy" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise Problem(f"Port {port} {cause}. Choose another with --port, or any free one with --port 0.") from error
