"""What stored matches cost: in bytes, and in the time of everything else."""

import json
import os
import time
from contextlib import ExitStack

from ..databases import ENGINES, Database, throwaway
from ..fill import fill
from ..load import measure
from ..rig import BenchError, Rig
from ..servers import ours_on
from ..sheet import Figures, Sheet, at_most
from ..tournament import Tournament, play_swiss
from ..work import Work

KEPT_FOR_EVER = ("matches", "match_players", "round_scores", "offences")
# These take milliseconds, so their medians need more runs than a load's.
STARTS_A_RUN = 5


def storage(rig: Rig, sheet: Sheet) -> None:
    """bytes a match in the database, for both games and both engines; once"""
    for engine_name, engine in ENGINES.items():
        for title, game in [("Awèlé", "awele"), ("Eléwénjewé", "elewenjewe")]:
            with throwaway(rig, engine) as database:
                with ours_on(rig, database) as server:
                    figures = measure(server, Work(rooms=16, warm_up=0, seconds=3, game=game))
                database.settle()
                matches = database.count("matches")
                kept = sum(map(database.table_bytes, KEPT_FOR_EVER)) / matches
                journal = database.table_bytes("journal") / matches
            arm, entries = f"{title} on {engine_name}", figures["checked"] / matches
            sheet.add(arm, {**figures, "matches": matches, "kept": kept, "journal": journal})
            sheet.row(f"{arm}: bytes a match of {entries:.0f} moves, for ever", kept)
            sheet.row(f"{arm}: bytes more in the journal, until it is swept", journal)


def time_first_requests(rig: Rig, database: Database, event: Tournament) -> Figures:
    """On a new server, since later requests for a tournament are answered from memory."""
    reads = {
        "history": ("/api/v1/me/matches", "matches"),
        "search": (f"{event.path}/matches?result=decisive", "matches"),
        "standings": (f"{event.path}/standings", "rows"),
    }
    started = time.perf_counter()
    with ours_on(rig, database) as server:
        times = {"start-up": (time.perf_counter() - started) * 1000}
        for name, (path, field) in reads.items():
            started = time.perf_counter()
            answer = server.read(path, event.player)
            times[name] = (time.perf_counter() - started) * 1000
            if not json.loads(answer)[field]:
                raise BenchError(f"the {name} came back empty")
    return times


def scale_on(rig: Rig, sheet: Sheet, engine: str) -> None:
    sizes = (rig.size(100_000, 3000), rig.size(1_000_000, 30_000))
    with ExitStack() as stack:
        original = stack.enter_context(throwaway(rig, ENGINES[engine]))
        with ours_on(rig, original) as server:
            measure(server, Work(rooms=4, warm_up=0, seconds=1))
            event = play_swiss(server, "awele", rig.size(128, 8), rig.size(7, 2))
        arms = {}
        for size in sizes:
            database = stack.enter_context(throwaway(rig, ENGINES[engine], original))
            fill(database, size, event.player)
            arms[f"{database.count('matches'):,} on {engine}"] = database
        os.sync()
        runs = rig.runs * STARTS_A_RUN
        sheet.interleave(runs, arms, lambda arm: time_first_requests(rig, arms[arm], event))
    small, large = arms
    for name in sheet.runs[large][0]:
        sheet.compare(f"{name} with {large}, ms", name, large, small, at_most(2))


def scale(rig: Rig, sheet: Sheet) -> None:
    """start-up, history, search and standings with 100,000 and 1,000,000 matches"""
    for engine in ENGINES:
        scale_on(rig, sheet, engine)
