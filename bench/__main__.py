"""Runs the suites that are named, or all of them. Start it through scripts/bench."""

import argparse
import os
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

from .machine import describe_machine
from .rig import Rig
from .sheet import Sheet
from .suites import SUITES

WITHOUT_PEERS = {
    "clubs",
    "files",
    "healing",
    "home",
    "kills",
    "largest",
    "quiet",
    "ratings",
    "restart",
    "soak",
    "swiss",
    "visitor",
    "waiting",
}


def read_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {name:<11} {suite.__doc__}" for name, suite in SUITES.items())
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description=f"Measures the server beside its peers. The suites are:\n\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="default: all of them")
    parser.add_argument("--quick", action="store_true", help="tiny sizes, to try the suites out")
    parser.add_argument("--runs", type=int, metavar="N", help="for each median (default: 3)")
    parser.add_argument("--seconds", type=int, metavar="N", help="for visitor and quiet")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: target/bench/TIME")
    parser.add_argument(
        "--beside",
        metavar="PROGRAM",
        help="for flat, restart and quiet: another build of our server to compare with",
    )
    parser.add_argument(
        "--peers",
        choices=["all", "main", "rust", "none"],
        default="all",
        help="for flat and paced: which peers take part; `main` is those of the main targets",
    )
    parser.add_argument("--kills", type=int, metavar="N", help="for kills (default: 1000)")
    parser.add_argument("--crashes", type=int, metavar="N", help="of Postgres (default: 50)")
    # Checks the arguments, and tells scripts/bench which peers to prepare.
    parser.add_argument("--check", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.suites if name not in SUITES]:
        parser.error(f"no suite is called {unknown[0]}; there are: {' '.join(SUITES)}")
    if arguments.runs is not None and arguments.runs < 1:
        parser.error("--runs must be at least 1")
    for name, full in (("kills", 1000), ("crashes", 50)):
        if getattr(arguments, name) is None:
            setattr(arguments, name, 4 if arguments.quick else full)
        elif getattr(arguments, name) < 0:
            parser.error(f"--{name} cannot be negative")
    if arguments.beside:
        arguments.beside = os.path.abspath(arguments.beside)
        if not shutil.which(arguments.beside):
            parser.error(f"there is no program at {arguments.beside}")
    if arguments.suites and set(arguments.suites) <= WITHOUT_PEERS:
        arguments.peers = "none"
    return arguments


def run_suite(name: str, rig: Rig, out: Path) -> bool:
    """Saves what was measured even if the suite fails, and returns whether it did not."""
    sheet, started = Sheet(name), time.monotonic()
    try:
        SUITES[name](rig, sheet)
    except Exception as fault:
        traceback.print_exc()
        sheet.faults.append(str(fault))
    finally:
        sheet.save(out / f"{name}.json")
        publish(sheet.markdown(time.monotonic() - started), out)
    return not sheet.faults


def publish(text: str, out: Path) -> None:
    print(text, flush=True)
    with open(out / "report.md", "a", encoding="utf-8") as report:
        print(text, file=report)


def main() -> int:
    arguments = read_arguments()
    if arguments.check:
        print(arguments.peers)
        return 0
    # Unwinding is what stops the servers.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    out = arguments.out or Path("target/bench", time.strftime("%Y%m%d-%H%M%S"))
    out.mkdir(parents=True, exist_ok=True)
    # Beside Postgres's folder, so that both engines write to one disk.
    with tempfile.TemporaryDirectory(prefix="elewenjewe-bench.", dir="/tmp") as scratch:
        rig = Rig(
            server_bin=os.environ["ELEWENJEWE_BIN"],
            generator_bin=os.environ["ELEWENJEWE_BIN"],
            beside_bin=arguments.beside,
            peers=arguments.peers,
            peer_bin=os.environ["PEER_BIN"],
            postgres_url=os.environ["TEST_POSTGRES_URL"],
            psql=str(Path(os.environ["TEST_POSTGRES_BIN"], "psql")),
            scratch=Path(scratch),
            log=out / "servers.log",
            runs=arguments.runs or (1 if arguments.quick else 3),
            is_quick=arguments.quick,
            kills=arguments.kills,
            crashes=arguments.crashes,
            seconds=arguments.seconds,
        )
        publish(describe_machine(rig), out)
        passed = [run_suite(name, rig, out) for name in arguments.suites or SUITES]
    print(f"The report, every run's figures and the servers' logs are in {out}", file=sys.stderr)
    return 0 if all(passed) else 1


try:
    sys.exit(main())
except KeyboardInterrupt:
    sys.exit(130)
