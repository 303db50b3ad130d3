package desk

import (
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"muster/db"
	"muster/scoring"
)

// setDesk saves a change that is outside undo.
func (d *Desk) setDesk(note string, change func(*db.Desk) error) error {
	err := d.store.SetDesk(note, change)
	if err == nil {
		d.copier.changed(nil)
	}
	return err
}

// Lock refuses every change to the event until it is unlocked.
func (d *Desk) Lock(on bool) error {
	note := "Unlocked the event"
	if on {
		note = "Locked the event"
	}
	return d.setDesk(note, func(kept *db.Desk) error {
		kept.Locked = on
		return nil
	})
}

const (
	shortestPIN = 4
	pinRounds   = 100_000
)

func hashPIN(pin, salt string) (string, error) {
	key, err := pbkdf2.Key(sha256.New, pin, []byte(salt), pinRounds, sha256.Size)
	return salt + ":" + hex.EncodeToString(key), err
}

// SetPIN sets the PIN that leaves the players' view. Only its salted hash is stored.
func (d *Desk) SetPIN(pin string) error {
	if utf8.RuneCountInString(pin) < shortestPIN {
		return errors.New("A PIN needs at least four characters.")
	}
	return d.setDesk("Set the PIN", func(kept *db.Desk) (err error) {
		kept.PIN, err = hashPIN(pin, rand.Text())
		return err
	})
}

// ResetPIN forgets the PIN.
func (d *Desk) ResetPIN() error {
	return d.setDesk("Reset the PIN", func(kept *db.Desk) error {
		kept.PIN = ""
		return nil
	})
}

// CheckPIN refuses a wrong PIN. With none set, any is right.
func (d *Desk) CheckPIN(pin string) error {
	state, err := d.store.State()
	if err != nil || state.Desk.PIN == "" {
		return err
	}
	salt, _, _ := strings.Cut(state.Desk.PIN, ":")
	hash, err := hashPIN(pin, salt)
	if err == nil && subtle.ConstantTimeCompare([]byte(hash), []byte(state.Desk.PIN)) != 1 {
		err = errors.New("That is not the PIN.")
	}
	return err
}

const longestQuery = 300

// Flag records a player's doubt about a result. A second about the same game replaces the first while that is open.
func (d *Desk) Flag(player string, round, table int, words string) error {
	if words = scoring.Tidy(words); utf8.RuneCountInString(words) > longestQuery {
		return errors.New("Keep it under 300 characters, and tell the organiser the rest.")
	}
	if words == "" {
		words = "Please check this result."
	}
	return d.setDesk("", func(kept *db.Desk) error {
		query := Query{At: d.Now(), Player: player, Round: round, Table: table, Words: words}
		for i, q := range kept.Queries {
			if !q.Settled && q.Player == player && q.Round == round && q.Table == table {
				kept.Queries[i] = query
				return nil
			}
		}
		kept.Queries = append(kept.Queries, query)
		return nil
	})
}

// Settle closes the open queries about a table.
func (d *Desk) Settle(round, table int) error {
	return d.setDesk("Settled the queries about "+tableName(round, table), func(kept *db.Desk) error {
		for i, q := range kept.Queries {
			kept.Queries[i].Settled = q.Settled || q.Round == round && q.Table == table
		}
		return nil
	})
}

// TimeLeft gives the time on the round clock, which is negative once it has run out.
// A clock that was set for an earlier round stands at the full time.
func (s *Snapshot) TimeLeft(now time.Time) (left time.Duration, running bool) {
	switch {
	case s.Clock.Round != max(len(s.Rounds), 1):
		return time.Duration(s.Settings.RoundMinutes) * time.Minute, false
	case s.Clock.Ends.IsZero():
		return s.Clock.Left, false
	}
	return s.Clock.Ends.Sub(now), true
}

// SetClock puts a time on the round clock, and starts or stops it.
func (d *Desk) SetClock(left time.Duration, running bool) error {
	s, err := d.Snapshot()
	if err != nil {
		return err
	}
	clock := Clock{Round: max(len(s.Rounds), 1), Left: left}
	if running {
		// Round(0) drops the monotonic reading, which stands still while a laptop sleeps.
		clock.Ends = d.Now().Round(0).Add(left)
	}
	return d.setDesk("", func(kept *db.Desk) error {
		kept.Clock = clock
		return nil
	})
}

// StandingsHidden reports whether the players are to be kept from the standings. Locking the event reveals them.
func (s *Snapshot) StandingsHidden() bool {
	return s.Settings.HideLastRound && len(s.Rounds) == len(s.Settings.Schedule) && !s.Locked
}
