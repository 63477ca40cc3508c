"""Prints Salvo's speed."""

import shutil
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmark.first_answer import add_stock_page
from benchmark.sections import SECTIONS, Benchmark
from build_tools.mkdocs_adapter import build_site
from tests.harness.host import Host

parser = ArgumentParser(prog="python -m benchmark", description=__doc__)
parser.add_argument(
    "sections", nargs="*", choices=SECTIONS, metavar="NAME", help="default: all of %(choices)s"
)
parser.add_argument(
    "--site",
    type=Path,
    metavar="DIR",
    help="time this built site instead of a new build. Sections that run Python outside a "
    "browser need a build of the current sources",
)
arguments = parser.parse_args()
if arguments.site and not (arguments.site / "index.html").is_file():
    parser.error(f"--site: {arguments.site} has no index.html")

with TemporaryDirectory() as directory, Host(Path(directory)) as host:
    if arguments.site:
        shutil.copytree(arguments.site, directory, dirs_exist_ok=True)
    else:
        build_site(host.directory, [])
    add_stock_page(host.directory)
    with sync_playwright() as playwright:
        benchmark = Benchmark(playwright, host)
        for name in arguments.sections or SECTIONS:
            for line in SECTIONS[name](benchmark):
                print(line, flush=True)
            print()
