"""`make wheels`: check that installing Tablekit needs no compiler on Windows or on either kind of Mac."""

import subprocess
import sys
import tempfile
import tomllib
import zipfile
from email import message_from_bytes
from pathlib import Path

from packaging.requirements import Requirement

CHECKOUT = Path(__file__).parents[1]
PLATFORMS = {
    "win_amd64": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt", "platform_machine": "AMD64"},
    "macosx_13_0_x86_64": {"sys_platform": "darwin", "platform_system": "Darwin", "platform_machine": "x86_64"},
    "macosx_14_0_arm64": {"sys_platform": "darwin", "platform_system": "Darwin", "platform_machine": "arm64"},
}


def download(requirements, *options):
    """The name and version of each wheel that pip takes, with what that wheel needs."""
    with tempfile.TemporaryDirectory() as folder:
        quiet = ["--quiet", "--disable-pip-version-check", "--only-binary", ":all:", "--dest", folder]
        subprocess.run([sys.executable, "-m", "pip", "download", *quiet, *options, *requirements], check=True)
        return dict(map(described, Path(folder).iterdir()))


def described(path):
    with zipfile.ZipFile(path) as wheel:
        [name] = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA") and name.count("/") == 1]
        about = message_from_bytes(wheel.read(name))
    return f"{about['Name']}=={about['Version']}", about.get_all("Requires-Dist", [])


def only_on(markers, needs):
    """pip reads markers for the machine that it runs on, whatever platform it is told."""
    found = [need for need in map(Requirement, needs) if need.marker and need.marker.evaluate(markers | {"extra": ""})]
    return sorted({f"{need.name}{need.specifier}" for need in found})


def main():
    wanted = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    for install, options in [("pip install .", []), ("make run", ["-c", str(CHECKOUT / "constraints.txt")])]:
        # An install takes the newest version even where it has no wheel, so each platform is asked for those versions.
        versions = download(wanted, *options)
        needs = [need for each in versions.values() for need in each]
        for platform, markers in PLATFORMS.items():
            wheels = download([*versions, *only_on(markers, needs)], "--no-deps", "--platform", platform, *options)
            print(f"{install}: {len(wheels)} wheels for {platform}")


if __name__ == "__main__":
    main()
