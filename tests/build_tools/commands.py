"""Runs Salvo's commands as separate processes."""

import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.error import URLError
from urllib.request import urlopen

from tests.harness.processes import BIN_DIRECTORY, find_free_address


def run_salvo(directory, *arguments):
    command = [BIN_DIRECTORY / "salvo", *arguments]
    return subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)


@contextmanager
def start_server(command, **options):
    address = find_free_address()

    def wait_for_text(text):
        for _ in range(300):
            with suppress(URLError), urlopen(f"http://{address}/tne/kinetic/", timeout=60) as page:
                if text in page.read().decode():
                    return True
            time.sleep(0.2)
        return False

    with subprocess.Popen([*command, address], stderr=subprocess.PIPE, **options) as server:
        try:
            yield wait_for_text, server.stderr
        finally:
            server.terminate()
