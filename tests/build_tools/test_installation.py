"""Salvo installed from a wheel or a git URL, and run outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from build_tools.paths import STOCK_PROJECT
from tests.build_tools.commands import start_server
from tests.build_tools.pdf_text import read_pdf_pages
from tests.harness.editions import create_house_rules, write_file

DEPENDENCY_DIRECTORY = Path(yaml.__file__).parents[1]


def run_program(*command, **options):
    process = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert process.returncode == 0, process.stderr
    return process.stdout


def install_salvo(environment, source):
    """Installs into a new virtual environment that shares only this one's dependencies."""
    run_program(sys.executable, "-m", "venv", environment)
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(str(DEPENDENCY_DIRECTORY))
    options = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    run_program(environment / "bin/pip", "install", "--no-compile", *options, source)
    return packages


def create_damage_rules(damage):
    return create_house_rules("tne", {"kinetic-damage": {"10": {"KE": damage}}})


def read_packages(directory):
    return {
        path.relative_to(directory): path.read_bytes()
        for package in ("calc", "build_tools")
        for path in (directory / package).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }


@pytest.fixture(scope="module")
def wheel_packages(tmp_path_factory):
    directory = tmp_path_factory.mktemp("wheel")
    build_options = ("build", "-t", "wheel", "-d", directory)
    run_program(sys.executable, "-m", "hatchling", *build_options, cwd=STOCK_PROJECT)
    return install_salvo(directory / "env", *directory.glob("*.whl"))


def test_a_wheel_works_outside_the_checkout(wheel_packages, tmp_path):
    python, salvo = (wheel_packages.parents[2] / "bin" / name for name in ("python", "salvo"))
    cache_directory = tmp_path / "cache/salvo"
    cache_directory.mkdir(parents=True)
    (cache_directory / "node_modules").symlink_to(STOCK_PROJECT / "node_modules")
    cache_variables = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    options = {"cwd": tmp_path, "env": os.environ | cache_variables}

    without_node = {"cwd": tmp_path, "env": {"PATH": ""} | cache_variables}
    answer = run_program(salvo, "calc", "ftl-missile", "--speed", "3", **without_node)
    assert answer.split()[:4] == ["Turns", "of", "fuel", "16"]
    script = (
        "import calc; from build_tools.data.library import load_rules;"
        "print(calc.__file__, calc.as_data(calc.calculate(load_rules(), 'dice'))['values']['mean'])"
    )
    module_path, mean = run_program(python, "-c", script, **options).split()
    assert (module_path.startswith(str(wheel_packages)), mean) == (True, "700")

    run_program(salvo, "new", "club", **options)
    edition = options["cwd"] = tmp_path / "club"
    write_file(edition, "house-rules/tne.json", create_damage_rules("4321"))
    run_program(salvo, "build", **options)
    handbook = " ".join(read_pdf_pages(edition / "site/downloads/salvo-handbook-a4.pdf"))
    assert "1-4321 house rule; printed: 1-4080" in " ".join(handbook.split())
    with start_server([salvo, "serve", "--address"], **options) as (wait_for_text, _):
        assert wait_for_text("1-4321")
        write_file(edition, "house-rules/tne.json", create_damage_rules("4444"))
        assert wait_for_text("1-4444")


def test_a_git_url_installs_the_same_files_as_the_wheel(wheel_packages, tmp_path):
    """The repository is new, so that it has the uncommitted changes that the wheel has."""
    repository = tmp_path / "salvo.git"
    run_program("git", "init", "--bare", repository)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    git = ("git", *identity, f"--git-dir={repository}", f"--work-tree={STOCK_PROJECT}")
    run_program(*git, "add", "--all", cwd=STOCK_PROJECT)
    run_program(*git, "commit", "--no-gpg-sign", "-m", "Snapshot", cwd=STOCK_PROJECT)
    packages = install_salvo(tmp_path / "env", f"git+{repository.as_uri()}")
    assert read_packages(packages) == read_packages(wheel_packages)
    assert run_program(tmp_path / "env/bin/salvo", "--version").startswith("salvo ")
