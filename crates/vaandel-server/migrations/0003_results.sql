-- How each finished game ended, written with its last change. The words are the API's.
CREATE TABLE results (
    game_id TEXT PRIMARY KEY,
    opponent TEXT NOT NULL,
    variant TEXT NOT NULL,
    rules TEXT NOT NULL,
    result TEXT NOT NULL,
    ending TEXT NOT NULL,
    plies BIGINT NOT NULL,
    -- 0 or 1.
    assisted BIGINT NOT NULL,
    -- Milliseconds since 1970.
    created_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL
);

-- Who played it: a row for red and one for blue.
CREATE TABLE players (
    game_id TEXT NOT NULL REFERENCES results (game_id),
    side TEXT NOT NULL,
    name TEXT,
    -- Null for a person.
    computer_level BIGINT,
    -- The hash of the client's `player` key, if it sent one.
    player_key TEXT,
    PRIMARY KEY (game_id, side)
);

-- The version of the game that those tables are up to date with. Version 0.1.0 knows neither them
-- nor this column, so whatever it stored, or still stores during an upgrade, is in this index.
ALTER TABLE games ADD COLUMN filed_version BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_to_file ON games (id) WHERE filed_version <> version;
