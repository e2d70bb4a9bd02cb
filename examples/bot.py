#!/usr/bin/env python3
"""Joins a room by its link, plays one match of either game, and prints the result.

Usage:
    pip install websockets
    python3 examples/bot.py https://play.example.org/r/BK7M4TXD
"""

import argparse
import asyncio
import json
import random
import secrets
import sys
from itertools import combinations
from typing import Any
from urllib.parse import urlsplit

import websockets
from websockets.exceptions import WebSocketException

Json = dict[str, Any]

NUMBERS = {rank: number for number, rank in enumerate("A23456789T", start=1)}
# These refusals mean only that the table moved on first.
OVERTAKEN = {"stale", "out_of_time", "already_played", "no_match"}


def takes(card: str, cards: tuple[str, ...]) -> bool:
    """Whether they are its match, or different numbers that add up to it."""
    ranks = [other[0] for other in cards]
    numbers = {NUMBERS[rank] for rank in ranks if rank in NUMBERS}
    adds_up = len(numbers) == len(cards) and sum(numbers) == NUMBERS.get(card[0])
    return adds_up or ranks == [card[0]]


def choose(game: str, view: Json, seat: int) -> Json | None:
    """The strategy: an action, or None if this seat is not awaited."""
    if view["to_move" if game == "awele" else "awaited"] != seat:
        return None
    if game == "awele":
        return {"do": "sow", "cup": random.choice(view["legal"])}
    if view["phase"] == "cut":
        return {"do": "cut", "text": secrets.token_hex(8)}
    card = random.choice(view["hand"])
    if view["phase"] == "forfeit":
        return {"do": "forfeit", "card": card}
    if card.startswith("X"):
        return {"do": "ipalemo", "card": card}
    loose = [other for other in view["table"] if not other.startswith("X")]
    for size in (3, 2, 1):
        for cards in combinations(loose, size):
            for own in view["hand"]:
                if takes(own, cards):
                    return {"do": "scoop", "card": own, "cards": cards}
    return {"do": "trail", "card": card}


async def play(url: str, hello: Json, name: str, pause: float) -> Json | None:
    """Stays on one socket. Returns the result, or None if the server asks for a new socket."""
    async with websockets.connect(url) as socket:

        async def send(**message: Any) -> None:
            await socket.send(json.dumps(message))

        await send(type="hello", **hello)
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "snapshot":
                game, you = message["room"]["settings"]["game"], message["you"]
                match, answered = message["match"], None
                if you["member"] is None:
                    await send(type="join", name=name)
                    continue
            elif message["type"] == "update":
                match = match | {"hold": None} | message | {"view": match["view"] | message["view"]}
            elif message["type"] == "error" and message["code"] not in OVERTAKEN:
                sys.exit(message["message"])
            elif message["type"] == "bye" and message["reason"] != "reconnect":
                sys.exit(f"The server said goodbye: {message['reason']}.")
            else:
                continue

            if match and match["result"]:
                if you["seat"] is not None:
                    await send(type="leave")
                    return {"seat": you["seat"], **match["result"]}
                await send(type="rematch")  # It came too late for that match.
            elif match and you["seat"] is not None and match["turn"] != answered:
                answered = match["turn"]
                if match["hold"]:
                    await send(type="wave", turn=answered)  # It never accuses.
                if action := choose(game, match["view"], you["seat"]):
                    await asyncio.sleep(pause)
                    await send(type="play", turn=answered, action=action)
    return None


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("link", type=urlsplit)
    parser.add_argument("--name", default="Python")
    parser.add_argument("--pause", type=float, default=0.5, help="seconds before each move")
    options = parser.parse_args()
    link = options.link
    if link.scheme not in ("http", "https") or not link.path.startswith("/r/"):
        parser.error("expected a room's link, such as https://play.example.org/r/BK7M4TXD")

    url = f"{link.scheme.replace('http', 'ws')}://{link.netloc}/api/v1/ws"
    # The secret is the player, so the same one gets the seat back on a new socket.
    hello = {"room": link.path.split("/")[2], "secret": secrets.token_hex(16)}
    for _ in range(30):
        try:
            if result := await play(url, hello, options.name, options.pause):
                print(json.dumps(result))
                return
        except (OSError, asyncio.TimeoutError, WebSocketException) as fault:
            print(f"No connection to {url}: {fault}", file=sys.stderr)
        await asyncio.sleep(1)
    sys.exit("Giving up.")


if __name__ == "__main__":
    asyncio.run(main())
