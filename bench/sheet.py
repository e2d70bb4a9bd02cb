"""One suite's runs, and the Markdown that is made of them."""

import json
import math
import statistics
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Figures = dict[str, float]

# Any of these above zero means that a promise was broken, or a table gave up.
FAULTS = ("lost", "doubled", "unverified", "failed")
DETAILS = {
    "moves_per_s": "moves/s",
    "p50_ms": "p50 ms",
    "p99_ms": "p99 ms",
    "server_us": "server µs",
    "postgres_us": "Postgres µs",
    "nats_us": "NATS µs",
    "generator_us": "generator µs",
    "generator_cores": "generator cores",
    "others_cores": "other cores",
    "stolen_cores": "stolen cores",
    "up_bytes_per_move": "bytes up",
    "down_bytes_per_move": "bytes down",
}


def number(value: float) -> str:
    """Three significant digits, or all that stand before the point."""
    if value == int(value):
        return f"{int(value):,}"
    return f"{value:,.{min(max(2 - math.floor(math.log10(abs(value))), 0), 3)}f}"


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (heads, *rows))
    return [head, "|---" * len(heads) + "|", *body, ""]


@dataclass(frozen=True)
class Target:
    words: str
    is_met_by: Callable[[float], bool]


def at_least(least: float, unit: str = "×") -> Target:
    return Target(f"at least {least:g} {unit}".strip(), lambda value: value >= least)


def at_most(most: float, unit: str = "×") -> Target:
    return Target(f"at most {most:g} {unit}".strip(), lambda value: value <= most)


def under(limit: float, unit: str) -> Target:
    return Target(f"under {limit:g} {unit}", lambda value: value < limit)


class Sheet:
    def __init__(self, suite: str) -> None:
        self.suite = suite
        self.runs: dict[str, list[Figures]] = {}
        self.series: dict[str, list[float]] = {}
        self.rows: list[list[str]] = []
        self.faults: list[str] = []

    def add(self, arm: str, figures: Figures) -> None:
        self.runs.setdefault(arm, []).append(figures)
        self.faults += [f"{arm}: {figures[it]} {it}" for it in FAULTS if figures.get(it)]

    def interleave(self, runs: int, arms: Iterable[str], run: Callable[[str], Figures]) -> None:
        """Takes the arms in turn, so that a slow minute falls on all of them."""
        for arm in list(arms) * runs:
            print(f"{self.suite}: {arm}", file=sys.stderr, flush=True)
            self.add(arm, run(arm))

    def median(self, arm: str, figure: str) -> float:
        return statistics.median(run[figure] for run in self.runs[arm])

    def row(self, what: str, value: float, target: Target | None = None) -> None:
        """A figure that is judged on its own, if at all."""
        self.rows.append([what, number(value), "", "", *verdict(target, value)])

    def compare(
        self, what: str, figure: str, arm: str, other: str, target: Target | None = None
    ) -> None:
        """The target is for the ratio of the two medians."""
        value, beside = self.median(arm, figure), self.median(other, figure)
        ratio = value / beside if beside > 0 else math.nan
        cells = [what, number(value), f"{other}: {number(beside)}", f"{ratio:.2f} ×"]
        self.rows.append(cells + verdict(target, ratio))

    def details(self) -> list[str]:
        """The medians of every arm that made moves, with the spread of the main figures."""
        arms = {arm: runs for arm, runs in self.runs.items() if all(it.get("moves") for it in runs)}
        shown = [figure for figure in DETAILS if any(figure in runs[0] for runs in arms.values())]

        def cell(arm: str, figure: str) -> str:
            values = sorted(run[figure] for run in arms[arm] if figure in run)
            middle = number(statistics.median(values)) if values else ""
            if len(values) < 2 or figure not in ("moves_per_s", "p99_ms"):
                return middle
            return f"{middle} ({number(values[0])}–{number(values[-1])})"

        rows = [[arm, *(cell(arm, figure) for figure in shown)] for arm in arms]
        return table(["", *(DETAILS[figure] for figure in shown)], rows) if rows else []

    def markdown(self, took_s: float) -> str:
        lines = [f"### {self.suite} ({took_s:.0f} s)", ""]
        lines += table(["", "ours", "beside", "ratio", "target", "met"], self.rows)
        return "\n".join(lines + self.details() + [f"**FAILED**: {it}\n" for it in self.faults])

    def save(self, path: Path) -> None:
        raw = {"runs": self.runs, "series": self.series, "faults": self.faults}
        path.write_text(json.dumps(raw, indent=1, ensure_ascii=False), encoding="utf-8")


def verdict(target: Target | None, value: float) -> list[str]:
    return [target.words, "yes" if target.is_met_by(value) else "**no**"] if target else ["", ""]
