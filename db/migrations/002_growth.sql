-- A round that a player has asked to sit out.
CREATE TABLE asked_bye (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  round    INTEGER NOT NULL,
  worth    TEXT NOT NULL -- draw, win or nothing
) STRICT;

-- The tables below are outside the journal.

-- What tells this event from every other, in all its copies.
CREATE TABLE identity (
  id    INTEGER PRIMARY KEY CHECK (id = 1),
  event TEXT NOT NULL
) STRICT;

-- A random stamp for each write. A copy holds nothing that this file lacks when its last stamp is here.
CREATE TABLE stamp (
  id       INTEGER PRIMARY KEY,
  stamp    INTEGER NOT NULL,
  given_up INTEGER NOT NULL -- 1 for the writes of a file that a restore replaced on purpose
) STRICT;

-- The sum of the CRC-32C of each row of a table.
CREATE TABLE checksum (
  name TEXT PRIMARY KEY,
  sum  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What belongs to the hall and outlives undo and restore: players' codes, helpers, and claims from phones.
CREATE TABLE entry (
  key   TEXT PRIMARY KEY, -- its kind, a slash, and what it is about
  value TEXT NOT NULL     -- JSON
) STRICT, WITHOUT ROWID;
