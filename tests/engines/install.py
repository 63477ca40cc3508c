"""Installs Debian's WebKit and Firefox, and what WebKit needs to be driven, where missing."""

import os
import shutil
import subprocess
import sys

EXECUTABLES_BY_PACKAGE = {
    "webkit2gtk-driver": "WebKitWebDriver",
    "xvfb": "Xvfb",
    "firefox-esr": "firefox-esr",
}


def install_browsers():
    missing = [
        package
        for package, executable in EXECUTABLES_BY_PACKAGE.items()
        if not shutil.which(executable)
    ]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"These tests need Debian's {', '.join(missing)}, and apt-get was not found.")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid():
        apt.insert(0, "sudo")
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], check=True)


if __name__ == "__main__":
    install_browsers()
