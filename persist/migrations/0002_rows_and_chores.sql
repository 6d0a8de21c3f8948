-- A clock's setting, in the caller's own words.
ALTER TABLE matches ADD COLUMN time_control TEXT NOT NULL DEFAULT '';
ALTER TABLE game_tables ADD COLUMN time_control TEXT NOT NULL DEFAULT '';

ALTER TABLE statistics ADD COLUMN drawn BIGINT NOT NULL DEFAULT 0;

-- What a name looks like. It is not unique, since names that were taken stay.
ALTER TABLE accounts ADD COLUMN skeleton TEXT NOT NULL DEFAULT '';
CREATE INDEX accounts_by_skeleton ON accounts (skeleton);

-- A result is in the row of the way that its seat's first move was made.
ALTER TABLE results ADD COLUMN began_on_screen BOOLEAN NOT NULL DEFAULT TRUE;
UPDATE results SET began_on_screen = FALSE WHERE typed AND COALESCE(
  (SELECT m.typed FROM moves m WHERE m.match_id = results.match_id AND m.seat = results.seat ORDER BY m.seq LIMIT 1), TRUE);
DROP INDEX results_in_a_row;
CREATE INDEX results_in_a_row ON results (history_id, kind, game, variant, began_on_screen, at);

-- win_streak is of the row last played in, which on_screen names, and other_streak of the other.
ALTER TABLE statistics ADD COLUMN on_screen BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE statistics ADD COLUMN other_streak BIGINT NOT NULL DEFAULT 0;
UPDATE statistics SET on_screen = FALSE WHERE EXISTS (SELECT 1 FROM results r WHERE r.history_id = statistics.history_id
  AND r.kind = 'standard' AND r.game = statistics.game AND r.variant = statistics.variant AND r.began_on_screen = FALSE AND r.at = statistics.at);

-- An account is gone from its deletion or merge, though a chore has yet to empty it.
ALTER TABLE accounts ADD COLUMN gone BOOLEAN NOT NULL DEFAULT FALSE;

-- Work of many transactions that is not done yet. The version changes with whatever would outdate its plan.
CREATE TABLE chores (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  task       TEXT NOT NULL,
  game       TEXT NOT NULL,
  variant    TEXT NOT NULL,
  version    BIGINT NOT NULL,
  PRIMARY KEY (history_id, task, game, variant)
) /* clustered */;

-- The first format let a match choose its row as it ended.
INSERT INTO chores SELECT history_id, 'recount', game, variant, 0 FROM results WHERE kind = 'standard' AND average_of > 2
  GROUP BY history_id, game, variant HAVING COUNT(*) FILTER (WHERE typed) > 0 AND COUNT(*) FILTER (WHERE began_on_screen) > 0;

-- A count is the sum of its stripes, so that writers seldom want the same row.
CREATE TABLE unstriped AS SELECT * FROM tallies WHERE players <> 0;
DROP TABLE tallies;
CREATE TABLE tallies (
  board   TEXT NOT NULL,
  tier    BIGINT NOT NULL,
  prefix  BIGINT NOT NULL,
  stripe  BIGINT NOT NULL,
  players BIGINT NOT NULL,
  PRIMARY KEY (board, tier, prefix, stripe)
) /* clustered */;
INSERT INTO tallies SELECT board, tier, prefix, 0, players FROM unstriped;
DROP TABLE unstriped;

-- Each daily that was finished in time, by days since 1970, with the days won in a row up to it.
CREATE TABLE daily_runs (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  game       TEXT NOT NULL,
  day        BIGINT NOT NULL,
  run        BIGINT NOT NULL,
  PRIMARY KEY (history_id, game, day)
) /* clustered */;
CREATE INDEX daily_runs_by_length ON daily_runs (history_id, game, run);

-- The two databases share no function of dates. With March as the first month, a leap day comes last.
INSERT INTO daily_runs
WITH dated AS (
  SELECT history_id, game, at, CASE WHEN outcome IN ('won', 'easy') AND NOT struck THEN 1 ELSE 0 END AS won,
    CAST(substr(day, 1, 4) AS BIGINT) - CASE WHEN substr(day, 6, 2) IN ('01', '02') THEN 1 ELSE 0 END AS y,
    (CAST(substr(day, 6, 2) AS BIGINT) + 9) % 12 AS m, CAST(substr(day, 9, 2) AS BIGINT) AS d
  FROM results WHERE kind = 'daily'
), numbered AS (
  SELECT history_id, game, at, won, 365 * y + y / 4 - y / 100 + y / 400 + (153 * m + 2) / 5 + d - 719469 AS day FROM dated
), days AS (
  SELECT history_id, game, day, MAX(won) AS won FROM numbered WHERE at < (day * 24 + 25) * 3600000000 GROUP BY history_id, game, day
), grouped AS (
  SELECT history_id, game, day, won, day - ROW_NUMBER() OVER (PARTITION BY history_id, game, won ORDER BY day) AS stretch FROM days
)
SELECT history_id, game, day, won * ROW_NUMBER() OVER (PARTITION BY history_id, game, won, stretch ORDER BY day) FROM grouped;
