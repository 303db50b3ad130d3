package db

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"muster/internal/wholefile"
)

// Muster never overwrites a copy that holds something the new one lacks, and never replaces a sound copy with an
// unsound one. Every copy of an event is written by this file.

const setAside = "set aside"

// Aside is a copy that was given another name, since writing over it would have lost something.
type Aside struct {
	From, To string
	// Expected is true when what it holds was given up on purpose, by a restore.
	Expected bool
}

// Asides gives the copies that have been set aside since it was last called.
func (s *Store) Asides() []Aside {
	s.asideMu.Lock()
	defer s.asideMu.Unlock()
	asides := s.asides
	s.asides = nil
	return asides
}

// Copy writes a copy of the event, unless the event is damaged. A file that is there already is replaced if it
// is an earlier state of the event, and otherwise set aside. Its error is a cause, for the caller's sentence.
// It reads through a connection of its own, so it can run while the store is in a transaction.
func (s *Store) Copy(to string) error {
	return s.place(to, func(temp string) error { return s.fill(temp, true) })
}

// Relay is Copy by way of a backup that has just been made, so that a slow stick never holds a lock on the event.
func (s *Store) Relay(backup, to string) error {
	return s.place(to, func(temp string) error { return wholefile.Fill(temp, backup) })
}

// fill writes the event into an empty file.
func (s *Store) fill(temp string, onlyIfSound bool) error {
	conn, err := connect(temp, false, s.options.Patience)
	if err != nil {
		return err
	}
	if _, err = conn.Exec("PRAGMA cache_size = 32"); err == nil { // Each page is written once.
		err = overwrite(conn, s.path, s.options)
	}
	err = errors.Join(err, conn.Close(), unlessMissing(os.Remove(temp+journalSuffix)))
	if damage := explain(s.name, err); errors.Is(damage, ErrDamaged) {
		return damage
	}
	if err != nil || !onlyIfSound {
		return err
	}
	return s.vet(temp)
}

// vet refuses a copy that is damaged. It is the copy that is read, as the disk may have failed since the event was.
func (s *Store) vet(temp string) error {
	if version, err := inspect(temp); err != nil || version < firstWithStamps {
		return checkFile(temp, s.name, s.options)
	}
	info, err := os.Stat(temp)
	if err != nil {
		return err
	}
	return s.unreadable(peek(temp, s.options, func(tx *sql.Tx) error {
		if _, err := readHistory(tx); err != nil {
			return err
		}
		return verifyAll(sourceIn(tx, temp, info.Size()))
	}))
}

var errOvertaken = errors.New("a fresher copy is there already")

// place has a new copy written, and gives it a name without losing what had that name.
func (s *Store) place(to string, fill func(temp string) error) error {
	err := wholefile.Replace(to, func(temp string) error {
		if err := fill(temp); err != nil {
			return err
		}
		return s.makeWay(to, temp)
	})
	if errors.Is(err, errOvertaken) {
		return nil
	}
	return err
}

func (s *Store) makeWay(to, temp string) error {
	if info, err := os.Stat(to); err != nil || info.Size() == 0 || info.IsDir() {
		return unlessMissing(err)
	}
	old, err := tipOf(to, s.options)
	if err != nil {
		return s.setAside(to, false)
	}
	relation, err := kinOf(temp, old, s.options)
	if err != nil || relation == ancestor {
		return err
	}
	// Another program may have written to the event, and copied it, since this copy was made.
	if now, err := kinOf(s.path, old, s.options); err != nil {
		return err
	} else if now == ancestor {
		return errOvertaken
	}
	return s.setAside(to, relation == givenUp)
}

// setAside gives a copy a name of its own. Any that was set aside before, and holds nothing more, then goes.
func (s *Store) setAside(path string, expected bool) error {
	folder, name := filepath.Split(strings.TrimSuffix(path, Extension))
	occasion := setAside
	if name != latest {
		occasion = name + " " + setAside
	}
	to := stampedIn(folder, occasion, s.options.Now())
	if err := wholefile.Rename(path, to); err != nil {
		return unlessMissing(err)
	}
	s.asideMu.Lock()
	s.asides = append(s.asides, Aside{From: path, To: to, Expected: expected})
	s.asideMu.Unlock()
	if err := unlessMissing(os.Rename(path+journalSuffix, to+journalSuffix)); err != nil {
		return err
	}
	sound := checkFile(to, to, s.options) == nil
	if !sound {
		return nil
	}
	earlier, err := backupsIn(folder)
	for _, b := range earlier {
		if b.Occasion == occasion && b.Path != to && s.isAncestor(b.Path, to) {
			err = errors.Join(err, unlessMissing(os.Remove(b.Path)))
		}
	}
	return err
}

// isAncestor reports whether one file is known to hold nothing that another lacks.
func (s *Store) isAncestor(path, of string) bool {
	t, err := tipOf(path, s.options)
	if err != nil {
		return false
	}
	relation, err := kinOf(of, t, s.options)
	return err == nil && relation == ancestor
}
