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
