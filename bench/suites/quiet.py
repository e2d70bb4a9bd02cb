"""What a table at which nothing happens costs a phone."""

import asyncio
import json
import secrets
import socket
import ssl
import struct
import subprocess
from contextlib import ExitStack, suppress
from functools import partial

import websockets

from ..rig import Rig
from ..servers import Ours, builds, ours
from ..sheet import Figures, Sheet, at_most

# Of IPv4, and of TCP with timestamps.
HEADER_BYTES = 20 + 32
# What the page asks for, except in a live match.
RARE_BEAT_S = 16
PLACES = {"in a lobby": False, "in a live match": True}


def wire_bytes(connection: socket.socket) -> int:
    """In both directions, as the kernel has counted them in its `tcp_info`."""
    info = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 144)
    sent, received, *segments = struct.unpack_from("QQII", info, 120)
    return int(sent + received + HEADER_BYTES * sum(segments))


def certificate(rig: Rig) -> str:
    path = str(rig.scratch / "quiet.pem")
    request = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=bench"
    request += " -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", path, "-out", path]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    return path


async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await source.read(65536):
            sink.write(data)
    sink.close()


async def relay(port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))


async def sit(server: Ours, is_playing: bool, pem: str, seconds: int) -> Figures:
    """One player and a bot, behind a proxy that only adds TLS."""
    secret = secrets.token_hex(16)
    room = {"settings": {"game": "awele"}, "name": "Awa", "bots": ["beginner"]}
    code = server.call("/api/v1/rooms", secret, room)["code"]
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(pem)
    to_server = partial(relay, server.nodes[0].port)
    async with await asyncio.start_server(to_server, "127.0.0.1", 0, ssl=context) as proxy:
        url = f"wss://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/api/v1/ws"
        trust = ssl.create_default_context(cafile=pem)
        async with websockets.connect(url, ssl=trust, ping_interval=None, max_queue=None) as page:
            await page.send(json.dumps({"type": "hello", "room": code, "secret": secret}))
            then = {"type": "start"} if is_playing else {"type": "ping", "beat_s": RARE_BEAT_S}
            await page.send(json.dumps(then))
            await asyncio.sleep(server.rig.size(10, 1))
            connection = page.transport.get_extra_info("socket")
            before = wire_bytes(connection)
            await asyncio.sleep(seconds)
            used = wire_bytes(connection) - before
            # It fails if the server has given the socket up.
            await page.send(json.dumps({"type": "ping"}))
    return {"kb_an_hour": used * 3.6 / seconds}


def quiet(rig: Rig, sheet: Sheet) -> None:
    """bytes on the wire, with TCP and TLS, at a table where nothing happens"""
    pem, seconds = certificate(rig), rig.seconds or rig.size(20 * RARE_BEAT_S, 4)

    async def run(servers: dict[str, Ours]) -> None:
        arms = {
            f"{build} {place}": sit(server, is_playing, pem, seconds)
            for build, server in servers.items()
            for place, is_playing in PLACES.items()
        }
        for arm, figures in zip(arms, await asyncio.gather(*arms.values()), strict=True):
            sheet.add(arm, figures)

    with ExitStack() as stack:
        each = builds(rig).items()
        asyncio.run(run({name: stack.enter_context(ours(it, "SQLite")) for name, it in each}))
    for place, is_playing in PLACES.items():
        what, arm = f"kB an hour {place}", f"this build {place}"
        if rig.beside_bin:
            target = None if is_playing else at_most(0.5)
            sheet.compare(what, "kb_an_hour", arm, f"other build {place}", target)
        else:
            sheet.row(what, sheet.median(arm, "kb_an_hour"))
