"""The real server, as a subprocess on loopback with a database of its own."""

import os
import queue
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

CHECKOUT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(CHECKOUT / "manage.py")]
# Browsers treat localhost as secure, which would hide what phones on plain http cannot do.
NAME = "tablekit.test"


def clean_environment(**extra):
    # Without bytecode, each of a hundred processes would compile the project again.
    ours = ("DJANGO_", "TABLEKIT_", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | extra


def tablekit(*arguments, **environment):
    return subprocess.run(
        [*MANAGE, *map(str, arguments)],
        env=clean_environment(**environment),
        capture_output=True,
        text=True,
        timeout=60,
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(holds, within=20):
    deadline = time.monotonic() + within
    while not holds():
        assert time.monotonic() < deadline, "The condition never held"
        time.sleep(0.02)


class Server:
    tls = None

    def __init__(self, data_dir, command=MANAGE, **environment):
        self.data_dir, self.command, self.environment = data_dir, command, environment
        self.port = 0
        self.output = []

    def start(self):
        arguments = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.data_dir), "--no-browser"]
        self.process = subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.data_dir.parent,
            env=clean_environment(**{"TABLEKIT_ALLOWED_HOSTS": NAME, **self.environment}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        links = queue.Queue()
        self.reader = threading.Thread(target=self._read, args=[links], daemon=True)
        self.reader.start()
        link = links.get(timeout=60)
        assert link, "".join(self.output)
        self.port, self.host_path = self.port or urlsplit(link).port, urlsplit(link).path
        self.address = f"http://127.0.0.1:{self.port}"
        self.url = f"http://{NAME}:{self.port}"
        return self

    def _read(self, links):
        with self.process.stdout as lines:
            for line in lines:
                self.output.append(line)
                if line.startswith("Host link: "):
                    links.put(line.split()[-1])
        links.put(None)

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()

    def query(self, sql):
        with closing(sqlite3.connect(self.data_dir / "tablekit.sqlite3", isolation_level=None)) as database:
            return database.execute(sql).fetchall()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        assert "Traceback" not in "".join(self.output), "".join(self.output)
