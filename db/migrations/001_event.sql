CREATE TABLE event (
  id       INTEGER PRIMARY KEY CHECK (id = 1),
  game     TEXT NOT NULL,
  settings TEXT NOT NULL, -- JSON
  system   TEXT NOT NULL  -- the event's own copy of its scoring system, as TOML
) STRICT;

CREATE TABLE scenario (
  id         TEXT PRIMARY KEY,
  rounding   TEXT NOT NULL CHECK (rounding IN ('down', 'up')),
  definition TEXT NOT NULL -- TOML
) STRICT;

-- Every round of the event, published or not. A round is published when it has games.
CREATE TABLE round (
  number   INTEGER PRIMARY KEY,
  scenario TEXT NOT NULL REFERENCES scenario DEFERRABLE INITIALLY DEFERRED,
  warnings TEXT NOT NULL -- a line each
) STRICT;

CREATE TABLE player (
  id           INTEGER PRIMARY KEY,
  name         TEXT NOT NULL UNIQUE,
  club         TEXT NOT NULL,
  faction      TEXT NOT NULL,
  email        TEXT NOT NULL,
  allies       TEXT NOT NULL,
  list_link    TEXT NOT NULL,
  status       TEXT NOT NULL CHECK (status IN ('active', 'absent', 'dropped', 'ringer')),
  spare        INTEGER NOT NULL,
  fixed_table  INTEGER NOT NULL,
  disqualified INTEGER NOT NULL,
  overturned   INTEGER NOT NULL,
  imported     TEXT NOT NULL -- JSON: what the last import said, or empty
) STRICT;

-- One table of one round, or one bye.
CREATE TABLE game (
  id            INTEGER PRIMARY KEY, -- round * 100000 + table number; byes count on from 10000
  round         INTEGER NOT NULL REFERENCES round DEFERRABLE INITIALLY DEFERRED,
  table_number  INTEGER NOT NULL,    -- 0 for a bye
  host          TEXT NOT NULL,
  reason        TEXT NOT NULL,
  ending        TEXT,                -- NULL until the slip is in
  kills_missing INTEGER NOT NULL,
  remark        TEXT NOT NULL
) STRICT;

CREATE TABLE seat (
  game     INTEGER NOT NULL REFERENCES game DEFERRABLE INITIALLY DEFERRED,
  seat     INTEGER NOT NULL CHECK (seat BETWEEN 1 AND 6),
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  outcome  TEXT CHECK (outcome IN ('win', 'draw', 'loss')),
  place    INTEGER NOT NULL,
  kills    INTEGER,       -- NULL while missing
  forfeit  INTEGER NOT NULL,
  measures TEXT NOT NULL, -- JSON, or empty
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seat_player ON seat (player);

-- A slip's fields. A list has a row for each item, from 1; anything else is item 0.
CREATE TABLE fact (
  game  INTEGER NOT NULL REFERENCES game DEFERRABLE INITIALLY DEFERRED,
  field TEXT NOT NULL,
  item  INTEGER NOT NULL,
  value ANY NOT NULL, -- an integer, or else JSON
  PRIMARY KEY (game, field, item)
) STRICT, WITHOUT ROWID;
-- The few facts that standings read.
CREATE INDEX fact_flag ON fact (game, field, item, value)
  WHERE field IN ('provisional', 'by_hand', 'timed_out', 'no_show', 'conceded');

-- The steps of each seat's sum, in half points.
CREATE TABLE line (
  game     INTEGER NOT NULL,
  seat     INTEGER NOT NULL,
  position INTEGER NOT NULL,
  halves   INTEGER NOT NULL CHECK (halves >= 0),
  words    TEXT NOT NULL,
  PRIMARY KEY (game, seat, position),
  FOREIGN KEY (game, seat) REFERENCES seat DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- Victory points: each seat's lines, summed and then rounded once. The standings read this view.
CREATE VIEW seat_vp AS
SELECT seat.game, game.round, game.table_number, seat.seat, seat.player, player.name, seat.outcome, seat.kills,
  ((SELECT coalesce(sum(halves), 0) FROM line WHERE line.game = seat.game AND line.seat = seat.seat)
    + (scenario.rounding = 'up')) / 2 AS vp
FROM seat
JOIN game ON game.id = seat.game
JOIN round ON round.number = game.round
JOIN scenario ON scenario.id = round.scenario
LEFT JOIN player ON player.id = seat.player
WHERE game.ending IS NOT NULL;

CREATE TABLE request (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  other    INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  round    INTEGER NOT NULL -- of a grudge; 0 for never to be paired
) STRICT;

CREATE TABLE adjustment (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  round    INTEGER NOT NULL,
  points   INTEGER NOT NULL,
  reason   TEXT NOT NULL
) STRICT;

CREATE TABLE mark (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  kind     TEXT NOT NULL CHECK (kind IN ('paint', 'sports')),
  points   INTEGER NOT NULL
) STRICT;

CREATE TABLE vote (
  position INTEGER PRIMARY KEY,
  voter    INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  choice   INTEGER NOT NULL CHECK (choice IN (1, 2)),
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED
) STRICT;

-- A campaign's entries. The game gives kind and data their meaning.
CREATE TABLE record (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  round    INTEGER NOT NULL,
  kind     TEXT NOT NULL,
  data     TEXT NOT NULL -- JSON
) STRICT;

-- The history. The tables from here on are outside the journal, so undo leaves them alone.
CREATE TABLE action (
  id    INTEGER PRIMARY KEY,
  at    TEXT NOT NULL,
  words TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('done', 'undone', 'abandoned', 'note'))
) STRICT;
CREATE INDEX action_state ON action (state, id);

-- The rows that an action took out and put in, as JSON. A migration that changes a table must change them too.
CREATE TABLE journal (
  action  INTEGER PRIMARY KEY REFERENCES action,
  removed TEXT NOT NULL,
  added   TEXT NOT NULL
) STRICT;

-- The lock, the clock, the PIN's hash, the second folder, players' queries and games that are being tracked.
CREATE TABLE desk (
  id    INTEGER PRIMARY KEY CHECK (id = 1),
  state TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO desk VALUES (1, '{}');
