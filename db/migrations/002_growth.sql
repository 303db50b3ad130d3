-- A round that a player has asked to sit out.
CREATE TABLE asked_bye (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  round    INTEGER NOT NULL,
  worth    TEXT NOT NULL -- draw, win or nothing
) STRICT;

CREATE TABLE team (
  position INTEGER PRIMARY KEY,
  id       INTEGER NOT NULL,
  name     TEXT NOT NULL,
  captain  INTEGER NOT NULL -- a player, or 0
) STRICT;

CREATE TABLE squad_place (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  team     INTEGER NOT NULL,
  reserve  INTEGER NOT NULL
) STRICT;

-- Its games are those of the round in which the two teams' players sit.
CREATE TABLE team_match (
  position INTEGER PRIMARY KEY,
  round    INTEGER NOT NULL,
  first    INTEGER NOT NULL,
  second   INTEGER NOT NULL -- 0 for a bye
) STRICT;

CREATE TABLE team_adjustment (
  position INTEGER PRIMARY KEY,
  team     INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  in_match INTEGER NOT NULL,
  points   INTEGER NOT NULL,
  reason   TEXT NOT NULL
) STRICT;

-- One of the two people of an entry in a doubles event.
CREATE TABLE member (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  name     TEXT NOT NULL,
  faction  TEXT NOT NULL,
  imported_name    TEXT NOT NULL,
  imported_faction TEXT NOT NULL
) STRICT;

-- What the last import said of a player's team.
CREATE TABLE imported_place (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  team     TEXT NOT NULL,
  captain  INTEGER NOT NULL,
  reserve  INTEGER NOT NULL
) STRICT;

-- The knockout, if there is one. A side is a team in a team event, and otherwise a player.
CREATE TABLE cut (
  position       INTEGER PRIMARY KEY,
  after_round    INTEGER NOT NULL,
  top            INTEGER NOT NULL,
  reseed         INTEGER NOT NULL,
  third_place    INTEGER NOT NULL,
  others_play_on INTEGER NOT NULL,
  planned        TEXT NOT NULL -- the schedule from before the cut
) STRICT;

CREATE TABLE seed (
  position INTEGER PRIMARY KEY,
  side     INTEGER NOT NULL
) STRICT;

-- The draw of a round robin.
CREATE TABLE circle (
  position INTEGER PRIMARY KEY,
  side     INTEGER NOT NULL -- 0 for an empty place
) STRICT;

-- Who goes through from a knockout match that nobody won.
CREATE TABLE advance (
  position INTEGER PRIMARY KEY,
  round    INTEGER NOT NULL,
  side     INTEGER NOT NULL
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

-- A line of the paint rubric.
CREATE TABLE criterion (
  position INTEGER PRIMARY KEY,
  name     TEXT NOT NULL,
  most     INTEGER NOT NULL
) STRICT;

CREATE TABLE rubric_mark (
  position  INTEGER PRIMARY KEY,
  player    INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  judge     TEXT NOT NULL,
  criterion INTEGER NOT NULL, -- its position
  points    INTEGER NOT NULL
) STRICT;

-- A sports mark for one game, from an opponent.
CREATE TABLE game_mark (
  position INTEGER PRIMARY KEY,
  round    INTEGER NOT NULL,
  giver    INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  points   INTEGER NOT NULL
) STRICT;

-- The organiser's list of awards. With no rows it is the usual one.
CREATE TABLE prize (
  position INTEGER PRIMARY KEY,
  kind     TEXT NOT NULL,
  title    TEXT NOT NULL,
  off      INTEGER NOT NULL,
  player   INTEGER NOT NULL, -- the chosen winner, or 0
  team     INTEGER NOT NULL
) STRICT;

-- What a player has paid and handed in.
CREATE TABLE paperwork (
  position INTEGER PRIMARY KEY,
  player   INTEGER NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  paid     INTEGER NOT NULL,
  received TEXT NOT NULL, -- the day that their army list came, or empty
  list     TEXT NOT NULL,
  checked  INTEGER NOT NULL
) STRICT;

CREATE TABLE logo (
  position INTEGER PRIMARY KEY,
  png      TEXT NOT NULL -- in base 64
) STRICT;

-- The ratings that seed round 1.
CREATE TABLE rating (
  position   INTEGER PRIMARY KEY,
  player     INTEGER NOT NULL, -- 0 stands for everyone who has no rating
  hundredths INTEGER NOT NULL
) STRICT;
