-- One schema serves SQLite and PostgreSQL. Times are microseconds since 1970.
-- A table marked "clustered" is WITHOUT ROWID in SQLite.

CREATE TABLE accounts (
  id         BIGINT PRIMARY KEY,
  name       TEXT NOT NULL,
  name_key   TEXT NOT NULL UNIQUE,
  named      BOOLEAN NOT NULL,
  private    BOOLEAN NOT NULL,
  settings   TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  seen_at    BIGINT NOT NULL
) /* clustered */;

-- An account starts with one history, of its own id, and gains the other's in a
-- merge. Play is filed under histories, so a merge moves no match and mixes no streak.
CREATE TABLE histories (
  id         BIGINT PRIMARY KEY,
  account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  reset_at   BIGINT NOT NULL
) /* clustered */;
CREATE INDEX histories_by_account ON histories (account_id);

CREATE TABLE public_keys (
  fingerprint TEXT PRIMARY KEY,
  account_id  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  type        TEXT NOT NULL,
  added_at    BIGINT NOT NULL,
  used_at     BIGINT NOT NULL
) /* clustered */;
CREATE INDEX public_keys_by_account ON public_keys (account_id);

CREATE TABLE codes (
  hash       TEXT PRIMARY KEY,
  account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  kind       TEXT NOT NULL,
  state      TEXT NOT NULL,
  created_at BIGINT NOT NULL
) /* clustered */;
CREATE INDEX codes_by_account ON codes (account_id);
CREATE INDEX codes_passing ON codes (created_at) WHERE kind = 'link' OR state <> 'live';

CREATE TABLE matches (
  id         TEXT PRIMARY KEY,
  game       TEXT NOT NULL,
  variant    TEXT NOT NULL,
  day        TEXT NOT NULL,
  table_code TEXT NOT NULL,
  listed     BOOLEAN NOT NULL,
  created_at BIGINT NOT NULL,
  clock_ms   BIGINT NOT NULL
) /* clustered */;

-- A seat without a history is the computer's, or a deleted account's.
CREATE TABLE seats (
  match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat       BIGINT NOT NULL,
  history_id BIGINT REFERENCES histories ON DELETE SET NULL,
  computer   BOOLEAN NOT NULL,
  slot       TEXT NOT NULL,
  begun      BOOLEAN NOT NULL,
  open       BOOLEAN NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (match_id, seat)
) /* clustered */;
CREATE INDEX seats_by_slot ON seats (history_id, slot, created_at);
CREATE INDEX seats_by_age ON seats (history_id, begun, created_at);
CREATE INDEX seats_open_by_age ON seats (history_id, created_at) WHERE open;
CREATE INDEX seats_open_by_slot ON seats (slot, history_id, created_at) WHERE open;

CREATE TABLE moves (
  match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  seq      BIGINT NOT NULL,
  seat     BIGINT NOT NULL,
  text     TEXT NOT NULL,
  typed    BOOLEAN NOT NULL,
  clock_ms BIGINT NOT NULL,
  at       BIGINT NOT NULL,
  PRIMARY KEY (match_id, seq)
) /* clustered */;

CREATE TABLE results (
  match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat       BIGINT NOT NULL,
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  seq        BIGINT NOT NULL,
  game       TEXT NOT NULL,
  variant    TEXT NOT NULL,
  kind       TEXT NOT NULL,
  day        TEXT NOT NULL,
  outcome    TEXT NOT NULL,
  typed      BOOLEAN NOT NULL,
  moves      BIGINT NOT NULL,
  ms         BIGINT NOT NULL,
  at         BIGINT NOT NULL,
  scoring    TEXT NOT NULL,
  average_of BIGINT NOT NULL,
  struck     BOOLEAN NOT NULL,
  PRIMARY KEY (match_id, seat)
) /* clustered */;
CREATE INDEX results_in_a_row ON results (history_id, kind, game, variant, outcome, typed, at);

-- The next four tables follow from results. They are kept up as results come in,
-- so that no page costs more for a long history or a large arcade.

-- A history's counts and streaks since its last reset.
CREATE TABLE statistics (
  history_id     BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  game           TEXT NOT NULL,
  variant        TEXT NOT NULL,
  played         BIGINT NOT NULL,
  won            BIGINT NOT NULL,
  win_streak     BIGINT NOT NULL,
  loss_streak    BIGINT NOT NULL,
  longest_wins   BIGINT NOT NULL,
  longest_losses BIGINT NOT NULL,
  at             BIGINT NOT NULL,
  PRIMARY KEY (history_id, game, variant)
) /* clustered */;

-- A history's ten best wins since its last reset.
CREATE TABLE bests (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  game       TEXT NOT NULL,
  variant    TEXT NOT NULL,
  match_id   TEXT NOT NULL,
  sort_key   BIGINT NOT NULL,
  moves      BIGINT NOT NULL,
  ms         BIGINT NOT NULL,
  typed      BOOLEAN NOT NULL,
  at         BIGINT NOT NULL,
  PRIMARY KEY (history_id, game, variant, match_id)
) /* clustered */;

-- Each account's best on each board. A summed score is a count of wins.
-- A guest's entries are not shown until they take a name.
CREATE TABLE entries (
  account_id BIGINT NOT NULL REFERENCES accounts,
  board      TEXT NOT NULL,
  sort_key   BIGINT NOT NULL,
  score      DOUBLE PRECISION NOT NULL,
  ms         BIGINT NOT NULL,
  match_id   TEXT NOT NULL,
  at         BIGINT NOT NULL,
  summed     BOOLEAN NOT NULL,
  shown      BOOLEAN NOT NULL,
  PRIMARY KEY (account_id, board)
) /* clustered */;
CREATE INDEX entries_in_order ON entries (board, sort_key, at, account_id) WHERE shown;

-- How many shown entries share each prefix of a sort key, so that finding a place
-- does not count everyone ahead.
CREATE TABLE tallies (
  board   TEXT NOT NULL,
  tier    BIGINT NOT NULL,
  prefix  BIGINT NOT NULL,
  players BIGINT NOT NULL,
  PRIMARY KEY (board, tier, prefix)
) /* clustered */;

-- Values that are set once and then shared: the dailies' secret, their openings, host keys.
CREATE TABLE constants (
  name  TEXT PRIMARY KEY,
  value TEXT NOT NULL
);

CREATE TABLE game_tables (
  code       TEXT PRIMARY KEY,
  version    BIGINT NOT NULL,
  game       TEXT NOT NULL,
  variant    TEXT NOT NULL,
  seats      BIGINT NOT NULL,
  listed     BOOLEAN NOT NULL,
  rematch    TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  starts_at  BIGINT NOT NULL
) /* clustered */;
CREATE INDEX game_tables_waiting ON game_tables (created_at) WHERE starts_at = 0;

CREATE TABLE members (
  table_code TEXT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
  arrival    BIGINT NOT NULL,
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  match_id   TEXT NOT NULL,
  PRIMARY KEY (table_code, arrival)
) /* clustered */;
CREATE INDEX members_by_history ON members (history_id);

CREATE TABLE servers (
  id      TEXT PRIMARY KEY,
  seen_at BIGINT NOT NULL
) /* clustered */;

CREATE TABLE presence (
  server_id  TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  visit      BIGINT NOT NULL,
  history_id BIGINT NOT NULL,
  address    TEXT NOT NULL,
  since      BIGINT NOT NULL,
  activity   TEXT NOT NULL,
  subject    TEXT NOT NULL,
  PRIMARY KEY (server_id, visit)
) /* clustered */;
CREATE INDEX presence_by_activity ON presence (activity, since);
CREATE INDEX presence_by_subject ON presence (subject);
CREATE INDEX presence_by_history ON presence (history_id);

CREATE TABLE orders (
  id       BIGINT PRIMARY KEY,
  at       BIGINT NOT NULL,
  operator TEXT NOT NULL,
  action   TEXT NOT NULL,
  target   TEXT NOT NULL,
  text     TEXT NOT NULL
) /* clustered */;

-- A ban is of a history's account, or else of a network.
CREATE TABLE bans (
  history_id BIGINT NOT NULL,
  network    TEXT NOT NULL,
  reason     TEXT NOT NULL,
  ends_at    BIGINT NOT NULL,
  PRIMARY KEY (history_id, network)
) /* clustered */;
