package sqlfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"muster/internal/wholefile"
)

// The failures that code tells apart, with errors.Is.
var (
	ErrDamaged = errors.New("is damaged")
	ErrBusy    = errors.New("Another program is holding on to the event file.")
)

// busyError is ErrBusy, told of one file.
type busyError struct{ path string }

func (e busyError) Error() string {
	return "Another program is holding on to " + e.path +
		", so nothing was saved. Let it finish or close it, and try again."
}

func (busyError) Unwrap() error { return ErrBusy }

// Damaged is ErrDamaged, told of one file.
func Damaged(path string, cause error) error {
	return fmt.Errorf("%s %w (%w). It has been left untouched.", path, ErrDamaged, cause)
}

// Explain turns a failure of SQLite or of the disk into a sentence. Any other error is one already.
func Explain(path string, err error) error {
	if errors.Is(err, ErrDamaged) {
		return err
	}
	_, ofPath := errors.AsType[*fs.PathError](err)
	_, ofLink := errors.AsType[*os.LinkError](err)
	if ofPath || ofLink {
		return fmt.Errorf("%s cannot be used: %w.", path, wholefile.Cause(err))
	}
	fault, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	switch fault.Code() & 0xff {
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return Damaged(path, err)
	case codes.SQLITE_FULL:
		return fmt.Errorf("The disk with %s is full, so nothing was saved. Free some space and try again.", path)
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_PERM:
		return fmt.Errorf("%s or its folder is read-only or has gone, so nothing was saved. Put that right and try again.",
			path)
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return busyError{path}
	case codes.SQLITE_IOERR:
		return fmt.Errorf("The disk with %s is full or failing (%w), so nothing was saved.", path, err)
	}
	return fmt.Errorf("%s could not be read or written, and nothing was saved: %w.", path, err)
}

// Unreadable calls a failure to read a file damage, unless the fault lies with the disk or another program.
func Unreadable(path string, err error) error {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		switch fault.Code() & 0xff {
		case codes.SQLITE_ERROR, codes.SQLITE_CONSTRAINT, codes.SQLITE_MISMATCH, codes.SQLITE_TOOBIG:
		default:
			return err
		}
	}
	return Damaged(path, err)
}
