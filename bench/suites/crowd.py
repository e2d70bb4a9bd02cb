"""Thousands of seated players, each table moving every two seconds."""

import math
import statistics
from contextlib import ExitStack
from dataclasses import replace

from ..load import Load, generating, loading
from ..processes import sampling_memory
from ..rig import BenchError, Rig
from ..servers import Ours, builds, ours
from ..sheet import FAULTS, Figures, Sheet, at_least, at_most, under
from ..work import Work

CROWD = Work(rooms=7500, rate=3750, warm_up=2, seconds=600)
SAMPLES = 120
# A process is often allowed 16,000 open files and little more.
MOST_PLAYERS_ON_A_NODE = 15_000
CROWD_SIZES = range(30_000, 60_001, 5000)
CROWD_P99_MS = 50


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
    """what those players cost, and their reconnecting after SIGTERM and a new start"""
    arms, steady_s = builds(rig), rig.size(10, 1)

    def run(arm: str) -> Figures:
        work = replace(CROWD, warm_up=5, seconds=steady_s + 10)
        with ours(arms[arm]) as server, loading(server, work) as load:
            cores = load.cores_over(steady_s)
            server.nodes[0].stop()
            server.nodes[0].start()
            load.wait()
            figures = load.figures()
            if figures["reconnects"] < 2 * load.work.rooms:
                raise BenchError(f"only {figures['reconnects']} players had to reconnect")
            # The rest was measured across two processes.
            return {
                **{it: figures[it] for it in ("reconnects", *FAULTS)},
                "pause_s": figures["longest_gap_ms"] / 1000,
                "serving_cores": cores["server"] + cores["postgres"],
                "all_cores": cores["server"] + cores["postgres"] + cores["generator"],
            }

    sheet.interleave(rig.runs, arms, run)
    for what, figure, alone, beside in [
        ("cores for the server and Postgres", "serving_cores", None, at_most(0.7)),
        ("cores with the generator", "all_cores", None, at_most(0.7)),
        ("longest pause across a restart, s", "pause_s", at_most(15, "s"), at_most(0.5)),
    ]:
        if rig.beside_bin:
            sheet.compare(f"15,000 players: {what}", figure, "this build", "other build", beside)
        else:
            sheet.row(f"15,000 players: {what}", sheet.median("this build", figure), alone)
    lost = sum(run["lost"] for run in sheet.runs["this build"])
    sheet.row("restart: moves lost in all runs", lost, at_most(0, ""))


def largest(rig: Rig, sheet: Sheet) -> None:
    """the largest such crowd with p99 under 50 ms, on as many nodes as open files demand"""
    held = 0
    for players in CROWD_SIZES[: rig.size(len(CROWD_SIZES), 1)]:
        figures = crowd_of(rig, players)
        sheet.add(f"{players:,} players", figures)
        if figures["p99_ms"] >= CROWD_P99_MS or figures["reconnects"]:
            break
        held = players
    what = f"the largest crowd with p99 under 50 ms, from {CROWD_SIZES[0]:,} up"
    sheet.row(what, held, at_least(40_000, "players"))


def crowd_of(rig: Rig, players: int) -> Figures:
    """Each node has a generator of its own. The latencies are the worst of theirs."""
    nodes = math.ceil(players / MOST_PLAYERS_ON_A_NODE)
    rooms = math.ceil(players / 2 / nodes)
    work = Work(rooms=rooms, rate=math.ceil(rooms / 2), warm_up=5, seconds=20, waits=True)
    work = work.tiny() if rig.is_quick else work
    with ours(rig, nodes=nodes) as cluster, ExitStack() as stack:
        doors = [Ours(rig, [node], cluster.database) for node in cluster.nodes]
        loads = [Load(it, work, stack.enter_context(generating(it, work))) for it in doors]
        for step in (Load.wait_until_seated, Load.release, Load.begin, Load.wait):
            for load in loads:
                step(load)
        each = [load.figures() for load in loads]
    summed = ("moves", "moves_per_s", "reconnects", "rss_mib", "generator_cores", *FAULTS)
    return {
        **{name: sum(it[name] for it in each) for name in (*summed, "server_cores")},
        **{name: max(it[name] for it in each) for name in ("p50_ms", "p99_ms", "postgres_cores")},
    }
