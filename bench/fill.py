"""Grows a database by SQL, with copies of the matches and the tournament that were played in it."""

import hashlib

from .databases import Database

ORIGINALS = 16
MATCHES_A_TOURNAMENT = 500


def digits(value: str) -> str:
    """Sixteen of them, which pass for hex."""
    return f"CAST(1000000000000000 + ({value}) AS TEXT)"


def scattered(value: str) -> str:
    return digits(f"({value}) * 2654435761 % 4294967296")


def copy(database: Database, table: str, where: str, **changed: str) -> str:
    """For each of `copies`, the rows of the table that the condition picks, as `old`."""
    columns = database.query(f"SELECT * FROM {table} LIMIT 0")[0]
    values = ", ".join(changed.get(column, f"old.{column}") for column in columns)
    # Reading from a snapshot keeps the scan away from the rows that are being added.
    return f"""
        CREATE TEMPORARY TABLE old_{table} AS SELECT * FROM {table};
        ANALYZE old_{table};
        INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN old_{table} AS old
        WHERE {where} ON CONFLICT DO NOTHING;"""


def fill(database: Database, matches: int, secret: str) -> None:
    """Brings it up to that many matches, a minute apart, in rooms that have expired.

    One in a hundred is by the holder of the secret, and other players have 20 each. One in ten
    is of a tournament, and one in seven has an offence.
    """
    key = hashlib.sha256(secret.encode()).hexdigest()[:32]
    stranger = f"(n * 2 + old.seat) % {matches // 10}"
    player = f"""CASE WHEN n % 100 = 0 AND old.seat = 0 THEN '{key}'
                 ELSE {scattered(stranger)} || {digits(stranger)} END"""
    originals = min(ORIGINALS, database.count("matches WHERE tournament IS NULL"))
    wanted = matches - database.count("matches")
    script = f"""
        CREATE TEMPORARY TABLE originals AS
            SELECT id, room, finished_ms, row_number() OVER (ORDER BY finished_ms) - 1 AS place
            FROM matches WHERE tournament IS NULL ORDER BY finished_ms LIMIT {originals};
        CREATE TEMPORARY TABLE copies AS
            WITH RECURSIVE numbers (n) AS (
                SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {wanted})
            SELECT n, {digits("n")} || {scattered("n")} AS new_id, n * 200003 AS new_room,
                   id AS old_id, room AS old_room, finished_ms - ({wanted} - n) * 60000 AS at_ms,
                   CASE WHEN n % 10 = 0 THEN 'copy' || n / {10 * MATCHES_A_TOURNAMENT} END AS event
            FROM numbers CROSS JOIN originals WHERE place = n % {originals};
        ANALYZE copies;
        INSERT INTO offences (match_id, number, entry, seat, offence)
            SELECT new_id, 0, 1, 0, 'itakuta' FROM copies WHERE n % 7 = 0;"""
    of_match = "old.match_id = old_id"
    script += copy(database, "rooms", "old.id = old_room", id="new_room", base_seq="old.next_seq")
    script += copy(
        database,
        "matches",
        "old.id = old_id",
        id="new_id",
        room="new_room",
        tournament="event",
        started_ms="at_ms - 600000",
        finished_ms="at_ms",
    )
    script += copy(
        database,
        "match_players",
        of_match,
        match_id="new_id",
        player_key=player,
        finished_ms="at_ms",
    )
    script += copy(database, "round_scores", of_match, match_id="new_id")
    script += copy(database, "tournaments", f"n % {10 * MATCHES_A_TOURNAMENT} = 10", id="event")
    database.run(script)
    database.settle()
