-- `state` is the truth. It changes only together with `version`, so that several servers can share
-- a tournament, and every other table here is written in the same transaction.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    -- The edition of `state`. A server leaves later editions alone.
    format BIGINT NOT NULL,
    version BIGINT NOT NULL,
    title TEXT NOT NULL,
    game TEXT NOT NULL,
    phase TEXT NOT NULL,
    -- From when there may be results to collect or a round to start.
    wake_ms BIGINT,
    created_ms BIGINT NOT NULL,
    touched_ms BIGINT NOT NULL,
    state TEXT NOT NULL
);

CREATE INDEX tournaments_awake ON tournaments (wake_ms) WHERE wake_ms IS NOT NULL;

CREATE TABLE tournament_entrants (
    tournament TEXT NOT NULL,
    entrant BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    name TEXT,
    rating BIGINT,
    status TEXT NOT NULL,
    player_key TEXT NOT NULL,
    PRIMARY KEY (tournament, entrant)
);

CREATE INDEX tournament_entrants_by_player ON tournament_entrants (player_key);

-- Each seat's result as it counts, with byes, walkovers and amendments.
CREATE TABLE tournament_results (
    tournament TEXT NOT NULL,
    table_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    round BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    entrant BIGINT NOT NULL,
    match_id TEXT,
    -- played, bye, walkover or amended
    decided TEXT NOT NULL,
    -- win, draw, loss, bye, walkover, absent or stayed
    result TEXT NOT NULL,
    half_points BIGINT NOT NULL,
    score BIGINT,
    PRIMARY KEY (tournament, table_id, seat)
);

CREATE TABLE tournament_audit (
    tournament TEXT NOT NULL,
    number BIGINT NOT NULL,
    -- JSON, as the API gives it.
    entry TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);

CREATE TABLE tournament_amendments (
    tournament TEXT NOT NULL,
    number BIGINT NOT NULL,
    match_id TEXT,
    -- JSON, exactly as it was signed.
    amendment TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
