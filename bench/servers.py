"""Our server and its peers, each started afresh on an empty database."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any

from .databases import ENGINES, Database, Postgres, Sqlite, throwaway
from .processes import Listener, capped, free_port
from .rig import BenchError, Rig, wait_until
from .work import Work

NODE_PEERS = Path(__file__).parent / "peers" / "node"
# The protocol that each speaks, its engine, and what follows the port on a Node peer's command.
PEERS = {
    "colyseus": ("colyseus", None, []),
    "colyseus-msg": ("colyseus", None, ["broadcast"]),
    "bgio": ("bgio", None, []),
    "axum-tuned": ("axum", None, []),
    "pg-group": ("axum", Postgres, []),
    "sqlite-group": ("axum", Sqlite, []),
}


class Server(ABC):
    def __init__(self, rig: Rig, nodes: list[Listener], database: Database | None) -> None:
        self.rig, self.nodes, self.database = rig, nodes, database
        self.nats: list[Listener] = []

    @property
    def pid(self) -> int:
        return self.nodes[0].process.pid

    @abstractmethod
    def generator(self, work: Work) -> list[str]:
        """The command that puts this work on the server."""

    @abstractmethod
    def missing_moves(self, report: dict[str, Any]) -> int:
        """How many of the moves that the generator saw announced are not stored."""


class Peer(Server):
    def __init__(self, rig: Rig, node: Listener, database: Database | None, protocol: str) -> None:
        super().__init__(rig, [node], database)
        self.protocol, self.rooms, self.moves = protocol, 0, 0

    def generator(self, work: Work) -> list[str]:
        first_room, self.rooms = self.rooms, self.rooms + work.rooms
        where = [f"--protocol={self.protocol}", f"--port={self.nodes[0].port}"]
        return [self.rig.peer_bin, "drive", *where, f"--first-room={first_room}", *work.flags()]

    def missing_moves(self, report: dict[str, Any]) -> int:
        self.moves += report["checked"]
        return self.moves - self.database.count("moves") if self.database else 0


class Ours(Server):
    def generator(self, work: Work) -> list[str]:
        urls = [f"--url=http://127.0.0.1:{node.port}" for node in self.nodes]
        flags = [*urls, *work.flags(), *work.our_flags()]
        return [self.rig.generator_bin, "loadtest", "--json", *flags]

    def missing_moves(self, report: dict[str, Any]) -> int:
        return int(report["lost"])

    @contextmanager
    def open(self, path: str, secret: str = "", body: object = None) -> Iterator[HTTPResponse]:
        """A GET, or a POST if there is a body."""
        connection = HTTPConnection("127.0.0.1", self.nodes[0].port, timeout=60)
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        try:
            connection.request(method, path, text, headers)
            response = connection.getresponse()
            if response.status != 200:
                raise BenchError(f"{path}: {response.status} {response.read().decode()}")
            yield response
        finally:
            connection.close()

    def read(self, path: str, secret: str = "", body: object = None) -> bytes:
        with self.open(path, secret, body) as response:
            return response.read()

    def call(self, path: str, secret: str = "", body: object = None) -> Any:
        return json.loads(self.read(path, secret, body))

    def metric(self, name: str) -> float:
        lines = (line.split() for line in self.read("/metrics").decode().splitlines())
        return next(float(line[1]) for line in lines if line[0] == f"elewenjewe_{name}")


def listen(stack: ExitStack, rig: Rig, command: list[str]) -> Listener:
    """`PORT` in the command stands for a free one."""
    port = free_port()
    words = [command[0], *(word.replace("PORT", str(port)) for word in command[1:])]
    listener = Listener(rig, words, port)
    stack.callback(listener.stop)
    return listener


def is_ready(server: Ours) -> bool:
    try:
        return bool(server.read("/readyz"))
    except BenchError:
        return False


@contextmanager
def ours_on(
    rig: Rig,
    database: Database,
    nodes: int = 1,
    cap_mib: int | None = None,
    flags: Sequence[str] = (),
) -> Iterator[Ours]:
    """Yields once every node is ready. Several nodes are joined by NATS.

    With `cap_mib`, a node keeps its default rate limits and aborts if it asks for more memory.
    """
    command = [rig.server_bin, "serve", "--listen=127.0.0.1:PORT", f"--database-url={database.url}"]
    command += flags
    command = [*command, "--rate-limits=off"] if cap_mib is None else capped(command, cap_mib)
    with ExitStack() as stack:
        server = Ours(rig, [], database)
        if nodes > 1:
            server.nats = [listen(stack, rig, ["nats-server", "-a", "127.0.0.1", "-p", "PORT"])]
            command.append(f"--nats-url=nats://127.0.0.1:{server.nats[0].port}")
        for _ in range(nodes):
            server.nodes.insert(0, listen(stack, rig, command))
            wait_until("the server to be ready", lambda: is_ready(server))
        yield server


@contextmanager
def ours(
    rig: Rig, engine: str = "Postgres", nodes: int = 1, cap_mib: int | None = None
) -> Iterator[Ours]:
    with (
        throwaway(rig, ENGINES[engine]) as database,
        ours_on(rig, database, nodes, cap_mib) as server,
    ):
        # What earlier runs wrote must not be flushed during this one.
        os.sync()
        yield server


def builds(rig: Rig) -> dict[str, Rig]:
    """The generator stays the same, so that only the servers differ."""
    beside = {"other build": replace(rig, server_bin=rig.beside_bin)} if rig.beside_bin else {}
    return {"this build": rig, **beside}


def takes_part(rig: Rig, peer_name: str) -> bool:
    rust = [name for name, (protocol, *_) in PEERS.items() if protocol == "axum"]
    main = ["colyseus", "pg-group", "sqlite-group"]
    return peer_name in {"all": list(PEERS), "main": main, "rust": rust, "none": []}[rig.peers]


@contextmanager
def peer(rig: Rig, name: str) -> Iterator[Peer]:
    protocol, engine, options = PEERS[name]
    with ExitStack() as stack:
        database = stack.enter_context(throwaway(rig, engine)) if engine else None
        if protocol == "axum":
            command = [rig.peer_bin, "serve", "--port=PORT"]
            command += [f"--database-url={database.url}"] if database else []
        else:
            command = ["node", str(NODE_PEERS / f"{protocol}.js"), "PORT", *options]
        node = listen(stack, rig, command)
        os.sync()
        yield Peer(rig, node, database, protocol)


@contextmanager
def contender(rig: Rig, name: str) -> Iterator[Server]:
    """A peer by its name, or our server by its engine's."""
    with ours(rig, name) if name in ENGINES else peer(rig, name) as server:
        yield server
