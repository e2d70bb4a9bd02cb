-- A node owns its rooms for as long as it renews its lease. Times are by the database's clock.
CREATE TABLE nodes (
    id             TEXT PRIMARY KEY,
    lease_until_ms BIGINT NOT NULL
);

-- The node that has the room in memory; NULL where none has, or there is no cluster.
ALTER TABLE rooms ADD COLUMN owner TEXT;
