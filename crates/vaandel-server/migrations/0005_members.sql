-- Times are milliseconds since 1970, and flags are 0 or 1.

-- A deleted account stays, without a name or a secret, so that its id is never given out again.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    name TEXT,
    -- The name, whatever its case and its look-alike letters.
    name_key TEXT UNIQUE,
    -- Argon2, with its parameters. Null after the host's reset.
    password_hash TEXT,
    recovery_hash TEXT,
    bot BIGINT NOT NULL DEFAULT 0,
    private BIGINT NOT NULL DEFAULT 0,
    banned BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL,
    deleted_at BIGINT,
    -- The number of its last change.
    version BIGINT NOT NULL DEFAULT 0,
    -- The number of a renaming, ban or deletion that has yet to reach its games.
    unsettled BIGINT
);
CREATE INDEX accounts_by_version ON accounts (version);
CREATE INDEX accounts_to_settle ON accounts (id) WHERE unsettled IS NOT NULL;

-- Numbers the changes to accounts. Each takes this row first, so they commit in this order.
CREATE TABLE account_changes (
    id BIGINT PRIMARY KEY,
    latest BIGINT NOT NULL
);
INSERT INTO account_changes (id, latest) VALUES (1, 0);

-- Each way in which a name can be read, so that no other account takes one.
CREATE TABLE name_keys (
    name_key TEXT PRIMARY KEY,
    account_id TEXT NOT NULL REFERENCES accounts (id)
);
CREATE INDEX name_keys_by_account ON name_keys (account_id);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    account_id TEXT NOT NULL REFERENCES accounts (id),
    device TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account_id);

-- The games of each account, written with the change that seats it and with the one that ends it.
CREATE TABLE seats (
    game_id TEXT NOT NULL,
    side TEXT NOT NULL,
    account_id TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Null while the game runs.
    ended_at BIGINT,
    PRIMARY KEY (game_id, side)
);
CREATE INDEX seats_by_account ON seats (account_id, ended_at);
CREATE INDEX seats_running ON seats (created_at) WHERE ended_at IS NULL;

-- Null for a guest and for the computer.
ALTER TABLE players ADD COLUMN account_id TEXT;

-- What a member's devices share, such as saved setups. Replaced by compare-and-set on `version`.
CREATE TABLE documents (
    account_id TEXT NOT NULL REFERENCES accounts (id),
    kind TEXT NOT NULL,
    version BIGINT NOT NULL,
    -- JSON.
    content TEXT NOT NULL,
    PRIMARY KEY (account_id, kind)
);

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    challenger TEXT NOT NULL REFERENCES accounts (id),
    challenged TEXT NOT NULL REFERENCES accounts (id),
    -- JSON: the terms and the colours.
    proposal TEXT NOT NULL,
    -- open, agreed (until the game is stored), accepted, declined, withdrawn or expired.
    status TEXT NOT NULL,
    -- The id that the game will have.
    game_id TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_challenged ON challenges (challenged);
CREATE INDEX challenges_by_status ON challenges (status, expires_at);

-- Whom each server has lately heard from. A row counts only while its server is in `servers`.
CREATE TABLE online (
    server TEXT NOT NULL,
    account_id TEXT NOT NULL,
    playing BIGINT NOT NULL,
    PRIMARY KEY (server, account_id)
);
