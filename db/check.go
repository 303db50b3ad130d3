package db

import (
	"database/sql"
	"errors"

	"muster/internal/say"
)

// Check goes through every page, reference and checksum of the file and its history, and scores every slip again.
func (s *Store) Check() error {
	return s.transaction(true, func(tx *sql.Tx) error {
		if err := checkPages(tx, "integrity_check"); err != nil {
			return s.unreadable(err)
		}
		var broken int
		err := tx.QueryRow("SELECT count(*) FROM pragma_foreign_key_check").Scan(&broken)
		if err == nil && broken > 0 {
			err = errors.New(say.Count(broken, "row refers", "rows refer") + " to what is not there")
		}
		if err == nil {
			err = checkJournal(tx)
		}
		if err != nil {
			return s.unreadable(err)
		}
		state, err := s.readState(s.source(tx))
		if err != nil {
			return err
		}
		if err := checkView(tx, state.Event); err != nil {
			return s.unreadable(err)
		}
		faults := disagreements(state.Event)
		if state.damage == nil && len(faults) > 0 {
			state.damage = damaged(s.name, errors.New("a score disagrees with its slip"))
		}
		if state.damage == nil {
			return s.unreadable(verifyTables(tx, journalTable))
		}
		return errors.Join(append([]error{state.damage}, faults...)...)
	}, nil)
}

// checkFile goes through a file that is not open, and changes nothing. Its errors call the file by another name.
func checkFile(path, name string, options Options) error {
	options.ReadOnly = true
	s := &Store{path: path, name: name, options: options}
	return errors.Join(s.Check(), s.Close())
}
