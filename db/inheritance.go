package db

import (
	"database/sql"
	"errors"
)

// inheritance is what a restored backup takes from the file that it replaces: the things that belong to the hall,
// and not to any moment of the event.
type inheritance struct {
	desk   Desk
	stamps []int64
}

// readInheritance gives nil with its error.
func readInheritance(tx *sql.Tx) (*inheritance, error) {
	var h inheritance
	version, err := formatOf(tx)
	if err == nil {
		h.desk, err = readDesk(tx, newSums())
	}
	if err == nil && version >= firstWithStamps {
		var stamp int64
		err = errors.Join(verifyTables(tx, deskTable), each(tx, "SELECT stamp FROM stamp", row{&stamp}, func() error {
			h.stamps = append(h.stamps, stamp)
			return nil
		}))
	}
	if err != nil {
		return nil, err
	}
	return &h, nil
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
	return errors.Join(err, writeDesk(tx, desk), stamp(tx),
		execEach(tx, "INSERT INTO stamp (stamp, given_up) VALUES (?, 1)", givenUp))
}
