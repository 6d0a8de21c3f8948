-- A position that its player got wrong, until it is learnt. streak counts the right answers since the last wrong one.
CREATE TABLE mistakes (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  game       TEXT NOT NULL,
  match_id   TEXT NOT NULL,
  seq        BIGINT NOT NULL,
  setup      TEXT NOT NULL,
  made_at    BIGINT NOT NULL,
  streak     BIGINT NOT NULL,
  due_at     BIGINT NOT NULL,
  PRIMARY KEY (history_id, game, match_id, seq)
);

-- The recent matches that have been searched for mistakes.
CREATE TABLE studied (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  match_id   TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (history_id, match_id)
) /* clustered */;

-- An account has the most steps of its histories, and the sum of what they have learnt.
CREATE TABLE skills (
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  game       TEXT NOT NULL,
  steps      BIGINT NOT NULL,
  learnt     BIGINT NOT NULL,
  PRIMARY KEY (history_id, game)
) /* clustered */;

-- A player's few best rushes. The best of them is their entry on a board.
CREATE TABLE rushes (
  id         TEXT PRIMARY KEY,
  history_id BIGINT NOT NULL REFERENCES histories ON DELETE CASCADE,
  game       TEXT NOT NULL,
  typed      BOOLEAN NOT NULL,
  solved     BIGINT NOT NULL,
  ms         BIGINT NOT NULL,
  at         BIGINT NOT NULL,
  struck     BOOLEAN NOT NULL,
  log        TEXT NOT NULL
);
CREATE INDEX rushes_by_history ON rushes (history_id, game);
