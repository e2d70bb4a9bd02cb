"""How many moves a second, and what each costs."""

from dataclasses import replace

from ..databases import ENGINES
from ..load import measure, measure_afresh
from ..rig import Rig
from ..servers import builds, ours, takes_part
from ..sheet import Figures, Sheet, at_least
from ..work import Work


def flat(rig: Rig, sheet: Sheet) -> None:
    """500 rooms of Awèlé flat out, on both engines and on every peer"""
    work = Work(rooms=500, warm_up=3, seconds=5)
    arms = ["Postgres", "pg-group", "colyseus", "bgio", "SQLite", "sqlite-group"]
    arms += ["colyseus-msg", "axum-tuned"]
    # Each arm's rig, and the name of its engine or peer.
    contenders: dict[str, tuple[Rig, str]] = {}
    for arm in arms:
        if arm in ENGINES or takes_part(rig, arm):
            contenders[arm] = (rig, arm)
        if arm in ENGINES and rig.beside_bin:
            contenders[f"other build on {arm}"] = (builds(rig)["other build"], arm)
    sheet.interleave(rig.runs, contenders, lambda arm: measure_afresh(*contenders[arm], work))
    for engine, other, target in [
        ("Postgres", "colyseus", at_least(2.2)),
        ("Postgres", "bgio", at_least(6)),
        ("Postgres", "pg-group", at_least(0.85)),
        ("SQLite", "sqlite-group", at_least(0.85)),
        ("Postgres", "colyseus-msg", None),
        ("Postgres", "axum-tuned", None),
    ]:
        if other in contenders:
            sheet.compare(f"moves a second on {engine}", "moves_per_s", engine, other, target)
    if "colyseus" in contenders:
        for way in ("up", "down"):
            sheet.compare(f"bytes {way} a move", f"{way}_bytes_per_move", "Postgres", "colyseus")
    if rig.beside_bin:
        for engine in ENGINES:
            other = f"other build on {engine}"
            sheet.compare(f"moves a second on {engine}", "moves_per_s", engine, other)
            sheet.compare(f"server's CPU µs a move on {engine}", "server_us", engine, other)


def cards(rig: Rig, sheet: Sheet) -> None:
    """500 rooms of Eléwénjewé flat out, for two and for six, beside Awèlé"""
    awele = Work(rooms=500, seconds=4)
    arms = {
        "Awèlé": awele,
        "two players": replace(awele, game="elewenjewe"),
        "six players": replace(awele, game="elewenjewe", players=6),
    }
    sheet.interleave(rig.runs, arms, lambda arm: measure_afresh(rig, "Postgres", arms[arm]))
    for arm, target in [("two players", at_least(0.7)), ("six players", at_least(0.55))]:
        sheet.compare(f"Eléwénjewé moves a second, {arm}", "moves_per_s", arm, "Awèlé", target)


def hop(rig: Rig, sheet: Sheet) -> None:
    """one node against two over NATS, with each table's players on different nodes"""
    arms = {"one node": 1, "two nodes": 2}

    def run(arm: str) -> Figures:
        with ours(rig, nodes=arms[arm]) as server:
            paced = measure(server, Work(rooms=500, rate=1000, seconds=4))
            sheet.add(f"{arm}, paced", with_total(paced))
            return with_total(measure(server, Work(rooms=500, seconds=3)))

    sheet.interleave(rig.runs, arms, run)
    for what, figure in [("p50 ms", "p50_ms"), ("p99 ms", "p99_ms"), ("CPU µs a move", "total_us")]:
        what = f"two nodes at 1,000 moves a second: {what}"
        sheet.compare(what, figure, "two nodes, paced", "one node, paced")
    for what, figure in [("moves a second", "moves_per_s"), ("CPU µs a move", "total_us")]:
        sheet.compare(f"two nodes flat out: {what}", figure, "two nodes", "one node")


def with_total(figures: Figures) -> Figures:
    parts = (figures.get(f"{part}_us", 0) for part in ("server", "postgres", "nats"))
    return {**figures, "total_us": sum(parts)}
