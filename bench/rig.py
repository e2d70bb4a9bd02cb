"""What every suite is given."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


class BenchError(Exception):
    """A measurement that could not be taken."""


@dataclass(frozen=True)
class Rig:
    server_bin: str
    generator_bin: str
    # Another build of our server, to compare with.
    beside_bin: str | None
    # Which peers take part: "all", "main", "rust" or "none".
    peers: str
    peer_bin: str
    postgres_url: str
    psql: str
    scratch: Path
    log: Path
    runs: int
    is_quick: bool
    # How often the suite `kills` kills the server, and crashes Postgres.
    kills: int
    crashes: int
    # How long `visitor` and `quiet` last, if not for the usual time.
    seconds: int | None = None

    def size(self, full: int, quick: int) -> int:
        return quick if self.is_quick else full


def wait_until(what: str, holds: Callable[[], bool], every_s: float = 0.02) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        if time.monotonic() > deadline:
            raise BenchError(f"waited a minute for {what}")
        time.sleep(every_s)
