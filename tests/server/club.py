"""A club's server: two workers on one PostgreSQL and one Redis, all on loopback."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.server.postgresql import new_database, program
from tests.support.server import Server, eventually, free_port


class Daemon:
    def __init__(self, port, *command):
        self.port, self.command = port, [str(word) for word in command]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        eventually(self._listens)
        return self

    def _listens(self):
        assert self.process.poll() is None, f"{self.command[0]} has ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self, *_):
        self.process.terminate()
        self.process.wait()

    __enter__, __exit__ = start, stop


def redis_server():
    port = free_port()
    return Daemon(port, program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", "")


@contextmanager
def two_workers(folder, redis, **environment):
    """Started at the same moment on an empty database, as a service manager would."""
    environment |= {"DATABASE_URL": new_database(), "REDIS_URL": f"redis://127.0.0.1:{redis.port}"}
    workers = [Server(folder / "club", **environment) for _ in range(2)]
    for worker in workers:
        worker.port = free_port()
    with ExitStack() as stack:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(stack.enter_context, workers))
        yield workers
