"""15,000 seated players, each table moving every two seconds."""

import statistics
from dataclasses import replace

from ..load import loading
from ..processes import sampling_memory
from ..rig import BenchError, Rig
from ..servers import ours
from ..sheet import FAULTS, Figures, Sheet, at_most, under
from ..work import Work

CROWD = Work(rooms=7500, rate=3750, warm_up=2, seconds=600)
SAMPLES = 120


def soak(rig: Rig, sheet: Sheet) -> None:
    """15,000 players for ten minutes, once, with the server's memory sampled"""

    def run(_: str) -> Figures:
        with ours(rig) as server, loading(server, CROWD) as load:
            with sampling_memory(server.pid, load.work.seconds / SAMPLES) as samples:
                sheet.series["rss_mib"] = samples
                load.wait()
            return load.figures()

    sheet.interleave(1, ["Postgres"], run)
    figures, samples = sheet.runs["Postgres"][0], sheet.series["rss_mib"]
    sheet.row("soak: moves found in the records", figures["checked"] - figures["lost"])
    sheet.row("soak: moves lost", figures["lost"], at_most(0, ""))
    sheet.row("soak: connections dropped", figures["reconnects"])
    sheet.row("soak: p99 ms", figures["p99_ms"], under(25, "ms"))
    # A room holds its match's log, so memory rises until the first matches end.
    fifth = len(samples) // 5
    means = [statistics.mean(samples[at * fifth : (at + 1) * fifth]) for at in range(5)]
    for at, mean in enumerate(means):
        sheet.row(f"soak: MiB in minutes {2 * at} to {2 * at + 2}", mean)
    growth = 100 * (means[4] / means[2] - 1)
    sheet.row("soak: growth from minutes 4 to 6 until the last two, %", growth, at_most(5, "%"))


def restart(rig: Rig, sheet: Sheet) -> None:
    """those players reconnecting after SIGTERM and a new start"""

    def run(_: str) -> Figures:
        with ours(rig) as server, loading(server, replace(CROWD, seconds=15)) as load:
            server.nodes[0].stop()
            server.nodes[0].start()
            load.wait()
            figures = load.figures()
            if figures["reconnects"] < 2 * load.work.rooms:
                raise BenchError(f"only {figures['reconnects']} players had to reconnect")
            # The rest was measured across two processes.
            return {it: figures[it] for it in ("longest_gap_ms", "reconnects", *FAULTS)}

    sheet.interleave(rig.runs, ["Postgres"], run)
    gap_s = sheet.median("Postgres", "longest_gap_ms") / 1000
    sheet.row("restart: longest pause of a table, s", gap_s, at_most(15, "s"))
    lost = sum(run["lost"] for run in sheet.runs["Postgres"])
    sheet.row("restart: moves lost in all runs", lost, at_most(0, ""))
