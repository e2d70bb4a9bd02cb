"""The server's resident memory."""

import time

from ..databases import Postgres, throwaway
from ..load import loading, measure
from ..processes import rss_mib, sampling_memory
from ..rig import BenchError, Rig, wait_until
from ..servers import contender, ours, ours_on
from ..sheet import Figures, Sheet, at_most
from ..tournament import play_swiss
from ..work import Work


def idle(rig: Rig, sheet: Sheet) -> None:
    """memory for each of 5,000 seated, idle connections, with their rooms"""

    def run(arm: str) -> Figures:
        with contender(rig, arm) as server:
            # Node is still loading modules when it begins to listen.
            time.sleep(0.3)
            base_mib = rss_mib(server.pid)
            with loading(server, Work(rooms=2500, rate=0, warm_up=2, seconds=3)) as load:
                load.wait()
                kib = (load.rss_mib - base_mib) * 1024 / (2 * load.work.rooms)
                return {"base_mib": base_mib, "rss_mib": load.rss_mib, "connection_kib": kib}

    sheet.interleave(rig.runs, ["Postgres", "colyseus", "pg-group"], run)
    for peer, target in [("colyseus", at_most(0.5)), ("pg-group", None)]:
        sheet.compare("KiB a seated, idle connection", "connection_kib", "Postgres", peer, target)
    sheet.compare("MiB with nobody connected", "base_mib", "Postgres", "colyseus")


def finished(rig: Rig, sheet: Sheet) -> None:
    """memory after 2,500 rooms have finished, and with as many new ones; once"""
    wave = Work(rooms=2500, rate=5000, warm_up=0, seconds=2)
    with ours(rig) as server:
        base = rss_mib(server.pid)
        first = measure(server, wave)
        wait_until("the rooms to leave memory", lambda: server.metric("rooms") == 0, every_s=0.5)
        # The allocator gives pages back over ten seconds.
        time.sleep(rig.size(15, 0))
        emptied = rss_mib(server.pid)
        second = measure(server, wave)
    sheet.add("first rooms", {**first, "base_mib": base, "emptied_mib": emptied})
    sheet.add("later rooms", second)
    sheet.row("MiB before any room", base)
    sheet.row("MiB once 2,500 rooms have finished and left", emptied)
    returned = (first["rss_mib"] - emptied) / (first["rss_mib"] - base)
    sheet.row("share of their memory that went back to the system", returned)
    sheet.compare(
        "MiB with 2,500 later rooms", "rss_mib", "later rooms", "first rooms", at_most(1.1)
    )


def export(rig: Rig, sheet: Sheet) -> None:
    """the server's memory while it exports a tournament of 2,048 matches"""
    with throwaway(rig, Postgres) as database:
        with ours_on(rig, database) as server:
            measure(server, Work(rooms=1, warm_up=0, seconds=1, game="elewenjewe"))
            event = play_swiss(server, "elewenjewe", rig.size(512, 8), rig.size(8, 2))
        # Its matches were resigned at once, so each is given the record of one that was played out.
        whole = "SELECT record FROM matches WHERE tournament IS NULL ORDER BY finished_ms LIMIT 1"
        database.run(f"UPDATE matches SET record = ({whole}) WHERE tournament IS NOT NULL")
        matches = database.count("matches WHERE tournament IS NOT NULL")

        def run(kind: str) -> Figures:
            with ours_on(rig, database) as server:
                # The tournament itself is in memory before anyone can click on its export.
                server.read(f"{event.path}/matches")
                with sampling_memory(server.pid, every_s=0.005) as samples:
                    file = server.read(f"{event.path}/export?format={kind}")
            if file.count(b"\n") < matches:
                raise BenchError(f"the export as {kind} lacks matches")
            return {"file_mib": len(file) / 2**20, "growth_mib": max(samples) - samples[0]}

        sheet.interleave(rig.runs, ["json", "moves"], run)
    for kind in sheet.runs:
        file_mib = sheet.median(kind, "file_mib")
        sheet.row(f"export as `{kind}`: MiB of file", file_mib)
        sheet.row(f"export as `{kind}`: MiB of growth", sheet.median(kind, "growth_mib"))
