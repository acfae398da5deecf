-- Finished rated games of five years, without their moves, which no list reads. The first member
-- plays a tenth of them, and the first two meet in every hundredth. Few games are of Duel.
CREATE TEMPORARY TABLE made AS
WITH RECURSIVE numbers (n) AS (
    SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {games}
), rolled AS (
    SELECT n, n * 2654435761 % 99999999977 AS dice FROM numbers
), paired AS (
    SELECT n, dice, CASE WHEN n % 10 = 0 THEN 0 ELSE dice % {members} END AS red FROM rolled
)
SELECT 'g' || substr(CAST(100000000000 + dice AS TEXT), 2) AS id,
    'player' || red AS red,
    'player' || (CASE WHEN n % 100 = 0 THEN 1
        ELSE (red + 1 + dice / {members} % ({members} - 1)) % {members} END) AS blue,
    CASE WHEN dice % 101 < 70 THEN 'classic' WHEN dice % 101 < 100 THEN 'barrage'
        ELSE 'duel' END AS variant,
    CASE WHEN dice % 23 < 11 THEN 'red' WHEN dice % 23 < 22 THEN 'blue' ELSE 'draw' END AS result,
    {now} - ({games} - n) * (157680000000 / {games}) AS ended_at
FROM paired;

CREATE TEMPORARY VIEW made_seats AS
SELECT made.*, 'red' AS side, red AS own, blue AS other FROM made
UNION ALL SELECT made.*, 'blue', blue, red FROM made;

INSERT INTO games (id, version, state, updated_at, filed_version)
SELECT id, 1, '{}', ended_at, 1 FROM made;

INSERT INTO results
    (game_id, opponent, variant, rules, result, ending, plies, assisted, created_at, ended_at)
SELECT id, 'anyone', variant, 'tournament', result, 'time', 400, 0, ended_at, ended_at FROM made;

INSERT INTO players (game_id, side, name, account_id)
SELECT id, side, own, own FROM made_seats ORDER BY ended_at;

INSERT INTO profile_games (game_id, side, account_id, opponent_id, variant, result, rated, ended_at)
SELECT id, side, own, other, variant,
    CASE result WHEN 'draw' THEN 'draw' WHEN side THEN 'win' ELSE 'loss' END, 1, ended_at
FROM made_seats ORDER BY ended_at;

INSERT INTO profile_results (account_id, variant, result, games)
SELECT account_id, variant, result, count(*) FROM profile_games GROUP BY account_id, variant, result;

INSERT INTO rated_games (game_id, variant, red, blue, result, played_at)
SELECT id, variant, red, blue, result, ended_at FROM made;
