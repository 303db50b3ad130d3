package db

import (
	"errors"
	"fmt"
	"io/fs"

	"muster/internal/sqlfile"
)

// The kinds of file that are refused and left untouched. Test for them with errors.Is.
var (
	ErrDamaged = sqlfile.ErrDamaged
	ErrForeign = errors.New("is not a Muster event")
	ErrNewer   = errors.New("was written by a newer Muster")
)

// ErrBusy says that another program kept the file locked for longer than Options.Patience.
var ErrBusy = sqlfile.ErrBusy

func missing(path string) error {
	return fmt.Errorf("There is no event file %s: %w.", path, fs.ErrNotExist)
}

// unreadable calls a failure to read the event damage, unless the fault lies with the disk or another program.
func (s *Store) unreadable(err error) error { return sqlfile.Unreadable(s.name, err) }
