-- Games that were played elsewhere. The id is a hash of the record.
CREATE TABLE imported_games (
    id TEXT PRIMARY KEY,
    -- The game as .vgn, which states its own format.
    record TEXT NOT NULL,
    -- Milliseconds since 1970.
    imported_at BIGINT NOT NULL
);

-- Each version of the program reads and writes only its own `format`.
CREATE TABLE reviews (
    -- A hash of the rules, the setups and the moves.
    game TEXT NOT NULL,
    format BIGINT NOT NULL,
    -- JSON.
    review TEXT NOT NULL,
    PRIMARY KEY (game, format)
);
