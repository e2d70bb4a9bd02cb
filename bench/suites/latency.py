"""How long a move takes to reach both players."""

import math
from dataclasses import replace

from ..databases import ENGINES
from ..load import loading, measure, measure_afresh
from ..rig import BenchError, Rig
from ..servers import contender, ours, takes_part
from ..sheet import Figures, Sheet, Target, at_least, at_most, under
from ..work import Work


def paced(rig: Rig, sheet: Sheet) -> None:
    """latency at 1,000 moves a second over 500 rooms"""

    def run(arm: str) -> Figures:
        with contender(rig, arm) as server:
            # Node compiles what it has run often, so it is slow at first.
            if arm == "colyseus":
                measure(server, Work(rooms=500, warm_up=0, seconds=3))
            return measure(server, Work(rooms=500, rate=1000, seconds=6))

    pairs = [("Postgres", "pg-group"), ("SQLite", "sqlite-group"), ("Postgres", "colyseus")]
    pairs = [(engine, peer) for engine, peer in pairs if takes_part(rig, peer)]
    sheet.interleave(rig.runs, dict.fromkeys(arm for pair in pairs for arm in pair), run)
    for engine, peer in pairs:
        target = at_most(2) if peer == "pg-group" else None
        sheet.compare(f"p99 ms at 1,000 moves a second on {engine}", "p99_ms", engine, peer, target)
    if takes_part(rig, "pg-group"):
        runs = zip(sheet.runs["Postgres"], sheet.runs["pg-group"], strict=True)
        near = sum(own["p99_ms"] <= 2 * peer["p99_ms"] for own, peer in runs)
        what = "runs with p99 at most twice pg-group's"
        sheet.row(what, near, at_least(math.floor(rig.runs * 8 / 9), ""))


def one_room(rig: Rig, sheet: Sheet) -> None:
    """one room with instant replies, where Nagle's algorithm would show"""
    work = Work(rooms=1, seconds=2)
    sheet.interleave(rig.runs, ENGINES, lambda arm: measure_afresh(rig, arm, work))
    for engine in ENGINES:
        slowest_ms = sheet.median(engine, "max_ms")
        sheet.row(f"one room on {engine}: slowest move, ms", slowest_ms, under(40, "ms"))


def unharmed(quiet_ms: float) -> Target:
    """For the ratio of a latency to its quiet value."""
    return Target("at most 2 ×, or 10 ms", lambda ratio: ratio <= 2 or ratio * quiet_ms <= 10)


def spectators(rig: Rig, sheet: Sheet) -> None:
    """the players' latency at a table with 1,000 spectators, and with none"""
    alone = Work(rooms=1, rate=20, seconds=6)
    arms = {"none": alone, "1,000 spectators": replace(alone, spectators=1000)}
    sheet.interleave(rig.runs, arms, lambda arm: measure_afresh(rig, "Postgres", arms[arm]))
    for name in ("p50", "p99"):
        what, figure = f"players' {name} ms with 1,000 spectators", f"{name}_ms"
        target = unharmed(sheet.median("none", figure))
        sheet.compare(what, figure, "1,000 spectators", "none", target)
    extra_us = sheet.median("1,000 spectators", "server_us") - sheet.median("none", "server_us")
    count = sheet.median("1,000 spectators", "spectators")
    sheet.row("server's CPU µs a move for each spectator", extra_us / count)


def bots(rig: Rig, sheet: Sheet) -> None:
    """latency at 100 human tables while experts play at 200 others, and while none do"""
    people = Work(rooms=100, rate=200, seconds=4)
    games = {"Eléwénjewé experts": "elewenjewe", "Awèlé experts": "awele"}

    def run(arm: str) -> Figures:
        with ours(rig) as server:
            if arm not in games:
                return measure(server, people)
            experts = Work(rooms=200, warm_up=2, seconds=60, game=games[arm], bot="expert")
            with loading(server, experts) as background:
                figures = measure(server, people)
                if background.generator.poll() is not None:
                    raise BenchError("the experts' tables stopped before the people's did")
                return {**figures, "thoughts": server.metric("bot_seconds_count")}

    sheet.interleave(rig.runs, ["quiet", *games], run)
    target = unharmed(sheet.median("quiet", "p99_ms"))
    for arm in games:
        sheet.compare(f"p99 ms at human tables beside 200 {arm}", "p99_ms", arm, "quiet", target)
        sheet.row(f"decisions by the {arm} in a run", sheet.median(arm, "thoughts"))
