"""A static HTTP server on loopback that serves a directory from a sub-path and injects faults."""

import gzip
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from typing import Any, Self

URL_PREFIX = "/any/sub-path/"
PACKET_BYTES = 16_384


class Host:
    """Its settings can be changed while it runs. Those that are functions take a request's path."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.should_reject: Callable[[str], bool] = lambda path: False
        # Half of the file is sent, and the rest once this no longer holds.
        self.should_stall: Callable[[str], bool] = lambda path: False
        self.transform_content: Callable[[str, bytes], bytes] = lambda path, content: content
        self.headers: dict[str, str] = {}
        self.delay_seconds = 0.0  # seconds, for each request
        self.bytes_per_second: float | None = None  # shared by all requests, which are gzipped
        self.requested_paths: list[str] = []
        self._bandwidth_lock = Lock()
        self._link_free_at = 0.0
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                host.requested_paths.append(self.path)
                time.sleep(host.delay_seconds)
                if not self.path.startswith(URL_PREFIX) or host.should_reject(self.path):
                    return self.send_error(404)
                path = Path(self.translate_path(self.path))
                if self.path.partition("?")[0].endswith("/"):
                    path /= "index.html"
                with suppress(ConnectionError):  # the browser gave up
                    return self.send_file(path) if path.is_file() else super().do_GET()

            def send_file(self, path: Path) -> None:
                content = host.transform_content(self.path, path.read_bytes())
                self.send_response(200)
                if host.bytes_per_second:
                    content = _compress_content(content)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Length", str(len(content)))
                for name, value in host.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                half = len(content) // 2
                self.send(content[:half])
                while host.should_stall(self.path):
                    time.sleep(0.05)
                self.send(content[half:])

            def send(self, content: bytes) -> None:
                for start in range(0, len(content), PACKET_BYTES):
                    packet = content[start : start + PACKET_BYTES]
                    host._wait_for_link(len(packet))
                    self.wfile.write(packet)

            def translate_path(self, path: str) -> str:
                self.directory = str(host.directory)
                return super().translate_path(path[len(URL_PREFIX) - 1 :])

            def log_message(self, *_: Any) -> None:
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server.request_queue_size = 64
        self.server.server_bind()
        self.server.server_activate()
        self.url = f"http://127.0.0.1:{self.server.server_port}{URL_PREFIX}"
        Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.should_stall = lambda path: False
        self.server.shutdown()
        self.server.server_close()

    def _wait_for_link(self, size: int) -> None:
        if not self.bytes_per_second:
            return
        with self._bandwidth_lock:
            # A sleep that overran by a little does not leave the link unused.
            start = max(self._link_free_at, time.monotonic() - 0.005)
            sent_at = self._link_free_at = start + size / self.bytes_per_second
        time.sleep(max(0, sent_at - time.monotonic()))


@cache
def _compress_content(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def measure_gzipped_size(host: Host, requests: Sequence[str]) -> int:
    paths = {host.directory / path.removeprefix(URL_PREFIX).partition("?")[0] for path in requests}
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    return sum(len(_compress_content(file.read_bytes())) for file in files)
