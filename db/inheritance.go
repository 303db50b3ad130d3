package db

import (
	"database/sql"
	"errors"
	"maps"
)

// inheritance is what a restored backup takes from the file that it replaces: the things that belong to the hall,
// and not to any moment of the event.
type inheritance struct {
	desk   Desk
	stamps []int64
	// entries are for the event with this id alone. They are nil for a file from before there were any.
	event   string
	entries Entries
}

// readInheritance gives nil with its error.
func readInheritance(tx *sql.Tx) (*inheritance, error) {
	var h inheritance
	version, err := formatOf(tx)
	if err == nil {
		h.desk, err = readDesk(tx, newSums())
	}
	if err == nil && version >= firstWithStamps {
		err = h.readLaterTables(tx)
	}
	if err != nil {
		return nil, err
	}
	return &h, nil
}

func (h *inheritance) readLaterTables(tx *sql.Tx) (err error) {
	if h.event, err = readID(tx); err != nil {
		return err
	}
	if h.entries, err = readEntries(tx, newSums()); err != nil {
		return err
	}
	var stamp int64
	return errors.Join(verifyTables(tx, deskTable, entryTable), each(tx, "SELECT stamp FROM stamp", row{&stamp},
		func() error {
			h.stamps = append(h.stamps, stamp)
			return nil
		}))
}

// passEntries makes the backup's entries those of the replaced file, so that a revoked code stays revoked.
func (h *inheritance) passEntries(tx *sql.Tx) error {
	if id, err := readID(tx); err != nil || id != h.event {
		return err
	}
	own, err := readEntries(tx, newSums())
	if err != nil {
		return err
	}
	changes := maps.Clone(h.entries)
	for key := range own {
		changes[key] = h.entries[key]
	}
	_, err = writeEntries(tx, own, changes)
	return err
}

func (h *inheritance) passTo(tx *sql.Tx) error {
	desk, err := readDesk(tx, newSums())
	if err != nil {
		return err
	}
	desk.CopyFolder, desk.Locked, desk.PIN = h.desk.CopyFolder, h.desk.Locked, h.desk.PIN
	var known int64
	has := map[int64]bool{}
	err = each(tx, "SELECT stamp FROM stamp", row{&known}, func() error {
		has[known] = true
		return nil
	})
	var givenUp []row
	for _, stamp := range h.stamps {
		if !has[stamp] {
			givenUp = append(givenUp, row{stamp})
		}
	}
	return errors.Join(err, writeDesk(tx, desk), h.passEntries(tx), stamp(tx),
		execEach(tx, "INSERT INTO stamp (stamp, given_up) VALUES (?, 1)", givenUp))
}
