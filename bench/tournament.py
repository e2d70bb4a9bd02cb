"""Plays a real Swiss over sockets, as quickly as it can be: at each table someone resigns."""

import asyncio
import json
import random
import secrets
from dataclasses import dataclass
from typing import Any

import websockets

from .rig import BenchError, wait_until
from .servers import Ours


@dataclass(frozen=True)
class Tournament:
    path: str
    # The secret of one of its players.
    player: str


async def sit(server: Ours, room: str, secret: str, resigns: bool) -> None:
    async with websockets.connect(f"ws://127.0.0.1:{server.nodes[0].port}/api/v1/ws") as socket:
        await socket.send(json.dumps({"type": "hello", "room": room, "secret": secret}))
        async for text in socket:
            message = json.loads(text)
            match = message.get("match") or {}
            if message["type"] == "error":
                raise BenchError(f"a tournament's player was refused: {message['message']}")
            if message.get("result") or match.get("result"):
                return
            if match and resigns:
                resigns = False
                play = {"type": "play", "turn": match["turn"], "action": {"do": "resign"}}
                await socket.send(json.dumps(play))


async def play_round(server: Ours, tables: list[Any], players: list[str], seed: int) -> None:
    rng, seats = random.Random(seed), []
    for table in tables:
        loser = rng.choice(table["players"])
        seats += [
            sit(server, table["room"], players[it - 1], it == loser) for it in table["players"]
        ]
    await asyncio.wait_for(asyncio.gather(*seats), 60)


def play_swiss(server: Ours, game: str, entrants: int, rounds: int) -> Tournament:
    """The number of entrants must be even."""
    players = [secrets.token_hex(16) for _ in range(entrants)]
    swiss = {"kind": "swiss", "rounds": rounds}
    setup = {"title": "Open", "format": swiss, "settings": {"game": game}}
    made = server.call("/api/v1/tournaments", players[0], setup)
    path = f"/api/v1/tournaments/{made['id']}"
    for number, secret in enumerate(players, 1):
        server.call(f"{path}/me", secret, {"do": "join", "name": f"Player {number}"})
    for number in range(1, rounds + 1):
        start = {"do": "start_round", "round": number}
        server.call(f"{path}/commands", made["organiser_secret"], start)
        asyncio.run(play_round(server, server.call(path)["round"]["tables"], players, number))
        wait_until("a round to end", lambda: server.call(path)["phase"] != "playing")
    return Tournament(path, players[0])
