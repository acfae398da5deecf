-- A game is one row, replaced by compare-and-set on `version`, and its moves.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    -- JSON: terms, seats, setups, clocks, offers and result.
    state TEXT NOT NULL,
    -- The list that the game is on, if any: lobby, personal or cancelled.
    shelf TEXT,
    -- When, in service time, the game needs a server even though no player asks.
    due_at BIGINT,
    -- Milliseconds since 1970.
    updated_at BIGINT NOT NULL
);
CREATE INDEX games_by_shelf ON games (shelf, updated_at) WHERE shelf IS NOT NULL;
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;

-- Only the first `ply` moves of the state count: a take-back leaves rows to be overwritten.
CREATE TABLE moves (
    game_id TEXT NOT NULL,
    ply BIGINT NOT NULL,
    notation TEXT NOT NULL,
    PRIMARY KEY (game_id, ply)
);

-- Service time: milliseconds during which at least one server was up. Clocks run on it.
CREATE TABLE uptime (
    id BIGINT PRIMARY KEY,
    service_time BIGINT NOT NULL,
    beat_at BIGINT NOT NULL
);
INSERT INTO uptime (id, service_time, beat_at) VALUES (1, 0, 0);

CREATE TABLE servers (
    id TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
