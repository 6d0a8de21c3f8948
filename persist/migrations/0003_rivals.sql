-- A club is a name and a code.
CREATE TABLE clubs (
  id         BIGINT PRIMARY KEY,
  code       TEXT NOT NULL UNIQUE,
  name       TEXT NOT NULL,
  created_at BIGINT NOT NULL
) /* clustered */;

-- Whoever has been a member longest is the founder.
CREATE TABLE club_members (
  club_id    BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  joined_at  BIGINT NOT NULL,
  PRIMARY KEY (club_id, history_id)
) /* clustered */;
CREATE INDEX club_members_by_history ON club_members (history_id);

-- A challenge or a cup. Its standings are boards in entries.
-- It outlives its host, and its club: club_id then matches none.
CREATE TABLE contests (
  id          TEXT PRIMARY KEY,
  host_id     BIGINT REFERENCES histories ON DELETE SET NULL,
  club_id     BIGINT NOT NULL,
  typed_apart BOOLEAN NOT NULL,
  created_at  BIGINT NOT NULL,
  closes_at   BIGINT NOT NULL
) /* clustered */;
CREATE INDEX contests_by_host ON contests (host_id, closes_at);
CREATE INDEX contests_by_close ON contests (closes_at);
CREATE INDEX contests_by_club ON contests (club_id, closes_at);

CREATE TABLE rounds (
  contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
  round      BIGINT NOT NULL,
  game       TEXT NOT NULL,
  variant    TEXT NOT NULL,
  opening    TEXT NOT NULL,
  PRIMARY KEY (contest_id, round)
);

-- place is the one that the entrant was last told of, and told is set once they know that it has closed.
CREATE TABLE entrants (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
  begun_at   BIGINT NOT NULL,
  place      BIGINT NOT NULL,
  told       BOOLEAN NOT NULL,
  PRIMARY KEY (history_id, contest_id)
) /* clustered */;
CREATE INDEX entrants_by_contest ON entrants (contest_id);
CREATE INDEX entrants_by_age ON entrants (history_id, begun_at);

-- A merge stops the tries of the later entry from counting.
CREATE TABLE tries (
  match_id   TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  contest_id TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
  round      BIGINT NOT NULL,
  counts     BOOLEAN NOT NULL
) /* clustered */;
CREATE INDEX tries_by_entrant ON tries (history_id, contest_id);
CREATE INDEX tries_by_contest ON tries (contest_id, history_id);

-- The place of a win in a race at a table. Once given, it is final.
CREATE TABLE places (
  match_id   TEXT PRIMARY KEY,
  table_code TEXT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
  place      BIGINT NOT NULL
) /* clustered */;
CREATE INDEX places_by_table ON places (table_code);
CREATE INDEX game_tables_by_rematch ON game_tables (rematch);
INSERT INTO places SELECT m.match_id, m.table_code, ROW_NUMBER() OVER (PARTITION BY m.table_code ORDER BY r.ms, r.at)
  FROM members m JOIN results r ON r.match_id = m.match_id WHERE r.kind = 'casual' AND r.outcome = 'won';

-- Who is waiting for a quick race.
CREATE TABLE seekers (
  history_id BIGINT PRIMARY KEY REFERENCES histories ON DELETE CASCADE,
  game       TEXT NOT NULL,
  typed      BOOLEAN NOT NULL,
  points     DOUBLE PRECISION NOT NULL,
  network    TEXT NOT NULL,
  server_id  TEXT NOT NULL,
  until_at   BIGINT NOT NULL
) /* clustered */;
CREATE INDEX seekers_by_end ON seekers (until_at);

-- One person's side of a quick race and, once it has an outcome, the update of their rating.
CREATE TABLE runs (
  race_id         TEXT NOT NULL,
  history_id      BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  match_id        TEXT NOT NULL,
  seat            BIGINT NOT NULL,
  game            TEXT NOT NULL,
  typed           BOOLEAN NOT NULL,
  puzzle          TEXT NOT NULL,
  server_id       TEXT NOT NULL,
  starts_at       BIGINT NOT NULL,
  rival_kind      TEXT NOT NULL,
  rival_id        BIGINT NOT NULL,
  rival_name      TEXT NOT NULL,
  rival_match     TEXT NOT NULL,
  rival_points    DOUBLE PRECISION NOT NULL,
  rival_deviation DOUBLE PRECISION NOT NULL,
  points          DOUBLE PRECISION NOT NULL,
  deviation       DOUBLE PRECISION NOT NULL,
  volatility      DOUBLE PRECISION NOT NULL,
  outcome         TEXT NOT NULL,
  forfeit         BOOLEAN NOT NULL,
  line            TEXT NOT NULL,
  settled_at      BIGINT NOT NULL,
  new_points      DOUBLE PRECISION NOT NULL,
  new_deviation   DOUBLE PRECISION NOT NULL,
  new_volatility  DOUBLE PRECISION NOT NULL,
  haunts          BOOLEAN NOT NULL,
  struck          BOOLEAN NOT NULL,
  PRIMARY KEY (race_id, history_id)
) /* clustered */;
CREATE INDEX runs_by_history ON runs (history_id, starts_at);
CREATE INDEX runs_by_match ON runs (match_id);
CREATE INDEX runs_unsettled ON runs (server_id) WHERE outcome = '';
CREATE INDEX runs_haunting ON runs (game, typed, points) WHERE haunts;

CREATE TABLE puzzles_seen (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  puzzle     TEXT NOT NULL,
  PRIMARY KEY (history_id, puzzle)
) /* clustered */;

-- A rating is the fold of the runs with its line. A merge keeps one line of two.
CREATE TABLE ratings (
  account_id   BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  game         TEXT NOT NULL,
  typed        BOOLEAN NOT NULL,
  line         TEXT NOT NULL,
  points       DOUBLE PRECISION NOT NULL,
  deviation    DOUBLE PRECISION NOT NULL,
  volatility   DOUBLE PRECISION NOT NULL,
  played       BIGINT NOT NULL,
  won          BIGINT NOT NULL,
  at           BIGINT NOT NULL,
  listed_until BIGINT NOT NULL,
  PRIMARY KEY (account_id, game, typed)
) /* clustered */;
CREATE INDEX ratings_listed ON ratings (listed_until) WHERE listed_until > 0;
