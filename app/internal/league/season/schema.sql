-- The league as it stands: its settings, merges, splits and distinct names, and a row for each event.
CREATE TABLE part (
  name     TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  body     TEXT NOT NULL
) STRICT;

-- seal is the sum of the parts' checksums once the action is done. Action 1 made the league, and cannot be undone.
CREATE TABLE action (
  id     INTEGER PRIMARY KEY,
  at     TEXT NOT NULL,
  words  TEXT NOT NULL,
  seal   INTEGER NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The parts that an action removed (added = 0) and those that it added.
CREATE TABLE journal (
  action   INTEGER NOT NULL REFERENCES action ON DELETE CASCADE,
  added    INTEGER NOT NULL,
  name     TEXT NOT NULL,
  position INTEGER NOT NULL,
  body     TEXT NOT NULL,
  PRIMARY KEY (action, added, name)
) STRICT;
