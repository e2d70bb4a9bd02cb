"""Every suite, in the order in which they run. A suite's docstring is its line in `--help`."""

from collections.abc import Callable

from ..rig import Rig
from ..sheet import Sheet
from . import (
    clubs,
    crowd,
    files,
    healing,
    home,
    kills,
    latency,
    memory,
    quiet,
    ratings,
    recovery,
    scale,
    swiss,
    throughput,
    visitor,
    waiting,
)

SUITES: dict[str, Callable[[Rig, Sheet], None]] = {
    "flat": throughput.flat,
    "cards": throughput.cards,
    "paced": latency.paced,
    "one-room": latency.one_room,
    "idle": memory.idle,
    "soak": crowd.soak,
    "restart": crowd.restart,
    "largest": crowd.largest,
    "quiet": quiet.quiet,
    "recovery": recovery.recovery,
    "healing": healing.healing,
    "kills": kills.kills,
    "spectators": latency.spectators,
    "swiss": swiss.swiss,
    "home": home.home,
    "waiting": waiting.waiting,
    "bots": latency.bots,
    "hop": throughput.hop,
    "finished": memory.finished,
    "export": memory.export,
    "files": files.files,
    "visitor": visitor.visitor,
    "storage": scale.storage,
    "scale": scale.scale,
    "clubs": clubs.clubs,
    "ratings": ratings.ratings,
}
