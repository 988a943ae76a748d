"""Run a command with DATABASE_URL pointing at a throwaway PostgreSQL on loopback."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import free_port


def program(name):
    """Debian keeps the servers' programs off the path."""
    found = shutil.which(name) or max(Path("/usr").glob(f"lib/postgresql/*/bin/{name}"), default=None)
    return str(found or shutil.which(name, path="/usr/sbin") or sys.exit(f"These tests need {name}."))


def new_database():
    """For the real server, beside the one that pytest-django makes for itself."""
    cluster, name = os.environ["DATABASE_URL"].rpartition("/")[0], f"tablekit_{secrets.token_hex(4)}"
    subprocess.run([program("createdb"), f"--maintenance-db={cluster}/postgres", name], check=True)
    return f"{cluster}/{name}"


@contextmanager
def cluster(fsync):
    """Yields the URL of a new server."""
    # PostgreSQL refuses to run as root.
    owner = {"user": "nobody"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        if owner:
            shutil.chown(folder, **owner)

        def run(name, *arguments):
            subprocess.run(
                [program(name), "-D", "data", *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL, **owner
            )

        port = free_port()
        # A collation of the kind that real servers have, which does not sort by code point.
        run(
            "initdb",
            "-U",
            "tablekit",
            "-E",
            "UTF8",
            "--locale=C",
            "--locale-provider=icu",
            "--icu-locale=en",
            "-A",
            "trust",
            "-N",
        )
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -c fsync={fsync}")
        try:
            yield f"postgres://tablekit@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def main():
    with cluster(fsync="off") as url:
        return subprocess.run(sys.argv[1:], env=os.environ | {"DATABASE_URL": url}).returncode


if __name__ == "__main__":
    sys.exit(main())
