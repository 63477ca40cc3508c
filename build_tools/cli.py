"""The `salvo` command. Imports are lazy, so that each subcommand loads only what it uses."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
lazy import argparse
lazy from importlib.metadata import version

from build_tools.diagnostics import BuildError
from build_tools.paths import PROJECT, STOCK_PROJECT
from calc import InputError
lazy from build_tools.calc_command import run_calc_command
lazy from build_tools.check_command import (
    check_before_build,
    check_project,
    require_complete_project,
)
lazy from build_tools.editions.scaffold import copy_installed_file, create_edition
lazy from build_tools.editions.upgrade import upgrade_project
lazy from build_tools.fight_command import format_fight_file
lazy from build_tools.force_command import run_force_command
lazy from build_tools.mkdocs_adapter import build_site, serve_site


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # Answers contain characters such as × and ≈, which a pipe on Windows cannot otherwise encode.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    try:
        if arguments and arguments[0] == "calc":
            print(run_calc_command(arguments[1:]), flush=True)
        elif arguments and arguments[0] in ("force", "matchup"):
            print(run_force_command(arguments[0], arguments[1:]), flush=True)
        else:
            _run_command(_create_parser().parse_args(arguments))
    except InputError as error:
        print(f"salvo {arguments[0]}: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, closed the pipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except BuildError as error:
        print(f"salvo: {error}", file=sys.stderr)
        return 1
    return 0


def _create_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="salvo", description="Missile rules for tabletop games.")
    parser.add_argument("--version", action="version", version=f"salvo {version('salvo-rules')}")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("calc", help="list the calculators, or run one")
    commands.add_parser("check", help="list every problem in the sources, by file and cause")
    fight = commands.add_parser("fight", help="print an exported fight's record sheet and log")
    fight.add_argument("file", type=Path, metavar="FILE")
    fight.add_argument("--json", action="store_true", help="print its state and events as JSON")
    commands.add_parser("force", help="print a force's units and cost")
    commands.add_parser("matchup", help="print two forces' first-turn salvos against each other")
    new = commands.add_parser("new", help="make an edition: a directory for your own changes")
    new.add_argument("directory", type=Path, metavar="DIR")
    copy = commands.add_parser("copy", help="copy one of Salvo's files into the edition, to edit")
    copy.add_argument("path", metavar="PATH", help="under docs/ or tables/")
    commands.add_parser("upgrade", help="move a project or an edition to the installed Salvo")
    build = commands.add_parser("build", help="build the site and its downloads")
    build.add_argument("--out", type=Path, default=Path("site"), metavar="DIR")
    serve = commands.add_parser("serve", help="serve the site, rebuilding it on each edit")
    serve.add_argument("--address", default="127.0.0.1:8000", metavar="HOST:PORT")
    for command in (build, serve):
        command.add_argument(
            "--without", action="append", default=[], metavar="GAME", help="leave a game out"
        )
    return parser


def _run_command(options: argparse.Namespace) -> None:
    project_label = "Salvo's own project" if PROJECT == STOCK_PROJECT else "the project"
    match options.command:
        case "fight":
            print(format_fight_file(options.file, as_json=options.json), flush=True)
        case "new":
            create_edition(options.directory)
            print(f"Made an edition in {options.directory}. Its README.md says what goes where.")
        case "copy":
            print(f"Copied to {copy_installed_file(PROJECT, options.path)}")
        case "upgrade":
            for line in upgrade_project(PROJECT):
                print(line, flush=True)
        case "check":
            try:
                print(check_project(PROJECT))
            finally:  # the result stays on the first line, for scripts
                print(f"Checked {project_label} in {PROJECT}", flush=True)
        case "serve":
            print(f"Using {project_label} in {PROJECT}", flush=True)
            require_complete_project(PROJECT)
            serve_site(options.address, options.without)
        case "build":
            print(f"Using {project_label} in {PROJECT}", flush=True)
            check_before_build(PROJECT, options.without)
            build_site(options.out, options.without)
            print(f"Built the site in {options.out}")
