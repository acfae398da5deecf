-- The games that count, each written with its last change. Ratings follow from these rows alone.
CREATE TABLE rated_games (
    -- For a game at a real board, a name that no row of `games` has.
    game_id TEXT PRIMARY KEY,
    variant TEXT NOT NULL,
    red TEXT NOT NULL,
    blue TEXT NOT NULL,
    -- Null once a correction has annulled it.
    result TEXT,
    played_at BIGINT NOT NULL,
    -- Its place in the order of rating, from 1. Null until a server has come to it.
    number BIGINT
);
CREATE UNIQUE INDEX rated_games_in_order ON rated_games (number) WHERE number IS NOT NULL;
CREATE INDEX rated_games_waiting ON rated_games (played_at, game_id) WHERE number IS NULL;

-- The games up to this number are rated as they stand. Whoever rates or corrects locks the row.
CREATE TABLE rating_progress (
    id BIGINT PRIMARY KEY,
    rated_until BIGINT NOT NULL
);
INSERT INTO rating_progress (id, rated_until) VALUES (1, 0);

-- Each player's rating after each of those games.
CREATE TABLE rating_history (
    account_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    number BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    played_at BIGINT NOT NULL,
    games BIGINT NOT NULL,
    -- Between the rounded ratings. Null if the game is annulled.
    change BIGINT,
    PRIMARY KEY (account_id, variant, number)
);

-- Each player's last row of that history, in the order of the leaderboard.
CREATE TABLE ratings (
    account_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    number BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    -- When idleness makes it provisional, or 0 if it is so already.
    provisional_from BIGINT NOT NULL,
    PRIMARY KEY (account_id, variant)
);
CREATE INDEX ratings_by_rating ON ratings (variant, rating, account_id, provisional_from);

-- The finished games on each profile. The indexes hold all that a search asks about.
CREATE TABLE profile_games (
    game_id TEXT NOT NULL,
    side TEXT NOT NULL,
    account_id TEXT NOT NULL,
    -- Null for a guest or the computer.
    opponent_id TEXT,
    variant TEXT NOT NULL,
    -- For this member: win, draw, loss, or annulled.
    result TEXT NOT NULL,
    -- 0 or 1.
    rated BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, side)
);
CREATE INDEX profile_games_by_date
    ON profile_games (account_id, ended_at, game_id, variant, result, rated, opponent_id, side);
CREATE INDEX profile_games_by_opponent
    ON profile_games (account_id, opponent_id, ended_at, game_id, variant, result, rated, side);

-- Those rows counted, so that a profile takes no longer for having many.
CREATE TABLE profile_results (
    account_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    result TEXT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (account_id, variant, result)
);
