"""Puts work on a server, and samples every process at both ends of the measurement."""

import json
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from .processes import ENVIRONMENT, cpu_s, machine_cpu_s, rss_mib
from .rig import BenchError, Rig
from .servers import Server, contender
from .sheet import Figures
from .work import Work

# For setting up and for checking the records. Generators stop by themselves well before it.
SETUP_TIMEOUT_S = 300


class Load:
    """One run of a generator."""

    def __init__(self, server: Server, work: Work, generator: "subprocess.Popen[str]") -> None:
        self.server, self.work, self.generator = server, work, generator
        self.database_pids = server.database.pids() if server.database else []

    def wait_until_seated(self) -> None:
        """For work that `waits`."""
        self.hear("seated")

    def release(self) -> None:
        print(file=self.generator.stdin, flush=True)

    def begin(self) -> None:
        self.hear("measuring")
        self.began_s, self.cpu_before = time.monotonic(), self.cpu_s()

    def hear(self, word: str) -> None:
        said = []
        for line in self.generator.stderr or ():
            if line.strip() == word:
                return
            said.append(line.strip())
        raise BenchError(f"the generator ended before `{word}`: {' '.join(said)}")

    def cpu_s(self) -> Figures:
        parts = {
            "server": [node.process.pid for node in self.server.nodes],
            "postgres": self.database_pids,
            "nats": [nats.process.pid for nats in self.server.nats],
            "generator": [self.generator.pid],
        }
        times = {part: sum(map(cpu_s, pids), 0.0) for part, pids in parts.items() if pids}
        worked_s, stolen_s = machine_cpu_s()
        return {**times, "others": worked_s - sum(times.values()), "stolen": stolen_s}

    def cores_over(self, seconds: int) -> Figures:
        """What each part uses from now on."""
        before, began_s = self.cpu_s(), time.monotonic()
        time.sleep(seconds)
        after, window_s = self.cpu_s(), time.monotonic() - began_s
        return {part: (after[part] - before[part]) / window_s for part in before}

    def wait(self) -> None:
        """Until the measurement ends, with the players still seated."""
        self.hear("measured")
        self.cpu_after, self.window_s = self.cpu_s(), time.monotonic() - self.began_s
        self.rss_mib = rss_mib(self.server.pid)

    def figures(self) -> Figures:
        """After `wait`. It waits for the generator's checks."""
        output, errors = self.generator.communicate()
        if not output:
            raise BenchError(f"the generator gave no figures: {errors.strip()}")
        report = json.loads(output)
        figures = {name: it for name, it in report.items() if isinstance(it, int | float)}
        figures.update(lost=self.server.missing_moves(report), rss_mib=self.rss_mib)
        for part, before in self.cpu_before.items():
            cores = max(self.cpu_after[part] - before, 0) / self.window_s
            figures[f"{part}_cores"] = cores
            if report["moves"]:
                figures[f"{part}_us"] = cores * 1e6 / report["moves_per_s"]
        return figures


@contextmanager
def generating(server: Server, work: Work) -> Iterator["subprocess.Popen[str]"]:
    pipe = subprocess.PIPE
    with subprocess.Popen(
        server.generator(work), env=ENVIRONMENT, stdin=pipe, stdout=pipe, stderr=pipe, text=True
    ) as process:
        watchdog = threading.Timer(work.warm_up + work.seconds + SETUP_TIMEOUT_S, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


@contextmanager
def loading(server: Server, work: Work) -> Iterator[Load]:
    """Yields as the measurement begins."""
    work = work.tiny() if server.rig.is_quick else work
    with generating(server, work) as generator:
        load = Load(server, work, generator)
        load.begin()
        yield load


def measure(server: Server, work: Work) -> Figures:
    with loading(server, work) as load:
        load.wait()
        return load.figures()


def measure_afresh(rig: Rig, name: str, work: Work) -> Figures:
    with contender(rig, name) as server:
        return measure(server, work)
