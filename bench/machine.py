"""Names the hardware and the programs at the head of a report."""

import os
import re
import statistics
import subprocess
import time
from pathlib import Path

from .databases import Postgres
from .rig import BenchError, Rig


def fdatasync_ms(folder: Path) -> float:
    times = []
    with open(folder / "probe", "wb", buffering=0) as file:
        for _ in range(200):
            os.pwrite(file.fileno(), bytes(4096), 0)
            started = time.perf_counter()
            os.fdatasync(file.fileno())
            times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def describe_machine(rig: Rig) -> str:
    postgres = Postgres(rig, "postgres")
    if postgres.value("SHOW fsync") != "on":
        raise BenchError("Postgres must run with fsync on")
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory_gib = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    programs = f"Linux {os.uname().release}"
    programs += f", Postgres {postgres.value('SHOW server_version').split()[0]}"
    if rig.peers in ("all", "main"):
        programs += f", Node {subprocess.check_output(['node', '--version'], text=True).strip()}"
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else os.uname().machine}, "
        f"{memory_gib:.0f} GiB, fdatasync {fdatasync_ms(rig.scratch):.2f} ms, "
        f"{programs}. Runs for each median: {rig.runs}."
        + (" QUICK: these figures mean nothing.\n" if rig.is_quick else "\n")
    )
