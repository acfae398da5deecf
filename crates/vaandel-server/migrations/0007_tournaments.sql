-- Times are milliseconds since 1970, and flags are 0 or 1.

-- A tournament is one row, replaced by compare-and-set on `version`. The next three tables are
-- written in the same transaction.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    created_by TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    -- JSON, which states its own format: terms, players, rounds and announcements.
    state TEXT NOT NULL
);
CREATE INDEX tournaments_by_creator ON tournaments (created_by, created_at);

-- Every account that the state names. It holds no member's name.
CREATE TABLE tournament_members (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    account_id TEXT NOT NULL,
    -- 0 for somebody who entered and was removed.
    takes_part BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, account_id)
);
CREATE INDEX tournament_members_by_account ON tournament_members (account_id);

-- The online games that their tournament is not done with.
CREATE TABLE tournament_games (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    game_id TEXT NOT NULL,
    -- Whether the game has yet to be made, or to be given an organiser's order.
    due BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, game_id)
);

CREATE TABLE tournament_log (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    number BIGINT NOT NULL,
    account_id TEXT,
    -- JSON, in its tournament's format.
    entry TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX tournament_log_by_account ON tournament_log (account_id);

CREATE TABLE seasons (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- How many of a player's results count, or 0 for all.
    best BIGINT NOT NULL,
    created_by TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX seasons_by_creator ON seasons (created_by, created_at);

CREATE TABLE season_tournaments (
    season_id TEXT NOT NULL REFERENCES seasons (id),
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (season_id, tournament_id)
);
CREATE INDEX season_tournaments_by_tournament ON season_tournaments (tournament_id);
