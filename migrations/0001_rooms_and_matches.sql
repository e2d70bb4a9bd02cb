-- Columns are TEXT or BIGINT so that this one file serves SQLite and Postgres.
-- Times are milliseconds since 1970, UTC. Flags are 0 or 1.

-- A row is never deleted, so a code is never reused.
CREATE TABLE rooms (
    id         BIGINT PRIMARY KEY, -- the room's code, as a number
    game       TEXT   NOT NULL,
    format     BIGINT NOT NULL,    -- of its journal
    epoch      BIGINT NOT NULL,    -- raised by each load; a commit under an older one is refused
    base_seq   BIGINT NOT NULL,    -- the room is rebuilt from this line on
    next_seq   BIGINT NOT NULL,    -- equal to base_seq once the room has expired
    created_ms BIGINT NOT NULL,
    touched_ms BIGINT NOT NULL
);

-- It holds the seeds of rounds in play: whoever can read it can see every hand.
CREATE TABLE journal (
    room BIGINT NOT NULL,
    seq  BIGINT NOT NULL,
    line TEXT   NOT NULL,
    PRIMARY KEY (room, seq)
);

-- Names and chat are outside the journal so that they can be removed.
CREATE TABLE members (
    room       BIGINT NOT NULL,
    member     BIGINT NOT NULL,
    player_key TEXT,
    name       TEXT,
    PRIMARY KEY (room, member)
);
CREATE INDEX members_by_player ON members (player_key);

CREATE TABLE chat (
    room    BIGINT NOT NULL,
    seq     BIGINT NOT NULL,
    member  BIGINT,                -- NULL for the organiser
    said_ms BIGINT NOT NULL,
    text    TEXT   NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE TABLE matches (
    id           TEXT PRIMARY KEY,
    room         BIGINT NOT NULL,
    game         TEXT   NOT NULL,
    tournament   TEXT,
    round        BIGINT,
    table_number BIGINT,
    started_ms   BIGINT NOT NULL,
    finished_ms  BIGINT,           -- NULL while it is being played
    record       TEXT              -- the signed match record, once finished
);
CREATE INDEX matches_by_tournament ON matches (tournament, round, table_number)
    WHERE tournament IS NOT NULL;

-- This and the next two are written in the transaction that ends a match.
CREATE TABLE match_players (
    match_id      TEXT   NOT NULL,
    seat          BIGINT NOT NULL,
    player_key    TEXT,
    name          TEXT,
    bot           TEXT,
    score         BIGINT NOT NULL,
    won           BIGINT NOT NULL,
    attended      BIGINT NOT NULL, -- was connected at some time during the match
    resigned      BIGINT,          -- 0 for the first to resign, 1 for the second, and so on
    resign_reason TEXT,            -- where the referee resigned the seat
    lot           BIGINT,          -- place in the drawing of lots, 0 being the luckiest
    finished_ms   BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX match_players_by_player ON match_players (player_key, finished_ms, match_id);

CREATE TABLE round_scores (
    match_id TEXT   NOT NULL,
    round    BIGINT NOT NULL,      -- from 1
    seat     BIGINT NOT NULL,
    score    BIGINT NOT NULL,
    PRIMARY KEY (match_id, round, seat)
);

CREATE TABLE offences (
    match_id TEXT   NOT NULL,
    number   BIGINT NOT NULL,      -- in the order of judging, from 0
    entry    BIGINT NOT NULL,
    seat     BIGINT NOT NULL,
    offence  TEXT   NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- The signing key, and the time of the last readiness check.
CREATE TABLE server_values (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
